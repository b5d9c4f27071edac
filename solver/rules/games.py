"""The names of games and variants. `presets` says what they mean; other code asks the rules."""

import re
from enum import StrEnum


class Game(StrEnum):
    RUMMY = "rummy"
    ROBBER = "robber"
    TILES = "tiles"
    GIN = "gin"

    @property
    def full_name(self) -> str:
        return _FULL_NAMES[self]

    @classmethod
    def _missing_(cls, value: object) -> "Game | None":
        """A game also answers to its other names, with any apostrophe or none."""
        for game in cls:
            if _letters(str(value)) in map(_letters, (game.full_name, *_OTHER_NAMES[game])):
                return game
        return None


class Variant(StrEnum):
    TOURNAMENT = "tournament"
    FAMILY = "family"
    FIFTY_ONE = "fifty_one"
    BASIC = "basic"
    OKLAHOMA = "oklahoma"
    STRAIGHT = "straight"


USUAL_GAME = Game.RUMMY
_FULL_NAMES = {
    Game.RUMMY: "Rummy",
    Game.ROBBER: "Robber's Rummy",
    Game.TILES: "Tiles",
    Game.GIN: "Gin",
}
_OTHER_NAMES = {
    Game.RUMMY: ("Rommé", "Romme"),
    Game.ROBBER: ("Robber Rummy", "Robber's", "Räuber-Rommé", "Räuber-Romme"),
    Game.TILES: ("Rummikub", "Tile Rummy", "Rummy Tiles"),
    Game.GIN: ("Gin Rummy", "Gin Rommé"),
}


def _letters(name: str) -> str:
    return re.sub(r"[\W_ʼʹ]", "", name.casefold())
