"""The melds that some cards could make, alone or by adding to a meld on the table."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from solver.cards import ACE, JOKER, RANKS, SUITS, Card, naturals_mask
from solver.rules.melds import MAX_RUN, MAX_SET, MIN_MELD, Meld, run_of, top_place
from solver.rules.ruleset import JokerLimit, Rules
from solver.search import run_patterns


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
    melds = [meld for rank in RANKS for meld in _sets_at_hand(rank, supply)]
    top = top_place(rules.ace_high)
    for suit, low in product(SUITS, range(ACE, top - 1)):
        places = range(low, min(top + 1, low + MAX_RUN))
        melds += [
            run_of(shape, low, suit)
            for shape in _fillings(places, suit, supply, rules.joker_limit)
            if run_patterns.is_legal(shape, rules.joker_limit)
        ]
    return melds


def extensions(meld: Meld, supply: Supply, rules: Rules) -> list[Meld]:
    """The meld itself and what lay-offs can make of it, less those that shed a meld again."""
    if not meld.is_run:
        return _larger_sets(meld, supply)
    at_hand = supply.naturals | meld.naturals
    jokers = min(supply.jokers, MAX_RUN - len(meld))
    runs = _whole_extensions(meld, jokers, rules.joker_limit, rules.ace_high)
    return [run for run in runs if not run.naturals & ~at_hand]


def every_extension(meld: Meld, supply: Supply, rules: Rules) -> list[Meld]:
    if not meld.is_run:
        return _larger_sets(meld, supply)
    limit = rules.joker_limit
    above = range(meld.places.stop, top_place(rules.ace_high) + 1)
    lefts = _fillings(range(meld.low - 1, 0, -1), meld.suit, supply, limit)
    rights = _fillings(above, meld.suit, supply, limit)
    return [
        run_of(shape, low, meld.suit)
        for shape, low in _attach(meld, lefts, rights, supply.jokers, limit)
    ]


def with_jokers_freed(meld: Meld, supply: Supply) -> list[Meld]:
    """The meld itself, and the meld with some of its jokers replaced by natural cards."""
    versions = [meld]
    for index in (index for index, card in enumerate(meld.cards) if card == JOKER):
        versions += [
            Meld((*version.cards[:index], card, *version.cards[index + 1 :]), meld.low)
            for version in versions
            for card in version.stands_for(index)
            if supply.has(card)
        ]
    return list(dict.fromkeys(versions))


def _select(supply: Supply, rules: Rules, *, lean: bool) -> list[Meld]:
    melds = [meld for rank in RANKS for meld in _sets_at_hand(rank, supply)]
    for suit in SUITS:
        of_suit = Supply(supply.naturals & 0xFFFF << 16 * suit, supply.jokers)
        melds += _runs_at_hand(suit, of_suit, rules.joker_limit, rules.ace_high, lean)
    return melds


def _sets_at_hand(rank: int, supply: Supply) -> tuple[Meld, ...]:
    one_rank = 0x0001_0001_0001_0001 << rank
    return _sets(rank, Supply(supply.naturals & one_rank, min(supply.jokers, 2)))


@cache
def _sets(rank: int, supply: Supply) -> tuple[Meld, ...]:
    at_hand = [card for suit in SUITS if supply.has(card := Card.of(rank, suit))]
    return tuple(
        Meld(naturals + (JOKER,) * (size - count))
        for size in (MIN_MELD, MAX_SET)
        for count in range(max(2, size - supply.jokers), size + 1)
        for naturals in combinations(at_hand, count)
    )


def _larger_sets(meld: Meld, supply: Supply) -> list[Meld]:
    if len(meld) == MAX_SET:
        return [meld]
    fourths = [card for card in meld.stands_for(0) if supply.has(card)]
    fourths += [JOKER] if supply.jokers else []
    return [meld, *(Meld((*meld.cards, card)) for card in fourths)]


@lru_cache(maxsize=4096)
def _runs_at_hand(
    suit: int, supply: Supply, limit: JokerLimit, ace_high: bool, lean: bool
) -> tuple[Meld, ...]:
    runs = (_lean_runs if lean else _whole_runs)(suit, supply.jokers, limit, ace_high)
    return tuple(run for run in runs if not run.naturals & ~supply.naturals)


@cache
def _whole_runs(suit: int, jokers: int, limit: JokerLimit, ace_high: bool) -> tuple[Meld, ...]:
    return _one_for_each_choice_of_cards(
        run_of(shape, low, suit)
        for shape in run_patterns.whole_shapes(jokers, limit)
        for low in range(ACE, top_place(ace_high) - len(shape) + 2)
    )


@cache
def _lean_runs(suit: int, jokers: int, limit: JokerLimit, ace_high: bool) -> tuple[Meld, ...]:
    """Drops the runs whose cards make two runs once the jokers may change places."""
    runs = _whole_runs(suit, jokers, limit, ace_high)
    known = {(run.naturals, run.jokers) for run in runs}

    def makes_two(run: Meld) -> bool:
        lower_parts = {naturals_mask(run.cards[:cut]) for cut in range(2, len(run) - 1)}
        return any(
            (lower, share) in known and (run.naturals ^ lower, run.jokers - share) in known
            for lower in lower_parts
            for share in range(run.jokers + 1)
        )

    return tuple(run for run in runs if not makes_two(run))


@lru_cache(maxsize=1024)
def _whole_extensions(
    run: Meld, jokers: int, limit: JokerLimit, ace_high: bool
) -> tuple[Meld, ...]:
    lefts = run_patterns.tails(run.low - ACE, jokers, limit)
    rights = run_patterns.tails(top_place(ace_high) + 1 - run.places.stop, jokers, limit)
    return _one_for_each_choice_of_cards(
        run_of(shape, low, run.suit)
        for shape, low in _attach(run, lefts, rights, jokers, limit)
        if not run_patterns.splits(shape, range(MIN_MELD, run.low - low + 1), limit)
        and not run_patterns.splits(shape, range(run.places.stop - low, len(shape) - 2), limit)
    )


def _attach(
    run: Meld, lefts: Sequence[str], rights: Sequence[str], jokers: int, limit: JokerLimit
) -> Iterator[tuple[str, int]]:
    """The legal shapes, each with its first place, of a run with a tail at either end."""
    for left, right in product(lefts, rights):
        shape = left[::-1] + run.shape + right
        if shape.count("J") - run.jokers <= jokers and run_patterns.is_legal(shape, limit):
            yield shape, run.low - len(left)


def _fillings(places: range, suit: int, supply: Supply, limit: JokerLimit) -> list[str]:
    """Every way to fill the first few of these places, or none of them, from the supply."""
    found, longest = [""], [""]
    for place in places:
        naturals = [s + "n" for s in longest] if supply.has(Card.of(place, suit)) else []
        longest = naturals + [
            shape + "J"
            for shape in longest
            if shape.count("J") < supply.jokers
            and not (limit is JokerLimit.SPACED and shape.endswith("J"))
        ]
        found += longest
    return found


def _one_for_each_choice_of_cards(melds: Iterable[Meld]) -> tuple[Meld, ...]:
    richest: dict[tuple[int, int], Meld] = {}
    for meld in melds:
        rival = richest.setdefault((meld.naturals, meld.jokers), meld)
        if rival is not meld and meld.value >= rival.value:
            richest[meld.naturals, meld.jokers] = meld
    return tuple(richest.values())
