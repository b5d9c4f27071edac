"""A reason as data. docs/reference/reasons.md says what each kind of fact counts."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from solver.analysis import swept
from solver.analysis.outs import after_drawing, fullest_turn, present_turn
from solver.cards import JOKER, Card, Cards, names, without
from solver.notation.others import Style
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Aim
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.referee import is_legal
from solver.rules.turn import Turn
from solver.search.discards import with_discard

A_TINY_GAP, A_SMALL_GAP = 1, 3  # in gravity


class Kind(StrEnum):
    # The hand that a choice leaves
    GOES_OUT = auto()
    CARDS = auto()
    POINTS = auto()
    JOKERS = auto()
    MELDED = auto()
    LAYABLE = auto()
    CAN_OPEN = auto()
    MAY_LAY_OFF = auto()
    HAND_RUMMY = auto()
    # Its outs at the next draw
    ENDING_OUTS = auto()
    OPENING_OUTS = auto()
    KNOCKING_OUTS = auto()
    MELDING_OUTS = auto()
    USEFUL_OUTS = auto()
    LOWERING_OUTS = auto()
    NO_GIN = auto()
    # A draw from the stock that is part of the choice
    ENDING_DRAWS = auto()
    KNOCKING_DRAWS = auto()
    FREEING_DRAWS = auto()
    USELESS_DRAWS = auto()
    USEFUL_DRAWS = auto()
    BETTER_DRAWS = auto()
    AS_GOOD_DRAWS = auto()
    LIGHTER_DRAWS = auto()
    AS_LIGHT_DRAWS = auto()
    # What the others get
    FITS = auto()
    JOKER_SWAPS = auto()
    TABLE_CARDS = auto()
    LAY_OFFS = auto()
    # The discard
    GIFT = auto()
    THROWN_FITS = auto()
    BRIDGES = auto()
    TWINS = auto()
    PARTNERS = auto()
    TABLE_PARTNERS = auto()
    MELD_WAYS = auto()
    OPENING_WORTH = auto()
    WORTH_TO_NEXT = auto()
    NEAR_TAKEN = auto()
    LIKE_THROWN = auto()
    LIVE_MELDS = auto()


OUTS = frozenset(kind for kind in Kind if kind.endswith("_outs"))


class Count(NamedTuple):
    number: int
    cards: Cards = ()  # those concerned, each once

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.number, "cards": names(self.cards)}


class Fact(NamedTuple):
    kind: Kind
    better: Count
    rival: Count

    def to_dict(self) -> dict[str, Any]:
        sides = {"better": self.better.to_dict(), "rival": self.rival.to_dict()}
        return {"kind": self.kind.value, **sides}


class Change(NamedTuple):
    """Something that might be otherwise. None stays as it is."""

    cards: int | None = None  # of an opponent who has opened
    aim: Aim | None = None
    style: Style | None = None
    stock: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return {name: it for name, it in self._asdict().items() if it is not None}


@dataclass(frozen=True)
class After:
    """Where a choice leaves the player. For the upcard, that is before anything is laid."""

    before: Position
    option: Option
    other: Option
    counted: dict[Kind, Count | None] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def position(self) -> Position:
        before, turn = self.before, self.option.turn
        if before.upcard and self.takes:
            return after_drawing(before, before.upcard, from_pile=True)
        return turn.leaves(before) if turn else before

    @cached_property
    def fullest(self) -> Turn | None:
        return fullest_turn(self.position)

    @cached_property
    def forced(self) -> Turn | None:
        """For a taken card that must be laid: the fullest turn that spends the fewest jokers."""
        at = self.position
        if not at.must_lay:
            return None
        spared = range(at.hand.count(JOKER) - (at.must_lay == JOKER), 0, -1)
        turns = (fullest_turn(replace(at, hand=without(at.hand, [JOKER] * it))) for it in spared)
        return next((it for it in turns if it and is_legal(at, with_discard(at, it))), self.fullest)

    @property
    def table(self) -> tuple[Meld, ...]:
        return self.forced.table if self.forced else self.position.table

    @cached_property
    def at_liberty(self) -> Position:
        """Before the choice. Where an opening ends the turn, as if it had been made."""
        before = self.before
        return before if before.rules.play_on else replace(before, opened=True)

    @cached_property
    def stuck(self) -> Cards:
        """What the turn that lays the most would leave. Of several such turns, a choice's own."""
        at, pair = self.at_liberty, (self.option, self.other)
        own = (it.turn for it in pair if it.plan is Plan.MOST and at.opened == self.before.opened)
        return tuple(sorted((next(own, None) or present_turn(at)).unlaid(at)))

    @cached_property
    def homeless(self) -> list[Card]:
        """The stuck cards that no turn lays. The others only lose their place to better ones."""
        return [it for it in sorted(set(self.stuck)) if swept.never_lays(self.at_liberty, it)]

    @property
    def to_free_one(self) -> int:
        """The cards to lay after a draw, the drawn one among them, for fewer to be stuck."""
        return len(self.before.hand) - len(self.stuck) + 2

    @property
    def takes(self) -> bool:
        return self.option.plan is Plan.PILE

    @property
    def draws(self) -> bool:
        return self.option.draws(self.before)

    @property
    def differs_in_the_discard(self) -> bool:
        return not self.before.upcard and self.option.lays_like(self.other, self.before)

    @property
    def thrown(self) -> Card:
        assert self.option.turn
        assert self.option.turn.discard
        return self.option.turn.discard

    @property
    def at_stake(self) -> Card | None:
        """The upcard if it is taken, or the card that the other choice throws."""
        if self.before.upcard:
            return self.before.upcard if self.takes else None
        return self.other.turn.discard if self.other.turn else None


class Reason(NamedTuple):
    position: Position
    better: Estimate
    rival: Estimate
    sides: tuple[After, After]  # the two, with the same discard if they differ in what is laid
    facts: tuple[Fact, ...] = ()  # that speak for the better choice, the weightiest first
    outs: Fact | None = None  # how they stand, or what the draw offers, where no fact says so
    is_cut_short: bool = False
    waits: bool = False  # whether that choice puts off laying or knocking
    risk: Fact | None = None  # the points or the deadwood that the choice keeps, or not going out
    forced: Turn | None = None  # by taking an upcard that must be laid
    stuck: Cards = ()  # what the turn that lays the most leaves, before any discard
    as_good: Cards = ()  # nearly: another discard, or with none, fewer cards to lay
    drawing: Estimate | None = None  # if that is nearly as good as laying a part
    tipping: Change | None = None  # after which the rival would lead
    narrowing: tuple[Change, ...] = ()  # after which the two would be close
    withstood: tuple[Change, ...] = ()  # after which the better choice would still lead

    @property
    def passes_up_going_out(self) -> bool:
        return bool(self.risk and self.risk.kind is Kind.GOES_OUT)

    def cites(self, *kinds: Kind) -> bool:
        return any(fact.kind in kinds for fact in self.facts)

    def to_dict(self) -> dict[str, Any]:
        return {
            "facts": [fact.to_dict() for fact in self.facts],
            "risk": self.risk and self.risk.to_dict(),
            "outs": self.outs and self.outs.to_dict(),
            "stuck": names(self.stuck),
            "as_good": names(self.as_good),
            "changes_if": self.tipping and self.tipping.to_dict(),
            "close_if": [change.to_dict() for change in self.narrowing],
            "holds_if": [change.to_dict() for change in self.withstood],
        }
