"""What a reason says first about laying cards or holding them back."""

from collections.abc import Iterator

from solver.advice.figures import the_gap
from solver.advice.layings import with_a_loose_joker
from solver.advice.reasons.examples import FEW_MELDS, way_of
from solver.advice.reasons.facts import A_SMALL_GAP, Kind, Reason
from solver.advice.reasons.naming import melds_only_in, names_in, names_its_melds
from solver.advice.reasons.places import newly_fitting
from solver.cards import JOKER, without
from solver.notation.others import Style
from solver.playouts.outlook import outlook_of
from solver.playouts.styles import THREAT
from solver.rules.position import Position
from solver.search.discards import partners_of
from solver.words.message import Message

_FAR_FROM_OUT = 3  # stuck cards
_A_HOARD = 4  # cards more than were dealt


def on_the_plan(reason: Reason) -> Iterator[Message]:
    """A deal is won by the cards that cannot be laid yet, and not by those that can."""
    position, rival = reason.position, reason.rival.option
    if position.upcard or position.rules.melds_in_hand or not reason.sides[0].position.hand:
        return
    yield from _on_the_rivals_melds(reason)
    if reason.waits:
        yield from _on_holding_back(reason)
    elif rival.draws(position):
        yield from _on_laying_and_not_drawing(reason)
    if not reason.waits and _presses_a_hoarder(reason):
        yield Message("reason-presses", cards=len(reason.sides[0].position.hand))


def _counts_ways_out(reason: Reason) -> bool:
    return reason.cites(Kind.ENDING_OUTS) or bool(reason.outs and reason.position.rules.has_pile)


def _on_the_rivals_melds(reason: Reason) -> Iterator[Message]:
    """The advised turn is shown with its steps, but a rival that lays more is not."""
    position, better, rival = reason.position, reason.better.option, reason.rival.option
    if not (reason.waits and better.turn and rival.turn) or _counts_ways_out(reason):
        return
    way = way_of(position, rival.turn, beyond=better.turn)
    melds = melds_only_in(position, rival, better)
    if not names_its_melds(reason):
        melds = [it for it in melds if it not in rival.turn.opening]
        melds *= way != "plain" and len(melds) <= FEW_MELDS and not reason.cites(Kind.TABLE_CARDS)
    if melds:
        yield Message("reason-rival-makes", rival=names_in(reason)[1], way=way, melds=melds)


def _on_holding_back(reason: Reason) -> Iterator[Message]:
    position, better = reason.position, reason.better.option
    if _counts_ways_out(reason):
        return  # they say how near the end is
    thrown = [better.turn.discard] if better.turn and better.turn.discard else []
    if not (left := without(reason.stuck, thrown)):
        return
    later = position.must_open and not position.rules.play_on
    if position.rules.has_pile and not later:
        when = "after" if len(left) < len(reason.stuck) else "before" if thrown else "no"
        yield Message("reason-stuck", left=left, discard=when)
    elif count := len(reason.stuck) - len(thrown):  # many turns are as full, and leave other cards
        yield Message("reason-left-over", count=count, later=later)
        if not (later and better.laid(position)):  # it may open with one of them
            yield Message("reason-fullest-leaves", left=reason.stuck, later=later)
    outlook = outlook_of(position)
    has_time = not (outlook.is_a_race or outlook.is_running_out)
    has_a_lesson = reason.facts and not (later or _lays_a_part(reason) or is_a_fine_point(reason))
    if has_time and has_a_lesson:
        yield Message("reason-can-wait", hoards=not position.rules.has_pile)
    if better.draws(position) and not reason.cites(Kind.ENDING_DRAWS, Kind.FREEING_DRAWS):
        yield from _on_a_long_way_out(reason)


def _on_a_long_way_out(reason: Reason) -> Iterator[Message]:
    position = reason.position
    card = next(iter(reason.sides[0].homeless), reason.stuck[0])
    if not reason.is_cut_short and (
        partners := partners_of(card, position.unseen(), position.rules)
    ):
        yield Message("reason-needs-several", card=card, partners=partners)


def _lays_a_part(reason: Reason) -> bool:
    """And so spares a draw."""
    position = reason.position
    return bool(reason.better.option.laid(position)) and not position.rules.has_pile


def on_laying_a_part(reason: Reason) -> Iterator[Message]:
    position, turn = reason.position, reason.better.option.turn
    if not (turn and reason.waits and _lays_a_part(reason)) or position.stock == 0:
        return
    melds = turn.new_melds(position)
    named = melds if len(melds) <= FEW_MELDS else []
    yield Message("reason-a-part-is-enough", melds=named, opens=position.must_open)
    yield from _on_what_it_leaves_the_others(reason)
    if reason.as_good:
        yield Message("reason-less-would-do", cards=reason.as_good)
    if reason.drawing:
        yield Message("reason-or-draw", gap=the_gap(reason.drawing))


def _on_laying_and_not_drawing(reason: Reason) -> Iterator[Message]:
    position, stuck = reason.position, len(reason.stuck)
    if position.must_open and not position.rules.play_on:
        yield Message("reason-opens-the-table")
        if spent := reason.better.option.laid(position).count(JOKER):
            yield Message("reason-costs-jokers", spent=spent)
    elif stuck:
        melds = melds_only_in(position, reason.better.option, reason.rival.option)
        yield Message("reason-no-more-stuck", melds=melds * (len(melds) <= FEW_MELDS), stuck=stuck)
        yield from _on_what_it_leaves_the_others(reason)
        yield from on_the_last_draws(position)


def _on_what_it_leaves_the_others(reason: Reason) -> Iterator[Message]:
    """A small lay is harmless unless it frees a joker or opens a place."""
    before, after, rules = reason.position.table, reason.sides[0].table, reason.position.rules
    was, loose = (with_a_loose_joker(it, rules) for it in (before, after))
    if freed := [it for it in loose if it not in was]:
        yield Message("reason-loose-joker", meld=freed[0])
    elif was and not loose:
        yield Message("reason-takes-the-joker", meld=was[0])
    elif not (reason.cites(Kind.FITS) or newly_fitting(reason.position, before, after)):
        yield Message("reason-opens-nothing")


def on_the_last_draws(position: Position) -> Iterator[Message]:
    if not position.rules.has_pile and (outlook := outlook_of(position)).is_running_out:
        yield Message("reason-nearly-empty", stock=outlook.stock)


def is_a_fine_point(reason: Reason) -> bool:
    """With no pile and the end far off, no count tells how much to lay, and little is lost."""
    position, (ours, theirs) = reason.position, reason.sides
    lays_less = ours.draws != theirs.draws or reason.waits
    if position.rules.has_pile or not lays_less or len(reason.stuck) < _FAR_FROM_OUT:
        return False
    is_explained = reason.cites(Kind.ENDING_DRAWS, Kind.POINTS, Kind.JOKER_SWAPS)
    return reason.rival.gravity <= A_SMALL_GAP and not is_explained


def _presses_a_hoarder(reason: Reason) -> bool:
    """The playouts expect a patient player to lay as soon as an opened hand is so short."""
    ours, theirs = (len(side.position.hand) + side.draws for side in reason.sides)
    return 0 < ours <= THREAT < theirs and largest_hoard(reason.position) > 0


def largest_hoard(position: Position) -> int:
    """The cards of an opponent who has opened and yet holds well over what was dealt, or 0."""
    hands = (
        it.cards
        for it in outlook_of(position).opponents
        if it.cards >= position.rules.hand_size + _A_HOARD
        and it.opened
        and it.style is not Style.EAGER
    )
    return max(hands, default=0)
