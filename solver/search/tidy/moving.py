"""With the melds to break and the cards to lay given, a table on which few cards move.

This is for looks, and proves nothing.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from solver.cards import JOKER, Cards, naturals_mask
from solver.rules.melds import Meld, arrangements, cards_of
from solver.rules.ruleset import Rules
from solver.search.meld_matching import cards_staying
from solver.search.thrifty import with_a_spare_joker
from solver.search.tidy.pieces import Piece, Pieces, assembled, fitting
from solver.search.tidy.tallies import JOKERS, hard_to_place, tally_of

_EFFORT, _EFFORT_TO_IMPROVE = 3000, 150  # steps


def table_moving_least(
    melds: Sequence[Meld],
    broken: Collection[int],
    laid: Cards,
    rules: Rules,
    known: Sequence[Piece] = (),
) -> tuple[Meld, ...] | None:
    """The `known` pieces are one way to lay these cards, and the search tries to better it."""
    old = [melds[at] for at in sorted(broken)]
    loose = laid + cards_of(old)
    search = _Search(Pieces(loose, melds, rules, broken), old, known)
    search.place(tally_of(loose), 0, 0)
    if search.best is None or not (made := assembled(melds, search.best, rules)):
        return None
    whole = [meld for at, meld in enumerate(made[0]) if at not in broken]
    new = [_with_jokers_where_they_lay(meld, old, rules) for meld in made[1]]
    table = [*new, *whole]
    for _ in range(loose.count(JOKER) - sum(it.tally & JOKERS for it in search.best)):
        ways = _places_for_a_joker(table, len(new), melds, old, rules)
        if not (best := max(ways, key=lambda way: way[0], default=None)):
            return None
        _, at, larger = best
        table[at] = larger
    return tuple(table)


class _Search:
    def __init__(self, pieces: Pieces, broken: Sequence[Meld], known: Sequence[Piece]) -> None:
        self._pieces, self._ends = pieces, sum(pieces.ends)
        self._broken = [(it.naturals, it.jokers, it.is_run) for it in broken]
        self._lying = naturals_mask(cards_of(broken))
        self._price = cache(self._price_of)
        self._reached_at: dict[tuple[int, int], int] = {}  # the least cost so far
        self._laid: list[Piece] = []
        self._steps_left = _EFFORT_TO_IMPROVE if known else _EFFORT
        self._least = sum(map(self._price, known)) if known else math.inf
        self.best = known or None

    def place(self, loose: int, shut: int, cost: int) -> None:
        if loose <= JOKERS:
            self.best, self._least = list(self._laid), cost
            self._steps_left = min(self._steps_left, _EFFORT_TO_IMPROVE)
            return
        if self._reached_at.get((loose, shut), math.inf) <= cost:
            return
        self._steps_left -= 1
        hard, pieces = hard_to_place(loose, self._pieces.corner, self._ends), None
        while hard and (pieces is None or len(pieces) > 1):
            hard -= (card := hard & -hard)
            ways = fitting(self._pieces[card + (loose & JOKERS)], loose, shut)
            if pieces is None or len(ways) < len(pieces):
                pieces = ways
        for piece in sorted(pieces or (), key=self._price):
            if cost + self._price(piece) >= self._least or self._steps_left <= 0:
                break
            self._laid.append(piece)
            self.place(loose - piece.tally, shut | piece.side, cost + self._price(piece))
            self._laid.pop()
        self._reached_at[loose, shut] = cost if self.best else 0  # a dead end at any cost

    def _price_of(self, piece: Piece) -> int:
        """Two for each card of the table that moves, and one for a meld that gets new cards."""
        naturals, jokers, staying = naturals_mask(piece.cards), piece.tally & JOKERS, 0
        is_run = len({card.suit for card in piece.cards if card != JOKER}) == 1
        for old, its_jokers, was_a_run in () if piece.side else self._broken:
            if old & naturals and was_a_run == is_run:
                kept = (old & naturals).bit_count() + min(jokers, its_jokers)
                staying = max(staying, kept if kept > 1 else 0)
        moving = (naturals & self._lying).bit_count() + jokers - staying
        return 2 * moving + (staying < len(piece.cards))


def _staying(meld: Meld, broken: Sequence[Meld]) -> int:
    return max((cards_staying(old, meld) for old in broken), default=0)


def _with_jokers_where_they_lay(meld: Meld, broken: Sequence[Meld], rules: Rules) -> Meld:
    if not meld.is_run or JOKER not in (meld.cards[0], meld.cards[-1]):
        return meld
    return max([meld, *arrangements(meld.cards, rules)], key=lambda it: _staying(it, broken))


def _places_for_a_joker(
    table: Sequence[Meld], new: int, before: Sequence[Meld], broken: Sequence[Meld], rules: Rules
) -> Iterator[tuple[tuple[int, bool], int, Meld]]:
    """The first melds are `new`. Best is where it lay, and then a meld that changes anyway."""
    for at, meld in enumerate(table):
        for larger in with_a_spare_joker(meld, rules):
            gain = at < new and _staying(larger, broken) - _staying(meld, broken)
            yield (gain, meld not in before), at, larger
