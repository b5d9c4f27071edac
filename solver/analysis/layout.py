"""Lays a solved turn out as a person would: whole runs, and old melds where they were."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from solver.cards import without
from solver.deadline import OutOfTimeError
from solver.errors import IllegalError
from solver.rules.melds import Meld, arrangements
from solver.rules.position import Position
from solver.rules.referee import judge, key_of
from solver.rules.turn import Turn
from solver.search.find_opening import with_opening
from solver.search.meld_matching import find_heirs

Heirs = dict[int, int]
Join = tuple[set[int], Meld]  # two runs, by index, and the run that they make


def lay_out(position: Position, turn: Turn) -> Turn:
    if not turn.laid(position):
        return Turn(position.table, (), turn.discard)
    with suppress(OutOfTimeError):  # the turn is as good without this polish
        turn = _plainest_opening(position, turn)
        while joined := _with_runs_joined(position, turn):
            turn = joined
    return _keep_places(position, turn, find_heirs(position, turn))


def _plainest_opening(position: Position, turn: Turn) -> Turn:
    """Opens with melds of the final table where they are enough, the richest first."""
    if not turn.opening:
        return turn
    melds = with_opening(position, turn).opening
    opening = sorted(melds, key=lambda it: (-it.worth(position.rules), it.identity))
    return replace(turn, opening=tuple(opening))


def _with_runs_joined(position: Position, turn: Turn) -> Turn | None:
    """Joins as many pairs of runs as it can at once, or failing that one pair."""
    joins = list(_joins(position, turn))
    apart: list[Join] = []
    for join in joins:
        apart += [] if any(join[0] & other[0] for other in apart) else [join]
    for chosen in [apart] * (len(apart) > 1) + [[join] for join in joins]:
        gone = set().union(*(pair for pair, _ in chosen))
        table = [meld for at, meld in enumerate(turn.table) if at not in gone]
        joined = replace(turn, table=(*table, *(run for _, run in chosen)))
        if _is_no_worse(position, joined := _plainest_opening(position, joined), turn):
            return joined
    return None


def _joins(position: Position, turn: Turn) -> Iterator[Join]:
    """Two table melds stay apart, and so do a table meld and a meld of the opening."""
    runs, heirs = [(at, meld) for at, meld in enumerate(turn.table) if meld.is_run], None
    for (first, one), (second, other) in combinations(runs, 2):
        if one.suit != other.suit or one.naturals & other.naturals:
            continue
        places = one.places_beside(other) if position.rules.wrap else one.places
        gap = max(places.start - other.places.stop, other.low - places.stop)
        if gap > one.jokers + other.jokers or _both_lay_there(position, turn, one, other):
            continue
        if not (joined := arrangements(one.cards + other.cards, position.rules)):
            continue
        heirs = heirs or find_heirs(position, turn)
        origins = [old for old, new in heirs.items() if new in (first, second)]
        if len(origins) < 2 or min(origins) >= len(position.table):
            for run in sorted(joined, key=lambda run: -one.lies_in(run) - other.lies_in(run)):
                yield {first, second}, run


def _both_lay_there(position: Position, turn: Turn, *melds: Meld) -> bool:
    return all(turn.table.count(it) <= position.table.count(it) for it in melds)


def _is_no_worse(position: Position, changed: Turn, turn: Turn) -> bool:
    try:
        key = judge(position, changed)
    except IllegalError:
        return False
    return key <= key_of(position, turn) and _survives(changed) >= _survives(turn)


def _survives(turn: Turn) -> bool:
    """Whether the opening can still be seen on the table; it would be odd to undo it for looks."""
    return all(any(part.lies_in(meld) for meld in turn.table) for part in turn.opening)


def _keep_places(position: Position, turn: Turn, heirs: Heirs) -> Turn:
    """Heirs lie where their melds lay. New melds fill the gaps, then follow, the opening first."""
    before = position.table + turn.opening
    carried = {at: in_order_of(before[at], turn.table[heir]) for at, heir in sorted(heirs.items())}
    new = [meld for at, meld in carried.items() if at >= len(position.table)]
    others = (meld for at, meld in enumerate(turn.table) if at not in heirs.values())
    new += sorted(others, key=lambda meld: meld.identity)
    table = []
    for at in range(len(position.table)):
        if at in carried:
            table.append(carried[at])
        elif new:
            table.append(new.pop())
    return replace(turn, table=(*table, *new))


def in_order_of(old: Meld, heir: Meld) -> Meld:
    """A set's cards stay in the order in which they lay, and newcomers follow."""
    if heir.is_run or heir.is_lone:
        return heir
    added = without(heir.cards, old.cards)
    return Meld(without(old.cards, without(old.cards, heir.cards)) + added)
