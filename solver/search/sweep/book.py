"""What the sweep knows of a table's rules: for each card, the melds that are worth trying."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Annotated

import numpy

from solver.cards import ACE, JOKER, KING, Card
from solver.compiling.jit import blank
from solver.rules.melds import MIN_MELD, Meld, as_it_lies
from solver.rules.ruleset import Rules
from solver.search.sweep.pools import BITS, EACH_SUIT
from solver.search.thrifty import thrifty_melds

_MOST_ENTRIES = 38_000  # six jokers round the corner need nearly all


class Entry:
    cards: int  # the natural ones
    jokers: int
    points: int  # that are lost by laying it
    number: int  # in `melds_for`


class Book:
    corner: int  # the cards that may follow the king
    points: Annotated[list[int], BITS]  # that are lost by leaving each card
    start: Annotated[list[int], BITS + 1]  # where a card's entries begin, the fewest jokers first
    entries: Annotated[list[Entry], _MOST_ENTRIES]


@lru_cache(maxsize=16)
def book_for(rules: Rules) -> Book:
    """A card that is left costs its penalty."""
    return _book(rules, lambda card: rules.penalty([card]), lambda meld: 0)


@lru_cache(maxsize=16)
def opening_book_for(rules: Rules) -> Book:
    """Each card costs what it falls short of its top value, so the richest melds cost least."""
    top = top_values(rules)
    return _book(rules, top.__getitem__, lambda it: sum(top[c] for c in it.cards) - it.worth(rules))


@lru_cache(maxsize=16)
def top_values(rules: Rules) -> dict[Card, int]:
    """No card is worth more than in a set, and a joker no more than the best card."""
    values = {card: Meld((card,)).value for card in rules.pack() if card != JOKER}
    return values | {JOKER: max(values.values()) * rules.joker_counts}


@lru_cache(maxsize=16)
def melds_for(rules: Rules) -> list[Meld]:
    """Those of the book. They are the referee's own readings, which it then finds at once."""
    melds = thrifty_melds(rules.suits, rules.jokers, rules.joker_limit, rules.top_place)
    return [as_it_lies(meld.codes, rules) or meld for meld in melds]


def _book(rules: Rules, leaving: Callable[[Card], int], laying: Callable[[Meld], int]) -> Book:
    book = blank(Book)
    past_the_king = min(rules.top_place - KING, MIN_MELD - 1)
    book.corner = EACH_SUIT * ((1 << past_the_king) - 1 << ACE)
    for card in rules.pack().keys() - {JOKER}:
        book.points[card % BITS] = leaving(card)
    entries = numpy.asarray(book.entries)
    rows = [
        (meld.naturals >> BITS * rules.tiles, meld.jokers, laying(meld), number)
        for number, meld in enumerate(melds_for(rules))
    ]
    melds = numpy.array(rows, entries.dtype)
    by_card = [melds[melds["cards"] >> card & 1 == 1] for card in range(BITS)]
    book.start[1:] = list(accumulate(map(len, by_card)))
    entries[: book.start[BITS]] = numpy.concatenate(by_card)
    return book
