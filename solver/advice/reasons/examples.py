"""Shows how an out would help, by the melds of a turn that the referee has accepted."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from solver.advice.layings import for_showing
from solver.advice.reasons.facts import After, Kind
from solver.advice.reasons.outs import melds_with
from solver.analysis.outs import after_drawing, fullest_turn
from solver.cards import JOKER, Card, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.rules.choices import Goal, Reach
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.referee import key_of
from solver.rules.turn import Turn
from solver.search.candidates import Supply, whole_melds
from solver.search.lay_offs import lay_offs
from solver.words.message import Message, paragraph

_MOST_TRIES, _MOST_MELDS = 8, 7
_SHOWN = (Kind.ENDING_OUTS, Kind.ENDING_DRAWS, Kind.OPENING_OUTS)


class _Example(NamedTuple):
    out: Card
    freed: Card
    melds: list[Meld]  # the one or two that hold those cards
    borrowed: Cards  # by those melds, from the table


def an_example(kind: Kind, position: Position, outs: Cards) -> Message | None:
    """Of going out or of opening, with the out whose use is hardest to see."""

    def plainness(out: Card) -> tuple[bool, ...]:
        places = lay_offs(out, position.table, position.rules, Reach.LAY_OFFS)
        return out == JOKER, bool(melds_with(out, position)), bool(places)

    if kind not in _SHOWN or position.rules.melds_in_hand or not outs:
        return None
    out = min(outs, key=plainness)
    way = the_best_turn(after_drawing(position, out), out, only_opens=kind is Kind.OPENING_OUTS)
    return way and paragraph(Message("example-drawing", out=out), way)


def the_best_turn(drawn: Position, card: Card, *, only_opens: bool = False) -> Message | None:
    """Of many melds, only the one with that card is named."""
    try:
        check_time()
        best = for_showing(replace(drawn, goal=Goal.CARDS), drawn.reach)
    except OutOfTimeError:
        return None
    turn = best.turn
    if not best.optimal or not turn.laid(drawn):
        return None
    opening = Message("example-opening", melds=turn.opening) if turn.opening else None
    if only_opens:
        return opening
    melds, thrown = melds_beyond_the_opening(drawn, turn), not turn.kept(drawn) and turn.discard
    own = [it for it in melds if card in it.cards][:1] * (len(melds) > _MOST_MELDS)
    return paragraph(
        opening,
        Message("example-making", way=way_of(drawn, turn), melds=own or melds) if melds else None,
        Message("example-and-the-rest") if own else None,
        Message("example-throwing", card=thrown) if thrown else None,
    )


def melds_beyond_the_opening(position: Position, turn: Turn) -> list[Meld]:
    return list((Counter(turn.new_melds(position)) - Counter(turn.opening)).elements())


def way_of(position: Position, turn: Turn) -> str:
    """How the turn uses the table."""
    if not key_of(position, turn).broken:
        return "plain"
    return "robbing" if position.rules.rearranges else "joker"


def a_way_to_free_one(after: After, outs: Cards) -> Message | None:
    """The plainest among the first few outs that the hand lacks."""
    at, found = after.at_liberty, list[_Example]()
    with suppress(OutOfTimeError):
        for out in without(outs, [JOKER, *at.hand])[:_MOST_TRIES]:
            found += _examples(after_drawing(at, out), out, after.stuck, after.to_free_one)
    melded = cards_of(whole_melds(Supply.of(at.hand), at.rules))

    def difficulty(it: _Example) -> tuple[bool, int, int]:
        return it.freed in melded, len(it.borrowed), len(it.melds)

    best = min(found, key=difficulty, default=None)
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
