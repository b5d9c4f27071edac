"""The ways to lay cards that are worth weighing. Each comes from the exact solver."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from solver.analysis.best import Solution, solve_in_bulk, solve_within
from solver.analysis.layout import lay_out
from solver.cards import JOKER, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.errors import IllegalError
from solver.playouts.plans import Option, Plan
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.melds import Meld, arrangements, cards_of
from solver.rules.position import Position
from solver.rules.referee import is_legal
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn
from solver.search import hand_splits
from solver.search.discards import with_discard
from solver.search.lay_offs import lay_offs

Solver = Callable[[Position, Reach], Solution]
_FEW_CARDS = 4  # of so many, every part is tried
_BY_THE_MODEL = 2  # parts, where each takes a model of its own


def layings(position: Position, best: Turn) -> list[Option]:
    """No two lay the same cards. They have no discard yet, but each can be given a legal one."""
    found = {tuple(sorted(best.laid(position))): Option(Plan.MOST, replace(best, discard=None))}
    with suppress(OutOfTimeError):
        for plan, turn in _alternatives(position, best):
            if turn and is_legal(position, with_discard(position, turn)):
                option = Option(plan, replace(turn, discard=None))
                found.setdefault(tuple(sorted(turn.laid(position))), option)
    return list(found.values())


def _alternatives(position: Position, best: Turn) -> Iterator[tuple[Plan, Turn | None]]:
    laid = best.laid(position)
    if not laid:
        return
    yield Plan.KEEP_JOKER if set(laid) == {JOKER} else Plan.NOTHING, Turn(position.table)
    lightest = in_bulk(replace(position, goal=Goal.POINTS), position.reach).turn
    if position.penalty(lightest.kept(position)) < _least_kept(position, best):
        yield Plan.LIGHTEST, lightest
    held = position.hand.count(JOKER)
    for kept in dict.fromkeys((held, held - laid.count(JOKER) + 1)) if JOKER in laid else ():
        yield Plan.KEEP_JOKER, best_of(position, without(position.hand, [JOKER] * kept), in_bulk)
    if position.must_open:
        yield Plan.SMALLEST_OPENING, _smallest_opening(position)
    else:
        for cards in _parts(position, best):
            check_time()
            part = best_of(position, cards, in_bulk)
            if part and (position.rules.has_pile or not _frees_a_joker(position, part)):
                yield Plan.KEEP_CARD, part


def _frees_a_joker(position: Position, turn: Turn) -> bool:
    """With no pile a part is laid only to spare a draw, which is not worth a joker to the others.

    The net cannot see that a joker lies loose.
    """
    before, after = (with_a_loose_joker(it, position.rules) for it in (position.table, turn.table))
    return len(after) > len(before)


def with_a_loose_joker(table: Iterable[Meld], rules: Rules) -> list[Meld]:
    """The melds that anyone may take a joker from, as they need none."""
    wild = (it for it in table if it.jokers and not rules.keeps_melds)
    return [it for it in wild if arrangements(without(it.cards, [JOKER]), rules)]


def _least_kept(position: Position, turn: Turn) -> int:
    throwable = position.throwable(turn.unlaid(position)) if turn.discard else []
    heaviest = max((position.penalty([card]) for card in throwable if card != JOKER), default=0)
    return position.penalty(turn.unlaid(position)) - heaviest


def _parts(position: Position, best: Turn) -> list[Cards]:
    """Of the cards that can be laid, some that a player might lay alone."""
    laid = tuple(sorted(best.laid(position)))
    if not position.rules.rearranges or position.guarded:
        return [without(laid, [card]) for card in _lay_offs_among(position, best)[:_BY_THE_MODEL]]
    if len(laid) <= _FEW_CARDS:
        sizes = range(len(laid) - 1, 0, -1)
        return list(dict.fromkeys(part for size in sizes for part in combinations(laid, size)))
    naturals = sorted(set(laid) - {JOKER}, key=lambda card: -position.penalty([card]))
    alone = [
        (card,)
        for card in naturals
        if lay_offs(card, position.table, position.rules, Reach.LAY_OFFS)
    ]
    return alone[:_FEW_CARDS] + [without(laid, card) for card in alone[-_FEW_CARDS:]]


def tidied(position: Position, turn: Turn, solver: Solver) -> Turn:
    """The same cards laid, with as little of the table moved as can be."""
    laid = sorted(turn.laid(position))
    tidy = best_of(position, tuple(laid), solver)
    return tidy if tidy and sorted(tidy.laid(position)) == laid else lay_out(position, turn)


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
