"""A choice, before and after it is weighed."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from solver.cards import Cards
from solver.game.moves import read_play
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn

_FIGURES = ("points", "wins", "loss", "margin")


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
    OWN = auto()  # a turn that a person made


class Option(NamedTuple):
    plan: Plan
    turn: Turn | None = None  # for a draw, only if taking the upcard settles the turn
    knocks: bool = False
    doubt: float = 0.0  # by how many points it is usually worse than the usual move

    def is_like(self, other: "Option", position: Position) -> bool:
        """Whether both leave the same hand, however the table is arranged."""
        if position.upcard or not self.turn or not other.turn:
            return self.plan is other.plan
        return self.turn.discard == other.turn.discard and self.lays_like(other, position)

    def lays_like(self, other: "Option", position: Position) -> bool:
        """Whether two turns differ in their discard at most."""
        return self.knocks == other.knocks and self.laid(position) == other.laid(position)

    def laid(self, position: Position) -> Cards:
        """What leaves the hand before the discard, sorted."""
        if position.upcard or position.rules.melds_in_hand or not self.turn:
            return ()
        return tuple(sorted(self.turn.laid(position)))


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

    @property
    def sure_loss(self) -> float:
        return self.loss - self.margin

    def to_dict(self, position: Position) -> dict[str, Any]:
        option = self.option
        if position.upcard or not option.turn:
            play: dict[str, Any] = {"draw": "pile" if option.plan is Plan.PILE else "stock"}
        else:
            play = option.turn.to_dict(position)
            play |= {"knock": option.knocks} if position.rules.knocks else {}
        return play | {name: getattr(self, name) for name in _FIGURES}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], rules: Rules) -> "Estimate":
        """What the plan of a turn was, and the number of playouts, are not kept."""
        if "draw" in data:
            option = Option(Plan.PILE if data["draw"] == "pile" else Plan.STOCK)
        else:
            play = read_play(data, rules)
            option = Option(Plan.KNOCK if play.knock else Plan.OWN, play.turn, play.knock)
        points, wins, loss, margin = (float(data[name]) for name in _FIGURES)
        return cls(option, points, wins, loss, margin, playouts=0)
