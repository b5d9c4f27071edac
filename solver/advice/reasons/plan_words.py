"""What a reason says first about laying cards or holding them back."""

from collections.abc import Iterator

from solver.advice.reasons.facts import Kind, Reason
from solver.advice.reasons.naming import melds_only_in
from solver.cards import without
from solver.notation.others import Style
from solver.playouts.outlook import outlook_of
from solver.playouts.styles import THREAT
from solver.rules.melds import MIN_MELD
from solver.words.message import Message

NEARLY_EMPTY = 8  # cards in the stock
_LITTLE = 3  # in gravity


def on_the_plan(reason: Reason) -> Iterator[Message]:
    """A deal is won by the cards that cannot be laid yet, and not by those that can."""
    position, rival = reason.position, reason.rival.option
    if position.upcard or position.rules.melds_in_hand or not reason.sides[0].position.hand:
        return
    if reason.waits:
        yield from _on_holding_back(reason)
    elif rival.draws(position):
        yield from _on_laying_and_not_drawing(reason)
    if not reason.waits and _presses_a_hoarder(reason):
        yield Message("reason-presses", cards=len(reason.sides[0].position.hand))


def _on_holding_back(reason: Reason) -> Iterator[Message]:
    position, better = reason.position, reason.better.option
    if (reason.outs and position.rules.has_pile) or reason.cites(Kind.ENDING_OUTS):
        return  # they say how near the end is
    thrown = [better.turn.discard] if better.turn and better.turn.discard else []
    if left := without(reason.stuck, thrown):
        later = position.must_open and not position.rules.play_on
        yield Message("reason-stuck", left=left, later=later)
    outlook = outlook_of(position)
    if left and not outlook.is_a_race and outlook.stock > NEARLY_EMPTY:
        spares_draws = not position.rules.has_pile and not position.must_open
        yield Message("reason-can-wait", spares_draws=spares_draws)


def _on_laying_and_not_drawing(reason: Reason) -> Iterator[Message]:
    position, left = reason.position, reason.stuck
    if position.must_open and not position.rules.play_on:
        yield Message("reason-opens-the-table")
    elif left:
        melds = melds_only_in(position, reason.better.option, reason.rival.option)
        yield Message("reason-no-more-stuck", melds=[] if melds[2:] else melds, left=left)


def a_fine_point(reason: Reason) -> Iterator[Message]:
    """No count tells a small lay from a draw, and little depends on it."""
    position, (ours, theirs) = reason.position, reason.sides
    if position.rules.has_pile or ours.draws == theirs.draws or not reason.stuck:
        return
    laid = max(len(side.option.laid(position)) for side in reason.sides)
    if reason.rival.gravity <= _LITTLE and (position.must_open or laid <= MIN_MELD):
        yield Message("reason-fine-point", opens=position.must_open)


def _presses_a_hoarder(reason: Reason) -> bool:
    """The playouts expect a patient player to lay as soon as an opened hand is so short."""
    ours, theirs = (len(side.position.hand) + side.draws for side in reason.sides)
    is_holding_back = (
        it.cards > reason.position.rules.hand_size and it.opened and it.style is not Style.EAGER
        for it in outlook_of(reason.position).opponents
    )
    return 0 < ours <= THREAT < theirs and any(is_holding_back)
