"""Shows how an out would help, by the melds of a turn that the referee has accepted."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

from solver.advice.layings import best_of, for_showing
from solver.advice.reasons.facts import After, Kind
from solver.advice.reasons.places import melds_with
from solver.analysis.outs import after_drawing, fullest_turn
from solver.cards import JOKER, Card, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.rules.choices import Goal, Reach
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.referee import key_of
from solver.rules.turn import Turn
from solver.search.discards import thirds_with
from solver.search.lay_offs import lay_offs
from solver.words.message import Message, paragraph

FEW_MELDS, _MOST_MELDS = 4, 7  # to name in passing, and for a whole turn
_MOST_TRIES = 6
_SHOWN = (Kind.ENDING_OUTS, Kind.ENDING_DRAWS, Kind.OPENING_OUTS)


def an_example(kind: Kind, after: After, outs: Cards) -> Message | None:
    """Of going out or of opening, with the out whose use is hardest to see."""
    position = after.position

    def plainness(out: Card) -> tuple[bool, ...]:
        places = lay_offs(out, position.table, position.rules, Reach.LAY_OFFS)
        return out == JOKER, bool(melds_with(out, position)), bool(places)

    if kind not in _SHOWN or position.rules.melds_in_hand or not outs:
        return None
    out = min(outs, key=plainness)
    shown = (out,) if position.rules.has_pile else (out, *after.stuck)
    way = the_best_turn(after_drawing(position, out), *shown, only_opens=kind is Kind.OPENING_OUTS)
    return way and paragraph(Message("example-drawing", out=out), way)


def the_best_turn(drawn: Position, *cards: Card, only_opens: bool = False) -> Message | None:
    """Of many melds, only those with these cards are named."""
    if not (turn := _fullest_for_showing(drawn)):
        return None
    opening = Message("example-opening", melds=turn.opening) if turn.opening else None
    if only_opens:
        return opening
    melds, thrown = melds_beyond_the_opening(drawn, turn), not turn.kept(drawn) and turn.discard
    own = _holding(cards, melds) * (len(melds) > _MOST_MELDS)
    return paragraph(
        opening,
        Message("example-making", way=way_of(drawn, turn), melds=own or melds) if melds else None,
        Message("example-and-the-rest") if own and not turn.kept(drawn) else None,
        Message("example-throwing", card=thrown) if thrown else None,
    )


def _fullest_for_showing(drawn: Position) -> Turn | None:
    """If it is proven in time, and lays anything."""
    with suppress(OutOfTimeError):
        check_time()
        best = for_showing(replace(drawn, goal=Goal.CARDS), drawn.reach)
        return best.turn if best.optimal and best.turn.laid(drawn) else None
    return None


def _holding(cards: Sequence[Card], melds: Sequence[Meld]) -> list[Meld]:
    return [it for it in melds if not set(cards).isdisjoint(it.cards)]


def melds_beyond_the_opening(position: Position, turn: Turn) -> list[Meld]:
    return list((Counter(turn.new_melds(position)) - Counter(turn.opening)).elements())


def way_of(position: Position, turn: Turn, beyond: Turn | None = None) -> str:
    """How the turn uses the table, or uses it more than another does."""
    if key_of(position, turn).broken <= (key_of(position, beyond).broken if beyond else 0):
        return "plain"
    return "robbing" if position.rules.rearranges else "joker"


def a_way_to_free_one(after: After, outs: Cards) -> Message | None:
    """If it can be, for a card that no turn lays now. If they are few, all melds are named."""
    at, found = after.at_liberty, list[tuple[int, Message]]()
    with suppress(OutOfTimeError):
        laid = without(at.hand, after.stuck)  # a meld for the twin of such a card shows no gain
        stuck = after.homeless or sorted(set(after.stuck).difference(laid))
        for out, freed in islice(_pairs_of(outs, stuck, at), _MOST_TRIES):
            drawn = after_drawing(at, out)
            if melds := _melds_for(drawn, out, freed, after.to_free_one):
                later = after.before.must_open
                example = Message("example-freeing", out=out, freed=freed, melds=melds, later=later)
                found.append((len(melds), example))
            if len(melds) == 1:
                break
        return min(found, key=lambda it: it[0])[1] if found else _a_part_of_a_way(after, outs)
    return None


def _a_part_of_a_way(after: After, outs: Cards) -> Message | None:
    """Where too much must move to name it all: the melds of the out and of the cards it frees."""
    out = next((it for it in outs if it != JOKER), JOKER)
    drawn = after_drawing(after.at_liberty, out)
    turn = _fullest_for_showing(drawn)
    if not turn or not 0 < len(left := sorted(turn.unlaid(drawn))) < len(after.stuck):
        return None
    melds = _holding((out, *without(after.stuck, left)), turn.new_melds(drawn))
    later = after.before.must_open
    return Message("example-freeing-in-part", out=out, melds=melds, left=left, later=later)


def _pairs_of(outs: Cards, stuck: Sequence[Card], at: Position) -> list[tuple[Card, Card]]:
    """First those whose third card is in the hand."""
    thirds = {it: thirds_with(*it, at.rules) for it in product(outs, stuck) if it[0] not in at.hand}
    return sorted(filter(thirds.get, thirds), key=lambda it: set(at.hand).isdisjoint(thirds[it]))


def _melds_for(drawn: Position, out: Card, freed: Card, to_lay: int) -> list[Meld]:
    """Of the tidiest turn that lays the two, if so many cards can then be laid in all."""
    check_time()
    third = [it for it in thirds_with(out, freed, drawn.rules) if it in drawn.hand][:1]
    turn = best_of(drawn, (out, freed, *third), for_showing)
    if not turn or freed not in turn.laid(drawn) or len(melds := turn.new_melds(drawn)) > FEW_MELDS:
        return []
    own = next(it for it in melds if freed in it.cards)
    rest = replace(turn.leaves(drawn), table=tuple(it for it in turn.table if it is not own))
    more = to_lay - len(turn.laid(drawn))
    return melds if more <= 0 or fullest_turn(rest, more) else []
