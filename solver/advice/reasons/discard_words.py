"""What a reason says first about the two cards that might be thrown."""

from collections.abc import Iterator

from solver.advice.reasons.counts import is_a_spare, partners
from solver.advice.reasons.facts import After, Count, Reason
from solver.advice.reasons.places import melded_by, melds_with
from solver.cards import JOKER
from solver.search.discards import thirds_with
from solver.search.hand_splits import is_quick
from solver.words.message import Message


def on_the_discards(reason: Reason) -> Iterator[Message]:
    """Where no count tells the two apart, why it is one of those two."""
    ours, theirs = reason.sides
    if reason.is_cut_short or not ours.differs_in_the_discard or not is_quick(reason.position):
        return
    if reason.facts:
        yield from _on_a_melded_card(ours)
    elif (
        partners(ours)
        and partners(theirs)
        and thirds_with(ours.thrown, theirs.thrown, reason.position.rules)
    ):
        yield Message("reason-each-other", cards=sorted((ours.thrown, theirs.thrown)))
    elif all(partners(it) == Count(0) for it in reason.sides):
        yield Message("reason-two-loners")
    else:
        yield from filter(None, map(_why_it_can_go, reason.sides))


def _on_a_melded_card(after: After) -> Iterator[Message]:
    card, at = after.thrown, after.position
    natural = (it for it in melds_with(card, at) if not it.jokers and card not in at.hand)
    if (meld := next(natural, None)) and not melded_by(card, at):
        yield Message("reason-breaks-no-more", card=card, meld=meld)


def _why_it_can_go(after: After) -> Message | None:
    card = after.thrown
    if card == JOKER:
        return None
    if is_a_spare(after):
        return Message("reason-spare", card=card)
    if loose := partners(after):
        return Message("reason-loner", card=card, partners=loose.cards)
    return None if melded_by(card, after.position) else Message("reason-not-needed", card=card)
