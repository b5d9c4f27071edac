"""Exact answers about a hand alone, by searching its few melds. Far quicker than a model.

A long search raises `OutOfTimeError` at the deadline.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solver.cards import JOKER, Card, without
from solver.deadline import pacer
from solver.rules.choices import Discard
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, whole_melds

# Past this many cards the search can take longer than the model.
SMALL_HAND = 16
_FEW_MELDS = 40  # with no more, it is quick however large the hand
_MARK = 1 << 8  # above any count of cards, a bit for each wanted kind of meld that is there


class Split(NamedTuple):
    worth: int
    melds: tuple[Meld, ...]


def best_splits(
    cards: Sequence[Card],
    rules: Rules,
    worth: Callable[[Meld], int] | None = None,
    wanted: Sequence[Callable[[Meld], bool]] = (),
) -> dict[int, Split]:
    """For each number of cards that can be melded, the melds of the greatest worth.

    Each of `wanted` must hold for one of those melds, unless there are none.
    """
    melds, worth = whole_melds(Supply.of(cards), rules), worth or (lambda it: it.worth(rules))
    if not melds:
        return {0: Split(0, ())}
    # The cards left are one number, four bits for each card, low ranks first and jokers last.
    order = sorted(set(cards_of(melds)), key=lambda card: (card == JOKER, card.rank, card))
    unit = {card: 1 << 4 * index for index, card in enumerate(order)}
    guards = 8 * sum(unit.values())  # a guard bit is cleared if its card is overdrawn
    starting_at: dict[int, list[tuple[Meld, int, int, int]]] = {}
    for meld in melds:
        units = [unit[card] for card in meld.cards]
        marks = sum(_MARK << at for at, holds in enumerate(wanted) if holds(meld))
        starting_at.setdefault(min(units), []).append((meld, sum(units), worth(meld), marks))

    step, known = pacer(), {0: {0: Split(0, ())}}

    def search(left: int) -> dict[int, Split]:
        if left in known:
            return known[left]
        lowest = 1 << ((left & -left).bit_length() - 1 & ~3)
        best = known[left] = dict(search(left & ~(15 * lowest)))
        for meld, needs, gain, marks in starting_at.get(lowest, ()):
            step()
            if ((left | guards) - needs) & guards == guards:
                for count, rest in search(left - needs).items():
                    rival = best.get(kind := count + len(meld.codes) | marks)
                    if not rival or rival.worth < rest.worth + gain:
                        best[kind] = Split(rest.worth + gain, (meld, *rest.melds))
        return best

    try:
        found = search(sum(unit.get(card, 0) for card in cards))
    finally:
        known.clear()  # the search refers to itself, so its memory would be freed late
    all_marks = (_MARK << len(wanted)) - _MARK
    return {kind % _MARK: split for kind, split in found.items() if kind >= all_marks or not kind}


def wanted_in_an_opening(rules: Rules, card: Card | None = None) -> list[Callable[[Meld], bool]]:
    wanted: list[Callable[[Meld], bool]] = [lambda meld: meld.is_pure_run] * rules.pure_run
    return [*wanted, lambda meld: card in meld.cards] if card else wanted


def opening_splits(position: Position) -> dict[int, Split]:
    """`best_splits` of the hand, as far as they could be an opening but for their worth."""
    splits = best_splits(position.hand, position.rules, wanted=wanted_in_an_opening(position.rules))
    return _leaving_a_discard(position, splits)


def _leaving_a_discard(position: Position, splits: dict[int, Split]) -> dict[int, Split]:
    spare = position.discard_rule is Discard.REQUIRED
    return {count: split for count, split in splits.items() if count <= len(position.hand) - spare}


def richest_split(position: Position) -> Split:
    """The most that the hand could put towards an opening."""
    return max(opening_splits(position).values(), key=lambda split: split.worth)


def richest_of(position: Position, splits: dict[int, Split]) -> Split:
    return max(_leaving_a_discard(position, splits).values(), key=lambda split: split.worth)


def can_open(position: Position) -> bool:
    """Whether the hand holds an opening, whichever card was taken."""
    splits = opening_splits(position)
    return any(position.opens_with(split.worth, count) for count, split in splits.items())


def is_quick(position: Position) -> bool:
    hand = position.hand
    return (
        len(hand) <= SMALL_HAND or len(whole_melds(Supply.of(hand), position.rules)) <= _FEW_MELDS
    )


def is_seen_not_to_open(position: Position) -> bool:
    """A shortcut past the model, for a hand of few melds that must open and cannot."""
    return position.must_open and is_quick(position) and not can_open(position)


def every_split(cards: Sequence[Card], rules: Rules) -> Iterator[tuple[Meld, ...]]:
    """Each choice of the hand's melds once, the empty choice first."""
    melds = sorted(whole_melds(Supply.of(cards), rules), key=lambda meld: -meld.worth(rules))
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
    if position.discard_rule is Discard.OPTIONAL and not all(lefts):
        return 0
    return min(
        position.penalty(left) - position.penalty([card])
        for left in lefts
        for card in position.throwable(left)
    )
