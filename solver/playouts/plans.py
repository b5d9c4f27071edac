"""A choice, before and after it is weighed."""

from enum import Enum, auto
from typing import NamedTuple

from solver.rules.position import Position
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

    def is_like(self, other: "Option", position: Position) -> bool:
        """Whether both leave the same hand, however the table is arranged."""
        if not self.turn or not other.turn or self.knocks != other.knocks:
            return False
        own, others = (sorted(it.leaves(position).hand) for it in (self.turn, other.turn))
        return self.turn.discard == other.turn.discard and own == others


class Estimate(NamedTuple):
    option: Option
    points: float  # the expected lead
    wins: float
    loss: float  # behind the first
    margin: float  # of the loss, at 95%
    playouts: int

    @property
    def is_as_good(self) -> bool:
        return self.loss <= self.margin
