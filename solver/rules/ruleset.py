"""The three games and their house rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import IntEnum, StrEnum
from typing import Any, TypeVar

from solver.errors import PositionError, listed, quoted, refuse_unknown

MAX_JOKERS = 6
MAX_THRESHOLD = 200
KNOCK_LIMIT = 10
GIN_HAND = 10
# Spreadsheets write TRUE and FALSE in their user's language.
_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "wahr", "ja", "истина", "да"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "falsch", "nein", "ложь", "нет"), False),
}


class Game(StrEnum):
    RUMMY = "rummy"
    ROBBER = "robber"
    GIN = "gin"

    @classmethod
    def _missing_(cls, value: object) -> "Game | None":
        """A game also answers to its full name, with any apostrophe or none."""
        for game, name in GAME_NAMES.items():
            if _letters(str(value)) in (_letters(name), f"{game}rummy"):
                return game
        return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_ʼʹ]", "", name.casefold())


class Goal(StrEnum):
    CARDS = "cards"
    POINTS = "points"


class JokerLimit(StrEnum):
    SPACED = "spaced"
    NO_MAJORITY = "no_majority"


class Discard(StrEnum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    NONE = "none"


class Reach(IntEnum):
    """How far a turn may reach into the table. Each rung allows all that the lower ones do."""

    HAND = 0
    LAY_OFFS = 1
    FREE_JOKERS = 2
    REARRANGE = 3


@dataclass(frozen=True)
class Rules:
    jokers: int
    threshold: int
    joker_limit: JokerLimit
    discard: Discard
    waiver: bool
    ace_high: bool

    def to_dict(self) -> dict[str, Any]:
        settings = {name: getattr(self, name) for name in HOUSE_RULES}
        return settings | {"joker_limit": self.joker_limit.value, "discard": self.discard.value}


HOUSE_RULES = tuple(rule.name for rule in fields(Rules))
GAME_NAMES = {Game.RUMMY: "Rummy", Game.ROBBER: "Robber's Rummy", Game.GIN: "Gin"}
DEFAULT_GOALS = {Game.RUMMY: Goal.CARDS, Game.ROBBER: Goal.CARDS, Game.GIN: Goal.POINTS}
DEFAULT_RULES = {
    Game.RUMMY: Rules(4, 40, JokerLimit.SPACED, Discard.OPTIONAL, waiver=True, ace_high=True),
    Game.ROBBER: Rules(
        6, 40, JokerLimit.NO_MAJORITY, Discard.REQUIRED, waiver=False, ace_high=True
    ),
    Game.GIN: Rules(0, 0, JokerLimit.SPACED, Discard.REQUIRED, waiver=False, ace_high=False),
}


def read_rules(game: Game, settings: object) -> Rules:
    """The game's rules with a user's house rules on top."""
    if not isinstance(settings, Mapping):
        raise PositionError(
            f'The rules must look like {{"threshold": 30}}, not {quoted(settings)}.'
        )
    refuse_unknown(settings, HOUSE_RULES, "a house rule")
    chosen = {name: value for name, value in settings.items() if value is not None}
    if chosen and game is Game.GIN:
        raise PositionError(f"Gin has no house rules, so {listed(chosen)} cannot be set.")
    return replace(DEFAULT_RULES[game], **{n: _read_rule(n, value) for n, value in chosen.items()})


def read_full_rules(game: Game, stored: Mapping[str, object]) -> Rules:
    """Rules as a game stores them: those that no table may change are there too."""
    return replace(DEFAULT_RULES[game], **{n: _read_rule(n, value) for n, value in stored.items()})


def _read_rule(name: str, value: object) -> Any:
    match name:
        case "jokers":
            return read_number(name, value, 0, MAX_JOKERS)
        case "threshold":
            return read_number(name, value, 0, MAX_THRESHOLD)
        case "joker_limit":
            return read_choice(name, value, JokerLimit)
        case "discard":
            return read_choice(name, value, Discard)
        case _:
            return read_switch(name, value)


Choice = TypeVar("Choice", bound=StrEnum)


def read_choice(name: str, value: object, choices: type[Choice]) -> Choice:
    word = (
        value.strip().lower().replace("-", "_").replace(" ", "_") if isinstance(value, str) else ""
    )
    try:
        return choices(word)
    except ValueError:
        raise PositionError(
            f"The {name} setting must be {listed(choices, 'or')}, not {quoted(value)}."
        ) from None


def read_number(name: str, value: object, lowest: int, highest: int) -> int:
    number = value
    if isinstance(value, str) and (digits := _plain(value)).isdecimal() and len(digits) < 20:
        number = int(digits)
    allowed = range(lowest, highest + 1)
    if isinstance(number, int | float) and not isinstance(number, bool) and number in allowed:
        return int(number)
    raise PositionError(
        f"The {name} setting must be a whole number from {lowest} to {highest}, "
        f"not {quoted(value)}."
    )


def read_switch(name: str, value: object) -> bool:
    word = _plain(str(value)) if isinstance(value, str | int) else ""
    if word in _SWITCH_WORDS:
        return _SWITCH_WORDS[word]
    raise PositionError(f"The {name} setting must be true or false, not {quoted(value)}.")


def _plain(text: str) -> str:
    """A spreadsheet may write 30 as 30.0 or 30,00. Three zeros could be thousands."""
    return re.sub(r"(?<=\d)[.,]00?$", "", text.strip().lower())
