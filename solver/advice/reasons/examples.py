"""Shows how an out would help, by the melds of a turn that the referee has accepted."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from solver.advice.layings import for_showing
from solver.advice.reasons.facts import After
from solver.advice.reasons.outs import melds_with
from solver.analysis.outs import after_drawing, fullest_turn
from solver.cards import JOKER, Card, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.rules.choices import Reach
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.search.lay_offs import lay_offs
from solver.words.message import Message, paragraph

_MOST_TRIES, _MOST_MELDS = 8, 7


class _Example(NamedTuple):
    out: Card
    freed: Card
    melds: list[Meld]  # the one or two that hold those cards
    borrowed: Cards  # by those melds, from the table


def a_way_out(position: Position, outs: Cards) -> Message | None:
    """With the out whose use is hardest to see."""

    def plainness(out: Card) -> tuple[bool, ...]:
        places = lay_offs(out, position.table, position.rules, Reach.LAY_OFFS)
        return out == JOKER, bool(melds_with(out, position)), bool(places)

    if position.rules.melds_in_hand or not outs:
        return None
    out = min(outs, key=plainness)
    way = the_way_out(after_drawing(position, out), out)
    return way and paragraph(Message("example-drawing", out=out), way)


def the_way_out(drawn: Position, out: Card) -> Message | None:
    """Of many melds, only the one with that card is named."""
    try:
        check_time()
        best = for_showing(drawn, drawn.reach)
    except OutOfTimeError:
        return None
    turn, thrown = best.turn, best.turn.discard
    melds = [*(Counter(turn.new_melds(drawn)) - Counter(turn.opening)).elements()]
    if turn.kept(drawn):
        return None
    own = [it for it in melds if out in it.cards][:1]
    is_a_part = bool(own) and len(melds) > _MOST_MELDS
    way = "plain" if not best.key.broken else "robbing" if drawn.rules.rearranges else "joker"
    return paragraph(
        Message("example-opening", melds=turn.opening) if turn.opening else None,
        Message("example-making", way=way, melds=own if is_a_part else melds) if melds else None,
        Message("example-and-the-rest") if is_a_part else None,
        Message("example-throwing", card=thrown) if thrown else None,
    )


def a_way_to_free_one(after: After, outs: Cards) -> Message | None:
    """The plainest among the first few outs that the hand lacks."""
    at, found = after.at_liberty, list[_Example]()
    with suppress(OutOfTimeError):
        for out in without(outs, [JOKER, *at.hand])[:_MOST_TRIES]:
            found += _examples(after_drawing(at, out), out, after.stuck, after.to_free_one)
    best = min(found, key=lambda it: (len(it.borrowed), len(it.melds)), default=None)
    return best and Message("example-freeing", **best._asdict())


def _examples(drawn: Position, out: Card, stuck: Cards, to_lay: int) -> Iterator[_Example]:
    turn = fullest_turn(drawn, to_lay)
    if not turn:
        return
    made = turn.new_melds(drawn)
    for freed in without(stuck, [*turn.unlaid(drawn), out]):
        for one, other in product(made, made):
            if out in one.cards and freed in other.cards:
                melds = list(dict.fromkeys((one, other)))
                yield _Example(out, freed, melds, without(cards_of(melds), drawn.hand))
