"""The sweep as Python calls it: cards in, a table out. Each question may be left unsettled."""

import threading

import numpy

from solver.cards import Cards
from solver.compiling.jit import blank, compiled, entry_point
from solver.rules.choices import Goal
from solver.rules.ruleset import Rules
from solver.search.sweep.book import Book, book_for, melds_for, opening_book_for, top_values
from solver.search.sweep.pools import Pool, pool_of
from solver.search.sweep.ranks import IMPOSSIBLE, Sweep, Task, can_go_out, lay_most
from solver.search.sweep.result import Swept, UnsettledError

_EFFORT = 1_500_000  # steps: about as long as the model takes on a hard position
_OUTWEIGHS = 1 << 12  # more than all the points, or all the cards, of a hand
_Ending = tuple[bool, bool, int, int, int]  # a record's fields are slow to read from Python


class _Memory(threading.local):
    def __init__(self) -> None:
        self.sweep = blank(Sweep)
        self.melds = numpy.asarray(self.sweep.melds)["number"]


_memory = _Memory()


def best_table(hand: Cards, table: Cards, rules: Rules, goal: Goal) -> Swept | None:
    """None if the table's cards cannot all be melded."""
    weights = (1, _OUTWEIGHS) if goal is Goal.POINTS else (_OUTWEIGHS, 1)
    task = Task(*weights, below=IMPOSSIBLE, enough=0, effort=_EFFORT)
    ending = _lay_most(_memory.sweep, book_for(rules), pool_of(hand), pool_of(table), task)
    return _result(rules, *ending)


def table_leaving(most: int, hand: Cards, table: Cards, rules: Rules) -> Swept | None:
    """Any table that leaves so many cards of the hand, or fewer. With 0, the hand goes out."""
    ending = _can_go_out(_memory.sweep, book_for(rules), pool_of(hand), pool_of(table), most)
    return _result(rules, *ending)


def richest_table(hand: Cards, owed: Cards, rules: Rules, at_least: int) -> Swept | None:
    """Of the hand and all the `owed` cards. None if no melds are worth so much."""
    shortfall = sum(map(top_values(rules).__getitem__, hand + owed)) - at_least
    task = Task(0, 1, below=shortfall + 1, enough=0, effort=_EFFORT)
    ending = _lay_most(_memory.sweep, opening_book_for(rules), pool_of(hand), pool_of(owed), task)
    return _result(rules, *ending)


@compiled
def _ending(sweep: Sweep, found: bool) -> _Ending:
    return sweep.is_settled, found, sweep.cost, sweep.count, sweep.spare_jokers


@entry_point
def _lay_most(sweep: Sweep, book: Book, hand: Pool, table: Pool, task: Task) -> _Ending:
    return _ending(sweep, lay_most(sweep, book, hand, table, task))


@entry_point
def _can_go_out(sweep: Sweep, book: Book, hand: Pool, table: Pool, spare: int) -> _Ending:
    return _ending(sweep, can_go_out(sweep, book, hand, table, spare, _EFFORT))


def _result(
    rules: Rules, settled: bool, found: bool, cost: int, count: int, spare_jokers: int
) -> Swept | None:
    if not settled:
        raise UnsettledError
    if not found:
        return None
    melds = melds_for(rules)
    return Swept(cost, [melds[number] for number in _memory.melds[:count].tolist()], spare_jokers)
