"""The ways to lay cards that are worth weighing. Each comes from the exact solver."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from solver.analysis.best import Solution, solve_in_bulk, solve_within
from solver.cards import JOKER, Cards, without
from solver.errors import IllegalError
from solver.playouts.plans import Plan
from solver.rules.choices import Discard, Reach
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.rules.referee import is_legal
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn
from solver.search import hand_splits
from solver.search.discards import with_discard

Solver = Callable[[Position, Reach], Solution]
_MOST_KEPT_CARDS = 2


def layings(position: Position, best: Turn, solver: Solver) -> dict[Cards, tuple[Plan, Turn]]:
    """By the cards laid. The turns have no discard yet, but each can be given a legal one."""
    found = {tuple(sorted(best.laid(position))): (Plan.MOST, replace(best, discard=None))}
    for plan, turn in _alternatives(position, best, solver):
        if turn and is_legal(position, with_discard(position, turn)):
            found.setdefault(tuple(sorted(turn.laid(position))), (plan, turn))
    return found


def _alternatives(
    position: Position, best: Turn, solver: Solver
) -> Iterator[tuple[Plan, Turn | None]]:
    laid = best.laid(position)
    if not laid:
        return
    held = position.hand.count(JOKER)
    for kept in dict.fromkeys((held, held - laid.count(JOKER) + 1)) if JOKER in laid else ():
        yield Plan.KEEP_JOKER, best_of(position, without(position.hand, [JOKER] * kept), solver)
    yield Plan.KEEP_JOKER if set(laid) == {JOKER} else Plan.NOTHING, Turn(position.table)
    if position.must_open:
        yield Plan.SMALLEST_OPENING, _smallest_opening(position)
    elif not position.rules.rearranges:
        for card in _lay_offs_among(position, best)[:_MOST_KEPT_CARDS]:
            yield Plan.KEEP_CARD, best_of(position, without(laid, [card]), solver)


def best_of(position: Position, cards: Cards, solver: Solver) -> Turn | None:
    """The best turn that lays only some of these cards."""
    if not cards or (position.must_lay and position.must_lay not in cards):
        return None
    part = replace(position, hand=cards, rules=_for_a_part(position.rules), taken=position.must_lay)
    try:
        turn = solver(part, part.reach).turn
    except IllegalError:
        return None
    return turn if turn.laid(part) else None


@lru_cache(maxsize=8)
def _for_a_part(rules: Rules) -> Rules:
    """The rest of the hand gives the discard, and is too much for the waiver."""
    return replace(rules, discard=Discard.NONE, waiver=False)


def _smallest_opening(position: Position) -> Turn | None:
    """The fewest cards, and of those the fewest jokers."""
    if not hand_splits.is_quick(position):
        return None
    wanted = hand_splits.wanted_in_an_opening(position.rules, position.must_lay)
    openings = [
        split.melds
        for jokers in range(position.hand.count(JOKER), -1, -1)
        for count, split in hand_splits.best_splits(
            without(position.hand, [JOKER] * jokers), position.rules, wanted=wanted
        ).items()
        if position.opens_with(split.worth, count)
    ]
    melds = min(openings, key=lambda melds: len(cards_of(melds)), default=None)
    return Turn(position.table + melds, melds) if melds else None


def _lay_offs_among(position: Position, best: Turn) -> Cards:
    """The natural cards that go onto the table's melds, the lightest first."""
    added = without(cards_of(best.table[: len(position.table)]), position.table_cards)
    return tuple(sorted(set(added) - {JOKER}, key=lambda card: (position.penalty([card]), card)))


def in_bulk(position: Position, reach: Reach) -> Solution:
    return solve_in_bulk(position, reach, math.inf)


def for_showing(position: Position, reach: Reach) -> Solution:
    return solve_within(position, reach, math.inf)
