"""A choice, before and after it is weighed."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from solver.cards import Cards
from solver.game.moves import read_play
from solver.rules.choices import Aim
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn

_FIGURES = ("points", "wins", "loss", "margin")
# A won deal and a lost one are about so many points apart, and a match is worth several deals.
GRAVITY = {Aim.POINTS: 1, Aim.WIN: 100, Aim.MATCH: 300}


class Plan(Enum):
    GO_OUT = auto()
    MOST = auto()  # the best turn, even if that lays nothing
    LIGHTEST = auto()  # keeps fewer points than that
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
    turn: Turn | None = None  # for the upcard, how the turn then goes on
    knocks: bool = False
    is_pointless: bool = False  # another choice is at least as good, whatever the net says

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

    def goes_out(self, position: Position) -> bool:
        """By laying its cards. For the upcard, `position` is the one after taking it."""
        return bool(self.turn and not position.rules.melds_in_hand and not self.turn.kept(position))

    def draws(self, position: Position) -> bool:
        """From the stock, in this very turn."""
        passes = not position.rules.has_pile and not self.laid(position) and position.stock != 0
        return passes or self.plan is Plan.STOCK


class Estimate(NamedTuple):
    option: Option
    points: float  # the expected lead
    wins: float
    loss: float  # behind the first: in points or in chance, as the aim is
    margin: float  # of the loss, at 95%
    playouts: int
    aim: Aim = Aim.POINTS
    match: float | None = None  # the chance of winning it, if that is the aim

    @property
    def is_as_good(self) -> bool:
        return self.loss <= self.margin

    @property
    def worth(self) -> float:
        """Under its aim."""
        return (
            self.points
            if self.aim is Aim.POINTS
            else self.wins
            if self.match is None
            else self.match
        )

    @property
    def gravity(self) -> float:
        """The loss on one scale for every aim, that of points, to say how bad a choice is."""
        return self.loss * GRAVITY[self.aim]

    @property
    def sure_gravity(self) -> float:
        return (self.loss - self.margin) * GRAVITY[self.aim]

    def to_dict(self, position: Position) -> dict[str, Any]:
        option = self.option
        if position.upcard or not option.turn:
            play: dict[str, Any] = {"draw": "pile" if option.plan is Plan.PILE else "stock"}
        else:
            play = option.turn.to_dict(position)
            play |= {"knock": option.knocks} if position.rules.knocks else {}
        figures = {name: getattr(self, name) for name in _FIGURES}
        figures |= {} if self.match is None else {"match": self.match}
        return play | figures | ({} if self.aim is Aim.POINTS else {"aim": self.aim.value})

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], rules: Rules) -> "Estimate":
        """What the plan of a turn was, and the number of playouts, are not kept."""
        if "draw" in data:
            option = Option(Plan.PILE if data["draw"] == "pile" else Plan.STOCK)
        else:
            play = read_play(data, rules)
            option = Option(Plan.KNOCK if play.knock else Plan.OWN, play.turn, play.knock)
        points, wins, loss, margin = (float(data[name]) for name in _FIGURES)
        aim, match = Aim(data.get("aim", Aim.POINTS)), data.get("match")
        return cls(option, points, wins, loss, margin, 0, aim, match and float(match))
