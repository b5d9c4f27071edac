"""The games' names. What a name means is in `presets` and `ruleset`; other code asks the rules."""

import re
from enum import StrEnum


class Game(StrEnum):
    RUMMY = "rummy"
    ROBBER = "robber"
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


USUAL_GAME = Game.RUMMY
_FULL_NAMES = {Game.RUMMY: "Rummy", Game.ROBBER: "Robber's Rummy", Game.GIN: "Gin"}
_OTHER_NAMES = {
    Game.RUMMY: ("Rommé", "Romme"),
    Game.ROBBER: ("Robber Rummy", "Robber's", "Räuber-Rommé", "Räuber-Romme"),
    Game.GIN: ("Gin Rummy", "Gin Rommé"),
}


def _letters(name: str) -> str:
    return re.sub(r"[\W_ʼʹ]", "", name.casefold())
