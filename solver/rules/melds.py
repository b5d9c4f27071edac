"""Sets and runs: which are legal, what they are worth, and how one grows into another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from solver.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    KING,
    SUITS,
    Card,
    naturals_mask,
    place_value,
    written,
)
from solver.errors import AmbiguousError, IllegalError
from solver.faults import Fault
from solver.rules.ruleset import JokerLimit, Rules

MIN_MELD, MAX_SET, MAX_RUN = 3, 4, 13
_PLACE_VALUES = tuple(map(place_value, range(HIGH_ACE + 1)))
_SUIT_CARDS = [[Card.of(place, suit) for place in range(HIGH_ACE + 1)] for suit in SUITS]


class Meld:
    """A run from low to high with its jokers in place, or a set in the order it was laid.

    It never changes. It is no dataclass because one solve may look at thousands.
    """

    __slots__ = ("cards", "identity", "jokers", "low", "naturals")

    def __init__(self, cards: tuple[Card, ...], low: int = 0) -> None:
        self.cards: Final = cards
        self.low: Final = low  # a run's first place; 0 in a set
        self.identity: Final = cards if low else tuple(sorted(cards))
        self.naturals: Final = naturals_mask(cards)
        self.jokers: Final = cards.count(JOKER)

    @property
    def is_run(self) -> bool:
        return self.low > 0

    @property
    def places(self) -> range:
        return range(self.low, self.low + len(self.cards))

    @property
    def shape(self) -> str:
        return shape_of(self.cards)

    @property
    def suit(self) -> int:
        """A run's suit."""
        return min(self.cards).suit

    @property
    def values(self) -> tuple[int, ...]:
        if self.is_run:
            return _PLACE_VALUES[self.low : self.low + len(self.cards)]
        rank = min(self.cards).rank
        return (place_value(HIGH_ACE if rank == ACE else rank),) * len(self.cards)

    @property
    def value(self) -> int:
        return sum(self.values)

    def stands_for(self, index: int) -> tuple[Card, ...]:
        """The natural cards that may take the place of the joker at `index`."""
        if self.is_run:
            return (Card.of(self.low + index, self.suit),)
        cards = (Card.of(min(self.cards).rank, suit) for suit in SUITS)
        return tuple(card for card in cards if card not in self.cards)

    def grows_into(self, other: "Meld") -> bool:
        """Whether laying off and freeing jokers can turn this meld into `other`."""
        if self.naturals & ~other.naturals or len(self.cards) > len(other.cards):
            return False
        return other.low <= self.low and self.places.stop <= other.places.stop

    def lies_in(self, other: "Meld") -> bool:
        """Whether `other` contains this meld as it lay, jokers and all."""
        if not self.grows_into(other):
            return False
        if not self.is_run:
            return self.jokers <= other.jokers
        start = self.low - other.low
        return other.cards[start : start + len(self.cards)] == self.cards

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return written(self.cards)


def cards_of(melds: Iterable[Meld]) -> tuple[Card, ...]:
    return tuple(card for meld in melds for card in meld.cards)


def value_of(melds: Iterable[Meld]) -> int:
    return sum(meld.value for meld in melds)


def shape_of(cards: Iterable[Card]) -> str:
    """Where the jokers are: `nJn` is a natural card, a joker and a natural card."""
    return "".join("J" if card == JOKER else "n" for card in cards)


@lru_cache(maxsize=50_000)
def run_of(shape: str, low: int, suit: int) -> Meld:
    cards = _SUIT_CARDS[suit]
    return Meld(
        tuple([JOKER if mark == "J" else cards[at] for at, mark in enumerate(shape, low)]), low
    )


def top_place(ace_high: bool) -> int:
    return HIGH_ACE if ace_high else KING


def shape_fault(shape: str, limit: JokerLimit, *, is_run: bool = True) -> Fault | None:
    """The rule on length or jokers that this shape breaks."""
    if len(shape) < MIN_MELD:
        return Fault.TOO_SHORT
    if shape.count("n") < 2:
        return Fault.ONE_NATURAL
    if len(shape) > (MAX_RUN if is_run else MAX_SET):
        return Fault.RUN_TOO_LONG if is_run else Fault.SET_TOO_LONG
    if limit is JokerLimit.SPACED:
        return Fault.NEIGHBOURS if is_run and "JJ" in shape else None
    return Fault.MOSTLY_JOKERS if shape.count("J") > shape.count("n") else None


def as_it_lies(cards: Sequence[Card], rules: Rules) -> Meld | None:
    """The legal meld that these cards make in this very order, if they make one."""
    naturals = [card for card in cards if card != JOKER]
    is_set = len({card.rank for card in naturals}) == 1
    if shape_fault(shape_of(cards), rules.joker_limit, is_run=not is_set):
        return None
    if is_set:
        return Meld(tuple(cards)) if len(set(naturals)) == len(naturals) else None
    anchor = next(card for card in naturals if card.rank != ACE)
    low = anchor.rank - cards.index(anchor)
    if low < ACE or low + len(cards) - 1 > top_place(rules.ace_high):
        return None
    run = run_of(shape_of(cards), low, anchor.suit)
    return run if run.cards == tuple(cards) else None


def arrangements(cards: Sequence[Card], rules: Rules) -> list[Meld]:
    """Every legal meld of exactly these cards, lowest first."""
    naturals = {card for card in cards if card != JOKER}
    if len({card.suit for card in naturals}) != 1:
        meld = as_it_lies(sorted(cards), rules)
        return [meld] if meld else []
    if len(naturals) + cards.count(JOKER) != len(cards):
        return []
    suit = min(naturals).suit
    runs = []
    for low in range(ACE, top_place(rules.ace_high) - len(cards) + 2):
        places = [Card.of(place, suit) for place in range(low, low + len(cards))]
        if naturals.issubset(places):
            runs.append(as_it_lies([c if c in naturals else JOKER for c in places], rules))
    return [run for run in runs if run]


def read_meld(cards: Sequence[Card], rules: Rules) -> Meld:
    """The meld that a player means: read upwards, else downwards, else in its only order."""
    if meld := as_it_lies(cards, rules) or as_it_lies(cards[::-1], rules):
        return meld
    readings = arrangements(cards, rules)
    if len(readings) > 1:
        raise AmbiguousError(Fault.UNORDERED, cards=cards, readings=readings)
    if not readings:
        raise _why_no_meld(cards, rules)
    return readings[0]


def _why_no_meld(cards: Sequence[Card], rules: Rules) -> IllegalError:
    naturals = [card for card in cards if card != JOKER]
    if len(cards) < MIN_MELD or len(naturals) < 2:
        fault = Fault.TOO_SHORT if len(cards) < MIN_MELD else Fault.ONE_NATURAL
        return IllegalError(fault, cards=cards)
    twin, copies = Counter(naturals).most_common(1)[0]
    if len({card.rank for card in naturals}) == 1:
        fault = Fault.SET_TWIN if copies > 1 else Fault.SET_TOO_LONG
    elif len({card.suit for card in naturals}) > 1:
        fault = Fault.MIXED
    else:
        fault = Fault.RUN_TWIN if copies > 1 else _why_no_run(cards, rules)
    return IllegalError(fault, cards=cards, card=twin, suit=twin.suit)


def _why_no_run(cards: Sequence[Card], rules: Rules) -> Fault:
    ranks = {card.rank for card in cards if card != JOKER}

    def fits_from(low: int) -> bool:
        return all((rank - low) % KING < len(cards) for rank in ranks)

    lows = [low for low in range(ACE, KING + 1) if fits_from(low)]
    if not lows:
        return Fault.GAP
    top = min(lows) + len(cards) - 1
    if len(cards) > MAX_RUN or top <= top_place(rules.ace_high):
        fault = shape_fault(shape_of(cards), rules.joker_limit)
        return fault or Fault.WOULD_BE_NEIGHBOURS
    return Fault.ACE_IS_LOW if top == HIGH_ACE else Fault.GOES_ROUND
