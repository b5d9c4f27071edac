"""Which melds must be broken. It tries none, then one, and so on.

Each loose card is put in a piece or left in the hand. A meld is broken only when a piece needs
one of its cards, and the rest of them are then loose too.
"""

import math
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from solver.deadline import check_time
from solver.rules.choices import Goal
from solver.rules.position import Position
from solver.rules.turn import Key
from solver.search.tidy.pieces import ALL_SIDES, SIDE_BITS, Piece, Pieces, fitting
from solver.search.tidy.tallies import GUARDS, JOKERS, guard_of, hard_to_place, tally_of
from solver.search.tidy.unlaid import Leaving, Unlaid

_EFFORT = 1500  # steps: about as long as the model takes on a position that needs more

_Holder = tuple[int, int, int, int]  # a meld's index, sides, cards and ends
_Ways = tuple[int, list[Piece], Leaving | None]  # a card, its pieces, and how it may be left


class Breaking(NamedTuple):
    """No turn with this outcome breaks fewer melds. The referee may still refuse these."""

    at_least: int
    broken: tuple[int, ...] = ()  # by index
    pieces: tuple[Piece, ...] = ()  # none if the model must find the turn


class _TooLongError(Exception):
    pass


def fewest_to_break(position: Position, key: Key) -> Breaking:
    """For the best outcome, which is that of the `key`."""
    if position.goal is not Goal.CARDS:
        return Breaking(0)
    search = _Search(position, key)
    for most in range(len(position.table) + 1):
        check_time()
        try:
            if search.succeeds_with(most):
                return Breaking(most, tuple(search.broken), tuple(search.pieces))
        except _TooLongError:
            return Breaking(most)
    return Breaking(0)


class _Search:
    """`shut` has a bit for each side of a meld that has a tail, and all for a broken meld.

    `ends` are the cards that could be laid off, and only guide the order.
    """

    def __init__(self, position: Position, key: Key) -> None:
        hand, table = position.hand, position.table
        self._hand = tally_of(hand)
        self._pieces = Pieces(hand + position.table_cards, table, position.rules)
        self._holders: dict[int, list[_Holder]] = defaultdict(list)  # by a card's guard
        for at, (meld, ends) in enumerate(zip(table, self._pieces.ends, strict=True)):
            holder = at, ALL_SIDES << SIDE_BITS * at, tally_of(meld.cards), ends
            for card in set(meld.cards):
                self._holders[guard_of(card)].append(holder)
        jokers = sorted((meld.jokers for meld in table), reverse=True)
        self._jokers_freed = [0, *accumulate(jokers)]  # at most, by breaking so many
        self._jokers = sum(jokers) + (self._hand & JOKERS)
        self._unlaid = Unlaid(position, key)
        self._failed: dict[tuple[int, int, Leaving], int] = {}  # with so many to break
        self._steps = 0
        self.broken: list[int] = []
        self.pieces: list[Piece] = []

    def succeeds_with(self, most: int) -> bool:
        return self._place(self._hand, 0, sum(self._pieces.ends), most, self._unlaid.at_first)

    def _place(self, loose: int, shut: int, ends: int, most: int, leaving: Leaving) -> bool:
        if loose <= JOKERS:
            return self._unlaid.may_end(leaving, loose)
        if self._failed.get((loose, shut, leaving), -1) >= most:
            return False
        self._steps += 1
        if self._steps > _EFFORT:
            raise _TooLongError
        card, pieces, left = self._hardest(loose, shut, ends, most, leaving)
        if left and self._place(loose - card, shut, ends, most, left):
            return True
        for piece in pieces:
            tally, side, _ = piece
            if not side & shut and self._lay(tally, loose, shut | side, ends, most, leaving):
                self.pieces.append(piece)
                return True
        self._failed[loose, shut, leaving] = most
        return False

    def _hardest(self, loose: int, shut: int, ends: int, most: int, leaving: Leaving) -> _Ways:
        """The card with the fewest ways."""
        fewest, hard = math.inf, hard_to_place(loose, self._pieces.corner, ends)
        jokers = loose & JOKERS
        if most:
            jokers = min(self._jokers, jokers + self._jokers_freed[most])
        while hard and fewest > 1:
            hard -= (card := hard & -hard)
            pieces = self._pieces[card + jokers]
            if not most:
                pieces = fitting(pieces, loose, shut)
            left = self._unlaid.after(card, leaving) if leaving[1] else None
            if (count := len(pieces) + (left is not None)) < fewest:
                fewest, ways = count, (card, pieces, left)
        return ways

    def _lay(
        self, piece: int, loose: int, shut: int, ends: int, most: int, leaving: Leaving
    ) -> bool:
        """First it breaks melds for the cards that the piece lacks.

        The last meld that may break must give all of them, so with none to break none is lacking.
        """
        rest = (loose | GUARDS) - piece
        if not (lacking := ~rest & GUARDS):
            return self._place(loose - piece, shut, ends, most, leaving)
        for at, sides, cards, its_ends in self._holders[lacking.bit_length()]:
            is_of_use = not sides & shut and (most > 1 or not ~(rest + cards) & GUARDS)
            if is_of_use and self._lay(
                piece, loose + cards, shut | sides, ends - its_ends, most - 1, leaving
            ):
                self.broken.append(at)
                return True
        return False
