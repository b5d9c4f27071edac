"""The sweep as Python calls it: cards in, a table out. Each question may be left unsettled."""

import threading

import numpy

from solver.cards import Cards
from solver.compiling.jit import blank, entry_point, sealed
from solver.rules.choices import Goal
from solver.rules.ruleset import Rules
from solver.search.sweep.book import Book, book_for, melds_for, opening_book_for, top_values
from solver.search.sweep.pools import pool_of
from solver.search.sweep.ranks import IMPOSSIBLE, Sweep, Task, lay_most, leaving
from solver.search.sweep.result import EFFORT, Swept, UnsettledError

_OUTWEIGHS = 1 << 12  # more than all the points, or all the cards, of a hand
_BEST = {
    Goal.CARDS: Task(_OUTWEIGHS, 1, below=IMPOSSIBLE, enough=0, effort=EFFORT),
    Goal.POINTS: Task(1, _OUTWEIGHS, below=IMPOSSIBLE, enough=0, effort=EFFORT),
}


class Sweeper(threading.local):
    """Each thread has its own memory, and keeps at hand the book that it used last."""

    def __init__(self) -> None:
        sweep = blank(Sweep)
        self._sweep, self._numbers = sealed(sweep), numpy.asarray(sweep.melds)["number"].data
        self._rules: Rules | None = None
        self.steps = 0  # in all its searches

    def best_table(self, hand: Cards, table: Cards, rules: Rules, goal: Goal) -> Swept | None:
        """None if the table's cards cannot all be melded."""
        return self._ask(_BEST[goal], hand, table, rules)

    def table_leaving(self, most: int, hand: Cards, table: Cards, rules: Rules) -> Swept | None:
        """Any table that leaves so many cards of the hand, or fewer. With 0, the hand goes out."""
        return self._ask(leaving(most, EFFORT), hand, table, rules)

    def richest_table(self, hand: Cards, owed: Cards, rules: Rules, at_least: int) -> Swept | None:
        """Of the hand and all the `owed` cards. None if no melds are worth so much."""
        shortfall = sum(map(top_values(rules).__getitem__, hand + owed)) - at_least
        task = Task(0, 1, below=shortfall + 1, enough=0, effort=EFFORT)
        return self._ask(task, hand, owed, rules, opening_book_for(rules))

    def _ask(
        self, task: Task, hand: Cards, table: Cards, rules: Rules, book: Book | None = None
    ) -> Swept | None:
        if rules is not self._rules:
            self._book, self._melds, self._rules = sealed(book_for(rules)), melds_for(rules), rules
        settled, found, cost, count, spare_jokers, self.steps = _lay_most(
            self._sweep, self._book if book is None else book, bytes(hand), bytes(table), task
        )
        if not settled:
            raise UnsettledError
        if not found:
            return None
        melds = self._melds
        return Swept(cost, [melds[number] for number in self._numbers[:count]], spare_jokers)


@entry_point
def _lay_most(
    sweep: Sweep, book: Book, hand: bytes, table: bytes, task: Task
) -> tuple[bool, bool, int, int, int, int]:
    """It returns these fields because a record is slow to read from Python."""
    found = lay_most(sweep, book, pool_of(hand), pool_of(table), task)
    return sweep.is_settled, found, sweep.cost, sweep.count, sweep.spare_jokers, sweep.steps
