"""Sorts a table that was given as one heap of cards into melds."""

from dataclasses import replace

from solver.analysis.best import solve
from solver.cards import Cards
from solver.deadline import OutOfTimeError
from solver.errors import IllegalError
from solver.faults import Fault
from solver.rules.choices import Discard, Goal
from solver.rules.games import Game
from solver.rules.melds import MAX_RUN, MIN_MELD, Meld, as_it_lies
from solver.rules.position import Position
from solver.rules.ruleset import Rules


def sorted_into_melds(game: Game, rules: Rules, heap: Cards) -> tuple[Meld, ...]:
    if melds := _as_typed(rules, heap):
        return melds
    alone = Position(game, replace(rules, discard=Discard.NONE), Goal.CARDS, heap, opened=True)
    best = solve(alone, tidy=False)
    if not (left := best.turn.kept(alone)):
        return best.turn.table
    if not best.optimal:
        raise OutOfTimeError
    raise IllegalError(Fault.HEAP_LEAVES, cards=left)


def _as_typed(rules: Rules, heap: Cards) -> tuple[Meld, ...] | None:
    """People often type meld after meld, and then the order says where the jokers lie."""
    from_here: dict[int, tuple[Meld, ...]] = {len(heap): ()}
    for start in reversed(range(len(heap))):
        for stop in filter(from_here.__contains__, range(start + MIN_MELD, start + MAX_RUN + 1)):
            if meld := as_it_lies(heap[start:stop], rules):
                from_here[start] = (meld, *from_here[stop])
    return from_here.get(0)
