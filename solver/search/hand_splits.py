"""Exact answers about a hand alone, by searching its few melds. Far quicker than a model.

A long search raises `OutOfTimeError` at the deadline.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solver.cards import JOKER, Card, without
from solver.deadline import pacer
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.ruleset import Discard, Rules
from solver.search.candidates import Supply, whole_melds

# Past this many cards the search can take longer than the model.
SMALL_HAND = 16
FEW_MELDS = 40  # with no more, it is quick however large the hand


class Split(NamedTuple):
    worth: int
    melds: tuple[Meld, ...]


def best_splits(
    cards: Sequence[Card], rules: Rules, worth: Callable[[Meld], int] = lambda meld: meld.value
) -> dict[int, Split]:
    """For each number of cards that can be melded, the melds of the greatest worth."""
    melds = whole_melds(Supply.of(cards), rules)
    # The cards left are one number, four bits for each card, low ranks first and jokers last.
    order = sorted(set(cards_of(melds)), key=lambda card: (card == JOKER, card.rank, card))
    unit = {card: 1 << 4 * index for index, card in enumerate(order)}
    guards = 8 * sum(unit.values())  # a guard bit is cleared if its card is overdrawn
    starting_at: dict[int, list[tuple[Meld, int, int]]] = {}
    for meld in melds:
        units = [unit[card] for card in meld.cards]
        starting_at.setdefault(min(units), []).append((meld, sum(units), worth(meld)))

    step = pacer()

    @cache
    def search(left: int) -> dict[int, Split]:
        if not left:
            return {0: Split(0, ())}
        lowest = 1 << ((left & -left).bit_length() - 1 & ~3)
        best = dict(search(left & ~(15 * lowest)))
        for meld, needs, gain in starting_at.get(lowest, ()):
            step()
            if ((left | guards) - needs) & guards == guards:
                for count, rest in search(left - needs).items():
                    rival = best.get(count + len(meld))
                    if not rival or rival.worth < rest.worth + gain:
                        best[count + len(meld)] = Split(rest.worth + gain, (meld, *rest.melds))
        return best

    try:
        return search(sum(unit.get(card, 0) for card in cards))
    finally:
        search.cache_clear()  # it refers to itself, so its memory would be freed late


def opening_splits(position: Position) -> dict[int, Split]:
    """`best_splits` of the hand, less the one that would leave no card for a required discard."""
    return _leaving_a_discard(position, best_splits(position.hand, position.rules))


def _leaving_a_discard(position: Position, splits: dict[int, Split]) -> dict[int, Split]:
    spare = position.discard_rule is Discard.REQUIRED
    return {count: split for count, split in splits.items() if count <= len(position.hand) - spare}


def richest_split(position: Position) -> Split:
    """The most that the hand could put towards an opening."""
    return richest_of(position, best_splits(position.hand, position.rules))


def richest_of(position: Position, splits: dict[int, Split]) -> Split:
    return max(_leaving_a_discard(position, splits).values(), key=lambda split: split.worth)


def can_open(position: Position) -> bool:
    """Whether the hand holds an opening, whichever card was taken."""
    splits = opening_splits(position)
    return any(position.opens_with(split.worth, count) for count, split in splits.items())


def is_seen_not_to_open(position: Position) -> bool:
    """A shortcut past the model, for a small hand that must open and cannot."""
    return position.must_open and len(position.hand) <= SMALL_HAND and not can_open(position)


def every_split(cards: Sequence[Card], rules: Rules) -> Iterator[tuple[Meld, ...]]:
    """Each choice of the hand's melds once, the empty choice first."""
    melds = sorted(whole_melds(Supply.of(cards), rules), key=lambda meld: -meld.value)
    step = pacer()

    def extend(left: Counter[Card], options: list[Meld]) -> Iterator[tuple[Meld, ...]]:
        yield ()
        step()
        supply = Supply.of(list(left.elements()))
        options = [
            meld
            for meld in options
            if not meld.naturals & ~supply.naturals and meld.jokers <= supply.jokers
        ]
        for index, meld in enumerate(options):
            for rest in extend(left - Counter(meld.cards), options[index:]):
                yield (meld, *rest)

    return extend(Counter(cards), melds)


def least_deadwood(position: Position) -> int:
    """The least penalty that a gin hand with no table keeps, after its discard if one is due."""
    lefts = [
        without(position.hand, cards_of(s)) for s in every_split(position.hand, position.rules)
    ]
    if position.discard_rule is Discard.NONE:
        return min(map(position.penalty, lefts))
    return min(
        position.penalty(left) - position.penalty([card])
        for left in lefts
        for card in left
        if position.may_throw(card)
    )
