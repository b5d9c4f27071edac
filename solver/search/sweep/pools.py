"""Cards as bits. A word has 16 bits a suit, and a card's bit is its number, for a tile less 64."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.cards import JOKER, KING
from solver.compiling.jit import compiled, count_bits, zeros_above, zeros_below

BITS = 64
_JOKER = int(JOKER)
ONE_SUIT = 0xFFFF
EACH_SUIT = 0x0001_0001_0001_0001  # times a word of ranks, those ranks in all four suits
ALL_CARDS = 0x3FFE * EACH_SUIT


class Pool(NamedTuple):
    """Some cards: those that are there at least once, twice and three times."""

    once: int
    twice: int
    thrice: int
    jokers: int


@compiled
def pool_of(cards: Sequence[int]) -> Pool:
    """Python calls this too. Compiled code is given the cards as bytes."""
    once = twice = thrice = jokers = 0
    for card in cards:
        bit = (card != _JOKER) << card % BITS
        once, twice, thrice = once | bit, twice | once & bit, thrice | twice & bit
        jokers += card == _JOKER
    return Pool(once, twice, thrice, jokers)


@compiled
def held(place: Pool) -> Pool:
    """A copy of a record's pool, which stays as it is when the record changes."""
    return Pool(place.once, place.twice, place.thrice, place.jokers)


@compiled
def put(place: Any, pool: Pool) -> None:
    """Into a record's pool."""
    place.once, place.twice, place.thrice = pool.once, pool.twice, pool.thrice
    place.jokers = pool.jokers


@compiled
def size_of(pool: Pool) -> int:
    return count_bits(pool.once) + count_bits(pool.twice) + count_bits(pool.thrice) + pool.jokers


@compiled
def slot_of(pool: Pool, bits: int) -> int:
    """A hash. Two pools may share a slot, and then what was kept for the older one is lost."""
    mixed = pool.once * 0x1E3779B97F4A7C15 + pool.twice * 0x42B2AE3D27D4EB4F
    mixed += pool.thrice * 0x165667B19E3779F9 + pool.jokers * 0x27D4EB2F165667C5
    return mixed >> 63 - bits & (1 << bits) - 1


@compiled
def less(pool: Pool, cards: int, jokers: int) -> Pool:
    """With one copy of each of these cards taken out."""
    return Pool(
        pool.once & ~cards | pool.twice & cards,
        pool.twice & ~cards | pool.thrice & cards,
        pool.thrice & ~cards,
        pool.jokers - jokers,
    )


@compiled
def less_all_copies(pool: Pool, cards: int) -> Pool:
    return Pool(pool.once & ~cards, pool.twice & ~cards, pool.thrice & ~cards, pool.jokers)


@compiled
def apart_from(pool: Pool, other: Pool) -> Pool:
    """Less all of the other's cards that it has."""
    rest = less(pool, other.once, min(pool.jokers, other.jokers))
    return less(less(rest, other.twice, 0), other.thrice, 0)


@compiled
def without_jokers(pool: Pool) -> Pool:
    return Pool(pool.once, pool.twice, pool.thrice, 0)


@compiled
def together(one: Pool, other: Pool) -> Pool:
    return Pool(
        one.once | other.once,
        one.twice | other.twice | one.once & other.once,
        one.thrice | other.thrice | one.twice & other.once | one.once & other.twice,
        one.jokers + other.jokers,
    )


@compiled
def beyond(pool: Pool, other: Pool) -> int:
    """The cards of which the pool has more copies than the other."""
    return pool.once & ~other.once | pool.twice & ~other.twice | pool.thrice & ~other.thrice


@compiled
def by_suit(cards: int) -> tuple[int, int, int, int]:
    return cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48 & ONE_SUIT


@compiled
def ranks_of(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT


@compiled
def lowest_card(cards: int) -> int:
    return zeros_below(cards & EACH_SUIT << zeros_below(ranks_of(cards)))


@compiled
def highest_card(cards: int) -> int:
    return zeros_below(cards & EACH_SUIT << BITS - 1 - zeros_above(ranks_of(cards)))


@compiled
def as_places(cards: int, corner: int) -> int:
    """The `corner` cards may follow the king, and get a second bit there."""
    return cards | (cards & corner) << KING


@compiled
def as_cards(places: int, corner: int) -> int:
    return places & ALL_CARDS | places >> KING & corner


@compiled
def in_runs(cards: int, corner: int) -> int:
    """Those of the cards that are in a run of three, with no joker."""
    places = as_places(cards, corner)
    starts = places & places >> 1 & places >> 2 & ALL_CARDS
    return as_cards(starts | starts << 1 | starts << 2, corner)


@compiled
def in_sets(cards: int) -> int:
    spades, hearts, diamonds, clubs = by_suit(cards)
    thrice = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    return cards & thrice * EACH_SUIT


@compiled
def paired_ranks(cards: int) -> int:
    spades, hearts, diamonds, clubs = by_suit(cards)
    return spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)


@compiled
def in_pairs(cards: int, corner: int) -> int:
    """Those of the cards that one joker could make a meld of."""
    places = as_places(cards, corner)
    near = cards << 1 | cards << 2 | (places >> 1 | places >> 2) & ALL_CARDS
    return cards & (paired_ranks(cards) * EACH_SUIT | as_cards(near, corner))
