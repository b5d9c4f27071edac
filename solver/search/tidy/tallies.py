"""Cards as one number, a tally: each card has four bits, of which three count its copies.

Tallies add and subtract as numbers do. With the `GUARDS` set, the fourth bits, a subtraction
clears the guard of each card of which there are too few.
"""

from collections.abc import Iterable

from solver.cards import JOKER, KING, NATURALS, RANKS, SUITS, TILES, Card

_RANK, _SUIT = 4, 64  # bits
_EACH_SUIT = sum(1 << _SUIT * suit for suit in SUITS)
_ONE_OF_EACH = _EACH_SUIT * sum(1 << _RANK * rank for rank in RANKS)
_ROUND = _RANK * KING

ONE = {card: 1 << _RANK * (card % 64) for card in (*NATURALS, *TILES)} | {JOKER: 1}
JOKERS = 7  # their count, in the place of a rank 0
GUARDS = (_ONE_OF_EACH | ONE[JOKER]) << 3


def tally_of(cards: Iterable[Card]) -> int:
    return sum(map(ONE.__getitem__, cards))


def present(tally: int) -> int:
    """One copy of each natural card."""
    return (tally | tally >> 1 | tally >> 2) & _ONE_OF_EACH


def suit_of(one: int) -> int:
    """Of the tally of one natural card."""
    return one.bit_length() // _SUIT


def guard_of(card: Card) -> int:
    """As `bit_length` names it."""
    return (ONE[card] << 3).bit_length()


def hard_to_place(tally: int, corner: int, ends: int) -> int:
    """The cards that are in no meld of three natural cards, nor at or beside one of the `ends`.

    If there is none, any one card. The `corner` cards may follow the king.
    """
    cards = present(tally)
    places = cards | (cards & corner) << _ROUND
    starts = places & places >> _RANK & places >> 2 * _RANK
    runs = starts | starts << _RANK | starts << 2 * _RANK
    twice_over = cards | cards << 4 * _SUIT
    one, two, three = twice_over >> _SUIT, twice_over >> 2 * _SUIT, twice_over >> 3 * _SUIT
    sets = one & (two | three) | two & three
    ends = present(ends) & cards
    easy = runs | runs >> _ROUND & corner | sets | ends | ends << _RANK | ends >> _RANK
    return cards & ~easy or cards & -cards
