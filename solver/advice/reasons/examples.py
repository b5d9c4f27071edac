"""Shows how an out would help, where that takes the table and is hard to see."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from solver.analysis.outs import after_drawing, fullest_turn
from solver.cards import JOKER, Card, Cards, without
from solver.deadline import OutOfTimeError
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position

_MOST_TRIES = 8


class Example(NamedTuple):
    out: Card
    freed: Card
    melds: list[Meld]  # of one legal turn: the one or two that hold those cards
    borrowed: Cards  # by those melds, from the table


def melds_that_free(position: Position, outs: Cards, stuck: Cards, to_lay: int) -> Example | None:
    """The plainest among the first few outs that the hand lacks, in turns that lay so many."""
    found: list[Example] = []
    with suppress(OutOfTimeError):
        for out in without(outs, [JOKER, *position.hand])[:_MOST_TRIES]:
            found += _examples(after_drawing(position, out), out, stuck, to_lay)
    return min(found, key=lambda it: (len(it.borrowed), len(it.melds)), default=None)


def _examples(drawn: Position, out: Card, stuck: Cards, to_lay: int) -> Iterator[Example]:
    turn = fullest_turn(drawn, to_lay)
    if not turn:
        return
    made = turn.new_melds(drawn)
    for freed in without(stuck, [*turn.unlaid(drawn), out]):
        for one, other in product(made, made):
            if out in one.cards and freed in other.cards:
                melds = list(dict.fromkeys((one, other)))
                yield Example(out, freed, melds, without(cards_of(melds), drawn.hand))
