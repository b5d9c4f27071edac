"""Lays a solved turn out as a person would: whole runs, and old melds where they were."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from solver.cards import without
from solver.errors import IllegalError
from solver.heirs import find_heirs
from solver.melds import Meld, arrangements
from solver.openings import with_opening
from solver.position import Position
from solver.referee import judge
from solver.turn import Turn


def lay_out(position: Position, turn: Turn) -> Turn:
    if not turn.laid(position):
        return Turn(position.table, (), turn.discard)
    turn = _join_runs(position, _plainest_opening(position, turn))
    return _keep_places(position, turn)


def _plainest_opening(position: Position, turn: Turn) -> Turn:
    """Opens with melds of the final table where they are enough."""
    return with_opening(position, turn) if turn.opening else turn


def _if_no_worse(position: Position, turn: Turn, table: list[Meld]) -> Turn | None:
    """The turn with another table of the same cards, if the referee likes it as much."""
    changed = _plainest_opening(position, replace(turn, table=tuple(table)))
    try:
        no_worse = judge(position, changed) <= judge(position, turn)
    except IllegalError:
        return None
    return changed if no_worse and _survives(changed) >= _survives(turn) else None


def _survives(turn: Turn) -> bool:
    """Whether the opening can still be seen on the table; it would be odd to undo it for looks."""
    return all(any(part.lies_in(meld) for meld in turn.table) for part in turn.opening)


def _join_runs(position: Position, turn: Turn) -> Turn:
    for table in _tables_with_one_join(position, turn):
        if joined := _if_no_worse(position, turn, table):
            return _join_runs(position, joined)
    return turn


def _tables_with_one_join(position: Position, turn: Turn) -> Iterator[list[Meld]]:
    """Two table melds stay apart, and so do a table meld and a meld of the opening."""
    heirs = find_heirs(position.table + turn.opening, turn.table, position.reach)
    old = {heir for at, heir in heirs.items() if at < len(position.table)}
    standing = set(heirs.values())
    runs = [(at, meld) for at, meld in enumerate(turn.table) if meld.is_run]
    for (first, one), (second, other) in combinations(runs, 2):
        if one.suit != other.suit or one.naturals & other.naturals:
            continue
        if {first, second} <= standing and {first, second} & old:
            continue
        rest = [meld for at, meld in enumerate(turn.table) if at not in (first, second)]
        joins = arrangements(one.cards + other.cards, position.rules)
        for joined in sorted(joins, key=lambda run: -one.lies_in(run) - other.lies_in(run)):
            yield [*rest, joined]


def _keep_places(position: Position, turn: Turn) -> Turn:
    """Heirs lie where their melds lay. New melds fill the gaps, then follow, the opening first."""
    opening = tuple(sorted(turn.opening, key=lambda meld: (-meld.value, meld.identity)))
    before = position.table + opening
    heirs = find_heirs(before, turn.table, position.reach)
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
    return Turn((*table, *new), opening, turn.discard)


def in_order_of(old: Meld, heir: Meld) -> Meld:
    """A set's cards stay in the order in which they lay, and newcomers follow."""
    if heir.is_run:
        return heir
    added = without(heir.cards, old.cards)
    return Meld(without(old.cards, without(old.cards, heir.cards)) + added)
