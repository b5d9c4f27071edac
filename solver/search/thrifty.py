"""Thrifty melds: they need all their jokers and do not split. Any table can be made of them."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from solver.cards import JOKER, RANKS, Card
from solver.rules.choices import JokerLimit
from solver.rules.melds import MAX_SET, MIN_MELD, Meld, as_it_lies, lows_for, readings, run_of
from solver.rules.ruleset import Rules
from solver.search.run_patterns import thrifty_shapes


@cache
def thrifty_melds(suits: range, jokers: int, limit: JokerLimit, top: int) -> list[Meld]:
    """Of those with the same cards, the richest."""
    melds = sorted(
        (*_sets(suits, jokers), *_runs(suits, jokers, limit, top)), key=lambda it: it.value
    )
    richest = {(meld.jokers, len(meld), meld.naturals): meld for meld in melds}
    return [richest[kind] for kind in sorted(richest)]


def with_runs_joined(pieces: list[Meld], rules: Rules) -> list[Meld]:
    """The sets come first, and then the runs from low to high."""
    melds: list[Meld] = []
    runs: list[Meld] = []
    for piece in pieces:
        (melds if piece.is_set else runs).append(piece)
    if len(runs) < 2:
        return melds + runs
    lying = readings(rules.joker_limit, rules.top_place)
    ending_before: dict[tuple[int, int], int] = {}
    for run in sorted(runs, key=lambda it: it.low):
        at = ending_before.pop((run.suit, run.low), None)
        if at is not None and (joined := lying[melds[at].codes + run.codes]) is not None:
            melds[at] = joined
        else:
            at = len(melds)
            melds.append(run)
        ending_before[run.suit, run.low + len(run.codes)] = at
    return melds


def with_a_spare_joker(meld: Meld, rules: Rules) -> Iterator[Meld]:
    """At its upper end and then at its lower, where that is legal."""
    for cards in ((*meld.cards, JOKER), (JOKER, *meld.cards)):
        if larger := as_it_lies(cards, rules):
            yield larger


def _sets(suits: range, jokers: int) -> Iterator[Meld]:
    for rank, size in product(RANKS, range(MIN_MELD - bool(jokers), MAX_SET + 1)):
        for cards in combinations([Card.of(rank, suit) for suit in suits], size):
            yield Meld(cards + (JOKER,) * (MIN_MELD - size))


def _runs(suits: range, jokers: int, limit: JokerLimit, top: int) -> Iterator[Meld]:
    for core in thrifty_shapes(jokers, limit):
        for below in range(max(0, MIN_MELD - len(core)) + 1):
            shape = ("J" * below + core).ljust(MIN_MELD, "J")
            yield from (run_of(shape, *at) for at in product(lows_for(len(shape), top), suits))
