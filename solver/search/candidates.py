"""The melds that some cards could make, alone or by adding to a meld on the table."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from solver.cards import ACE, COLOURS, HIGH_ACE, JOKER, RANKS, SPADES, SUITS, Card, naturals_mask
from solver.rules.choices import JokerLimit
from solver.rules.melds import (
    MAX_RUN,
    MAX_SET,
    MIN_MELD,
    Meld,
    arrangements,
    as_it_lies,
    lows_for,
    run_of,
)
from solver.rules.ruleset import Rules
from solver.search import run_patterns

_ONE_RANK = sum(1 << 16 * suit for suit in (*SUITS, *COLOURS))


class Supply(NamedTuple):
    """The cards at hand. No meld holds a natural card twice, so one bit for each is enough."""

    naturals: int
    jokers: int

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Supply":
        return cls(naturals_mask(cards), cards.count(JOKER))

    def has(self, card: Card) -> bool:
        return bool(self.naturals >> card & 1)


def whole_melds(supply: Supply, rules: Rules) -> list[Meld]:
    """The melds that do not split into two; of those with the same cards, the richest."""
    return _select(supply, rules, lean=False)


def lean_melds(supply: Supply, rules: Rules) -> list[Meld]:
    """Enough melds to hold any cards that can be melded, where values do not matter."""
    return _select(supply, rules, lean=True)


def every_meld(supply: Supply, rules: Rules) -> list[Meld]:
    limit = rules.joker_limit
    melds = [meld for rank in RANKS for meld in _sets_at_hand(rank, supply, limit)]
    for suit, low in product(rules.suits, lows_for(MIN_MELD, rules.top_place)):
        places = range(low, min(rules.top_place + 1, low + MAX_RUN))
        melds += [
            run_of(shape, low, suit)
            for shape in _fillings(places, suit, supply, limit)
            if run_patterns.is_legal(shape, limit)
        ]
    lone = (meld for meld in melds if meld.is_lone and meld.is_set)
    only_sets = {it: None for meld in lone for it in arrangements(meld.cards, rules) if not it.low}
    return [*melds, *only_sets]


def extensions(meld: Meld, supply: Supply, rules: Rules) -> list[Meld]:
    """The meld itself and what lay-offs can make of it, less those that shed a meld again."""
    sets = _larger_sets(meld, supply, rules)
    if not meld.is_run:
        return [meld, *sets]
    at_hand = supply.naturals | meld.naturals
    jokers = min(supply.jokers, MAX_RUN - len(meld))
    runs = _whole_extensions(meld, jokers, rules.joker_limit, rules.top_place)
    return _both([run for run in runs if not run.naturals & ~at_hand], sets)


def every_extension(meld: Meld, supply: Supply, rules: Rules) -> list[Meld]:
    sets = _larger_sets(meld, supply, rules)
    if not meld.is_run:
        return [meld, *sets]
    limit, (below, above) = rules.joker_limit, _room_around(meld, rules.top_place)
    lefts = _fillings(range(meld.low - 1, meld.low - 1 - below, -1), meld.suit, supply, limit)
    rights = _fillings(range(meld.places.stop, meld.places.stop + above), meld.suit, supply, limit)
    shapes = run_patterns.with_tails(meld.shape, lefts, rights, supply.jokers, limit)
    return _both([run_of(shape, meld.low - added, meld.suit) for shape, added in shapes], sets)


def with_jokers_freed(meld: Meld, supply: Supply) -> list[Meld]:
    """The meld itself, and the meld with some of its jokers replaced by natural cards.

    For a set this is only half a move: whether it may stay so is for `Meld.may_become`.
    """
    versions = [meld]
    for index in (index for index, card in enumerate(meld.cards) if card == JOKER):
        versions += [
            Meld(
                (*version.cards[:index], card, *version.cards[index + 1 :]),
                version.low if card.suit == version.suit else 0,
            )
            for version in versions
            for card in version.stands_for(index)
            if supply.has(card)
        ]
    return list(dict.fromkeys(versions))


def _select(supply: Supply, rules: Rules, *, lean: bool) -> list[Meld]:
    limit, top, (naturals, jokers) = rules.joker_limit, rules.top_place, supply
    fewest = MIN_MELD - bool(jokers)  # natural cards in a set
    ranks = [rank for rank in RANKS if (naturals >> rank & _ONE_RANK).bit_count() >= fewest]
    melds = [meld for rank in ranks for meld in _sets_at_hand(rank, supply, limit)]
    for suit in rules.suits:
        of_suit = naturals & 0xFFFF << 16 * suit
        if of_suit.bit_count() + jokers >= MIN_MELD:
            melds += _runs_of_suit(suit, jokers, limit, top, lean).within(of_suit)
    return melds


def _sets_at_hand(rank: int, supply: Supply, limit: JokerLimit) -> tuple[Meld, ...]:
    """With two natural cards or more. One alone makes a run that is also a set."""
    jokers = min(supply.jokers, 1 if limit is JokerLimit.ONE else 2)
    return _sets(rank, Supply(supply.naturals & _ONE_RANK << rank, jokers))


@cache
def _sets(rank: int, supply: Supply) -> tuple[Meld, ...]:
    at_hand = [card for suit in (*SUITS, *COLOURS) if supply.has(card := Card.of(rank, suit))]
    return tuple(
        Meld(naturals + (JOKER,) * (size - count))
        for size in (MIN_MELD, MAX_SET)
        for count in range(max(2, size - supply.jokers), size + 1)
        for naturals in combinations(at_hand, count)
    )


def _larger_sets(meld: Meld, supply: Supply, rules: Rules) -> list[Meld]:
    if not meld.is_set or len(meld) == MAX_SET:
        return []
    fourths = (card for card in min(meld.cards).of_its_rank() if card not in meld.cards)
    sets = [Meld((*meld.cards, card)) for card in fourths if supply.has(card)]
    jokered = [(*meld.cards, JOKER), *[(JOKER, *meld.cards)] * meld.is_lone] * bool(supply.jokers)
    return sets + [larger for cards in jokered if (larger := as_it_lies(cards, rules))]


def _both(runs: list[Meld], sets: list[Meld]) -> list[Meld]:
    return list(dict.fromkeys(runs + sets)) if sets else runs


class _RunsOfASuit:
    """Each run has a bit, so that those which lack a card are all struck out at once."""

    def __init__(self, suit: int, jokers: int, limit: JokerLimit, top: int, lean: bool) -> None:
        in_spades = (_lean_runs if lean else _whole_runs)(jokers, limit, top)
        self._runs = [run_of(run.shape, run.low, suit) for run in in_spades]
        self._holding = {
            card: sum(1 << at for at, run in enumerate(self._runs) if card in run.codes)
            for card in (Card.of(rank, suit) for rank in RANKS)
        }

    def within(self, naturals: int) -> list[Meld]:
        left, runs = (1 << len(self._runs)) - 1, []
        for card, holding in self._holding.items():
            if not naturals >> card & 1:
                left &= ~holding
        while left:
            runs.append(self._runs[(left & -left).bit_length() - 1])
            left &= left - 1
        return runs


_runs_of_suit = cache(_RunsOfASuit)


@cache
def _whole_runs(jokers: int, limit: JokerLimit, top: int) -> tuple[Meld, ...]:
    return _one_for_each_choice_of_cards(
        run_of(shape, low, SPADES)
        for shape in run_patterns.whole_shapes(jokers, limit)
        for low in lows_for(len(shape), top)
    )


@cache
def _lean_runs(jokers: int, limit: JokerLimit, top: int) -> tuple[Meld, ...]:
    """Drops the runs whose cards make two runs once the jokers may change places."""
    runs = _whole_runs(jokers, limit, top)
    known = {(run.naturals, run.jokers) for run in runs}

    def makes_two(run: Meld) -> bool:
        lower_parts = {naturals_mask(run.cards[:cut]) for cut in range(1, len(run))}
        return any(
            (lower, share) in known and (run.naturals ^ lower, run.jokers - share) in known
            for lower in lower_parts
            for share in range(run.jokers + 1)
        )

    return tuple(run for run in runs if not makes_two(run))


def _room_around(run: Meld, top: int) -> tuple[int, int]:
    """How many places are free below the run, and how many above it."""
    if top > HIGH_ACE:
        return MAX_RUN - len(run), MAX_RUN - len(run)
    return run.low - ACE, top + 1 - run.places.stop


@lru_cache(maxsize=1024)
def _whole_extensions(run: Meld, jokers: int, limit: JokerLimit, top: int) -> tuple[Meld, ...]:
    shapes = run_patterns.whole_extensions(run.shape, *_room_around(run, top), jokers, limit)
    suit = run.suit
    return _one_for_each_choice_of_cards(run_of(it, run.low - added, suit) for it, added in shapes)


def _fillings(places: range, suit: int, supply: Supply, limit: JokerLimit) -> list[str]:
    """Every way to fill the first few of these places, or none of them, from the supply."""
    found, longest, apart = [""], [""], limit.keeps_apart
    for place in places:
        naturals = [s + "n" for s in longest] if supply.has(Card.of(place, suit)) else []
        longest = naturals + [
            shape + "J"
            for shape in longest
            if shape.count("J") < supply.jokers and not (apart and shape.endswith("J"))
        ]
        if not longest:
            break
        found += longest
    return found


def _one_for_each_choice_of_cards(melds: Iterable[Meld]) -> tuple[Meld, ...]:
    richest: dict[tuple[int, int], Meld] = {}
    for meld in melds:
        rival = richest.setdefault((meld.naturals, meld.jokers), meld)
        if rival is not meld and meld.value >= rival.value:
            richest[meld.naturals, meld.jokers] = meld
    return tuple(richest.values())
