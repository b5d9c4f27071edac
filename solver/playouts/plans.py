"""A choice that is to be weighed."""

from enum import Enum, auto
from typing import NamedTuple

from solver.rules.turn import Turn


class Plan(Enum):
    GO_OUT = auto()
    MOST = auto()  # the best turn, even if that lays nothing
    NOTHING = auto()  # though cards could be laid
    SMALLEST_OPENING = auto()
    KEEP_JOKER = auto()
    KEEP_CARD = auto()
    KNOCK = auto()
    PLAY_ON = auto()
    PILE = auto()
    STOCK = auto()


class Option(NamedTuple):
    plan: Plan
    turn: Turn | None = None  # for a draw, only if taking the upcard settles the turn
    knocks: bool = False
    doubt: float = 0.0  # by how many points it is usually worse than the usual move
