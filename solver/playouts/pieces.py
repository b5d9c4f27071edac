"""Every meld of up to five cards, whole or lacking one, as the quick player's table of pieces."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy
from numpy.typing import NDArray

from solver.cards import KING, RANKS
from solver.compiling.jit import blank
from solver.playouts.quick.nearness import Pieces
from solver.rules.melds import MAX_SET, MIN_MELD
from solver.search.sweep.pools import BITS

_LONGEST = 2 * MIN_MELD - 1  # a longer run is two pieces
_SUITS = range(MAX_SET)


@cache
def pieces_for(top_place: int) -> NDArray[numpy.void]:
    lacks: dict[int, int] = {}
    fits: dict[int, int] = {}
    for cards, more in _melds(top_place):
        whole = sum(cards)
        lacks[whole], fits[whole] = 0, fits.get(whole, 0) | more
    for cards, more in _melds(top_place):
        for card in cards:
            part = sum(cards) - card
            if lacks.get(part) != 0:
                lacks[part], fits[part] = lacks.get(part, 0) | card, fits.get(part, 0) | more
    by_card = numpy.repeat(numpy.asarray(blank(Pieces)), BITS)
    for piece in sorted(lacks, key=lambda it: (lacks[it] != 0, -it.bit_count())):
        row = by_card[(piece & -piece).bit_length() - 1]
        row["pieces"][row["count"]] = piece, lacks[piece], fits[piece]
        row["count"] += 1
    return by_card


def _melds(top_place: int) -> Iterator[tuple[list[int], int]]:
    """Each one's cards, and those that would lengthen it."""
    for rank in RANKS:
        for size in range(MIN_MELD, MAX_SET + 1):
            for suits in combinations(_SUITS, size):
                others = sum(_bit(suit, rank) for suit in _SUITS if suit not in suits)
                yield [_bit(suit, rank) for suit in suits], others
    for suit in _SUITS:
        for size in range(MIN_MELD, _LONGEST + 1):
            for low in range(1, min(KING, top_place - size + 1) + 1):
                ends = [place for place in (low - 1, low + size) if 1 <= place <= top_place]
                cards = [_bit(suit, place) for place in range(low, low + size)]
                yield cards, sum(_bit(suit, place) for place in ends)


def _bit(suit: int, place: int) -> int:
    return 1 << 16 * suit + (place - 1) % KING + 1
