"""Sets and runs: which are legal, what they are worth, and how one grows into another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Final

from solver.cards import ACE, HIGH_ACE, JOKER, KING, Card, Cards, decoded, naturals_mask, written
from solver.errors import AmbiguousError, IllegalError
from solver.rules.choices import JokerLimit
from solver.rules.ruleset import Rules

MIN_MELD, MAX_SET, MAX_RUN = 3, 4, 13
_HIGH_ACE_VALUE = 11
_MOST_READINGS = 10_000  # that are kept, under one set of rules
_RANK_AT = tuple((place - 1) % KING + 1 for place in range(2 * KING + 1))
_VALUE_AT = tuple(min(rank, 10) for rank in _RANK_AT)
_MARKS = b"".join(b"J" if byte == JOKER else b"n" for byte in range(256))
_CARD_AT = [[Card.of(place, suit) for place in range(2 * KING + 1)] for suit in range(JOKER.suit)]


class Meld:
    """A run from low to high with its jokers in place, or a set in the order it was laid.

    With one natural card it may be both. It never changes. It is no dataclass because one solve
    may look at thousands.
    """

    __slots__ = (
        "cards", "codes", "identity", "is_lone", "is_run", "is_set", "jokers", "low", "naturals",
        "suit",
    )  # fmt: skip

    def __init__(self, cards: Cards, low: int = 0) -> None:
        self.cards: Final = cards
        self.low: Final = low  # a run's first place, from 1 to 13; 0 if it is no run
        self.codes: Final = bytes(cards)  # quick to hash, join and search
        self.naturals: Final = naturals_mask(cards)
        self.jokers: Final[int] = cards.count(JOKER)
        self.suit: Final[int] = min(cards).suit  # a run's
        self.is_lone: Final = len(cards) == self.jokers + 1  # it has just one natural card
        self.is_run: Final = low > 0
        self.is_set: Final = not low or (self.is_lone and len(cards) <= MAX_SET)
        self.identity: Final = cards if low or self.is_lone else tuple(sorted(cards))

    @property
    def is_pure_run(self) -> bool:
        return self.low > 0 and not self.jokers

    @property
    def places(self) -> range:
        return range(self.low, self.low + len(self.cards))

    @property
    def shape(self) -> str:
        return shape_of(self.cards)

    @property
    def values(self) -> tuple[int, ...]:
        card, stop = min(self.cards), self.low + len(self.cards)
        if not self.low:
            return _set_values(card, len(self.cards))
        values = (_RANK_AT if card.is_tile else _VALUE_AT)[self.low : stop]
        if stop - 1 == HIGH_ACE and not card.is_tile:  # no two follows this ace
            values = (*values[:-1], _HIGH_ACE_VALUE)
        return max(values, _set_values(card, len(self.cards)), key=sum) if self.is_set else values

    @property
    def value(self) -> int:
        return sum(self.values)

    def worths(self, rules: Rules) -> tuple[int, ...]:
        """What each card adds to an opening."""
        if rules.joker_counts or not self.jokers:
            return self.values
        return tuple(it * (card != JOKER) for card, it in zip(self.cards, self.values, strict=True))

    def worth(self, rules: Rules) -> int:
        return sum(self.worths(rules))

    def stands_for(self, index: int) -> Cards:
        """The natural cards that may take the place of the joker at `index`."""
        in_run = (Card.of(self.low + index, self.suit),) if self.is_run else ()
        of_rank = min(self.cards).of_its_rank() if self.is_set else ()
        return in_run + tuple(card for card in of_rank if card not in self.cards)

    def places_beside(self, other: "Meld") -> range:
        """A run's places, counted once more round the corner if that puts them nearer `other`."""
        middle = (other.places.start + other.places.stop - len(self)) / 2
        low = min(self.low, self.low - KING, self.low + KING, key=lambda low: abs(low - middle))
        return range(low, low + len(self))

    def grows_into(self, other: "Meld") -> bool:
        """Whether laying off and freeing jokers can turn this meld into `other`."""
        if self.naturals & ~other.naturals or len(self.cards) > len(other.cards):
            return False
        if self.is_set and other.is_set:  # with one natural card it is never turned round
            return not other.is_lone or self.shape in other.shape
        return self.start_in(other) is not None

    def may_become(self, other: "Meld", rules: Rules) -> bool:
        """`grows_into`, under a table's rule for the joker of a set."""
        if not self.grows_into(other):
            return False
        if not rules.completes_sets or other.jokers >= self.jokers:
            return True
        return self.start_in(other) is not None or len(other) - other.jokers == MAX_SET

    def lies_in(self, other: "Meld") -> bool:
        """Whether `other` contains this meld as it lay, jokers and all."""
        if self.is_set and other.is_set and not other.is_lone:
            return self.jokers <= other.jokers and not self.naturals & ~other.naturals
        return self.codes in other.codes and (self.is_run or other.is_set)

    def start_in(self, other: "Meld") -> int | None:
        start = (self.low - other.low) % KING
        fits = self.low and other.low and start + len(self.cards) <= len(other.cards)
        return start if fits else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return written(self.cards)


def _set_values(card: Card, size: int) -> tuple[int, ...]:
    if card.is_tile:
        return (card.rank,) * size
    return (_HIGH_ACE_VALUE if card.rank == ACE else _VALUE_AT[card.rank],) * size


def cards_of(melds: Iterable[Meld]) -> Cards:
    return tuple([card for meld in melds for card in meld.cards])


def codes_of(melds: Iterable[Meld]) -> bytes:
    return b"".join([meld.codes for meld in melds])


def worth_of(melds: Iterable[Meld], rules: Rules) -> int:
    """As an opening."""
    return sum(meld.worth(rules) for meld in melds)


def shape_of(cards: Iterable[Card]) -> str:
    """Where the jokers are: `nJn` is a natural card, a joker and a natural card."""
    return bytes(cards).translate(_MARKS).decode()


@lru_cache(maxsize=50_000)
def run_of(shape: str, low: int, suit: int) -> Meld:
    """A `low` below the ace goes round the corner."""
    cards, low = _CARD_AT[suit], (low - 1) % KING + 1
    return Meld(
        tuple([JOKER if mark == "J" else cards[at] for at, mark in enumerate(shape, low)]), low
    )


def lows_for(length: int, top: int) -> range:
    """Where a run of this length can start."""
    return range(ACE, min(KING, top - length + 1) + 1)


@lru_cache(maxsize=20_000)
def shape_fault(shape: str, limit: JokerLimit, *, is_run: bool = True) -> str | None:
    """The rule on length or jokers that this shape breaks."""
    jokers, naturals = shape.count("J"), shape.count("n")
    if len(shape) < MIN_MELD:
        return "fault-too-short"
    if naturals < (1 if limit is JokerLimit.ANY else 2):
        return "fault-only-jokers" if limit is JokerLimit.ANY else "fault-one-natural"
    if len(shape) > (MAX_RUN if is_run else MAX_SET):
        return "fault-run-too-long" if is_run else "fault-set-too-long"
    if limit is JokerLimit.ONE and jokers > 1:
        return "fault-second-joker"
    if limit.keeps_apart and is_run and "JJ" in shape:
        return "fault-neighbours"
    return "fault-mostly-jokers" if limit.bars_majority and jokers > naturals else None


def as_it_lies(cards: Iterable[int], rules: Rules) -> Meld | None:
    """The legal meld that these cards make in this very order, if they make one."""
    return readings(rules.joker_limit, rules.top_place)[bytes(cards)]


class _Readings(dict[bytes, Meld | None]):
    """`as_it_lies`, by the cards' codes. Each is worked out when it is first asked for."""

    def __init__(self, limit: JokerLimit, top: int) -> None:
        self._limit, self._top = limit, top

    def __missing__(self, codes: bytes) -> Meld | None:
        if len(self) >= _MOST_READINGS:
            self.clear()
        meld = self[codes] = _as_it_lies(decoded(codes), self._limit, self._top)
        return meld


readings = cache(_Readings)


def _as_it_lies(cards: Cards, limit: JokerLimit, top: int) -> Meld | None:
    shape = shape_of(cards)
    if not shape_fault(shape, limit):
        first = shape.index("n")
        run = run_of(shape, cards[first].rank - first, cards[first].suit)
        if run.cards == cards and run.low + len(cards) - 1 <= top:
            return run
    naturals = [card for card in cards if card != JOKER]
    if len({card.rank for card in naturals}) != 1 or len(set(naturals)) < len(naturals):
        return None
    return None if shape_fault(shape, limit, is_run=False) else Meld(cards)


def arrangements(cards: Sequence[Card], rules: Rules) -> list[Meld]:
    """Every legal meld of exactly these cards, lowest first."""
    naturals = {card for card in cards if card != JOKER}
    if len({card.suit for card in naturals}) != 1:
        meld = as_it_lies(sorted(cards), rules)
        return [meld] if meld else []
    if len(naturals) + cards.count(JOKER) != len(cards) or len(cards) > MAX_RUN:
        return []
    in_a_row, lying = _CARD_AT[min(naturals).suit], []
    for low in range(ACE, KING + 1):
        places = in_a_row[low : low + len(cards)]
        if naturals.issubset(places):
            lying.append(as_it_lies([c if c in naturals else JOKER for c in places], rules))
    return list(dict.fromkeys(filter(None, lying)))


def read_meld(cards: Sequence[Card], rules: Rules) -> Meld:
    """The meld that a player means: read upwards, else downwards, else in its only order.

    With one natural card, only the order typed says what the jokers are, so it is never changed.
    """
    if meld := as_it_lies(cards, rules):
        return meld
    orders = arrangements(cards, rules)
    if not orders:
        raise _why_no_meld(cards, rules)
    if orders[0].is_lone:
        raise IllegalError("fault-lone-off-the-end", cards=cards, readings=orders)
    if meld := as_it_lies(cards[::-1], rules):
        return meld
    if len(orders) > 1:
        raise AmbiguousError("fault-unordered", cards=cards, readings=orders)
    return orders[0]


def _why_no_meld(cards: Sequence[Card], rules: Rules) -> IllegalError:
    naturals = [card for card in cards if card != JOKER]
    fault = shape_fault(shape_of(cards), rules.joker_limit, is_run=False)
    if fault in ("fault-too-short", "fault-one-natural", "fault-only-jokers"):
        return IllegalError(fault, cards=cards)
    twin, copies = Counter(naturals).most_common(1)[0]
    if len({card.rank for card in naturals}) == 1:
        fault = "fault-set-twin" if copies > 1 else fault or "fault-set-too-long"
    elif len({card.suit for card in naturals}) > 1:
        fault = "fault-mixed"
    else:
        fault = "fault-run-twin" if copies > 1 else _why_no_run(cards, rules)
    return IllegalError(fault, cards=cards, card=twin, suit=twin.suit)


def _why_no_run(cards: Sequence[Card], rules: Rules) -> str:
    ranks = {card.rank for card in cards if card != JOKER}

    def fits_from(low: int) -> bool:
        return all((rank - low) % KING < len(cards) for rank in ranks)

    lows = [low for low in range(ACE, KING + 1) if fits_from(low)]
    if not lows:
        return "fault-gap"
    top = min(lows) + len(cards) - 1
    if len(cards) > MAX_RUN or top <= rules.top_place:
        return shape_fault(shape_of(cards), rules.joker_limit) or "fault-would-be-neighbours"
    if rules.tiles:
        return "fault-past-thirteen" if top == HIGH_ACE else "fault-tiles-go-round"
    return "fault-ace-is-low" if top == HIGH_ACE else "fault-goes-round"
