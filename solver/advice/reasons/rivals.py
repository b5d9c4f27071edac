"""Chooses what the advice is compared with: the plays that a person would think of first."""

from collections.abc import Sequence

from solver.advice.reasons.comparing import compare
from solver.advice.reasons.facts import After, Reason
from solver.cards import JOKER, without
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.search.candidates import Supply, whole_melds


def reasons_for(position: Position, estimates: Sequence[Estimate]) -> list[Reason]:
    """The first choice against its natural rivals: another plan, waiting, and another discard."""
    first, *others = estimates
    if first.option.plan is Plan.GO_OUT:
        return []
    alike = [it for it in others if After(position, first.option, it.option).differs_in_the_discard]
    unlike = [it for it in others if it not in alike]
    if first.option.plan is Plan.MOST:  # nobody would think of laying some other part instead
        plain = [it for it in unlike if it.option.plan in (Plan.NOTHING, Plan.KEEP_JOKER)]
        unlike = plain if plain or alike else unlike
    may_wait = position.must_open or not position.rules.has_pile
    waits = (it for it in unlike if it.option.plan is Plan.NOTHING and may_wait)
    rivals = (
        max(unlike, key=lambda it: _naturalness(position, first.option, it.option), default=None),
        next(waits, None),
    )
    reasons = [compare(position, first, rival) for rival in dict.fromkeys(rivals) if rival]
    alike.sort(key=lambda it: _temptation(position, it.option), reverse=True)
    for rival in alike:  # of two discards that are equal and look it, there is nothing to learn
        reason = compare(position, first, rival)
        if reason.facts or reason.outs or not rival.is_as_good or rival is alike[-1]:
            return [*reasons, reason]
    return reasons


def _naturalness(position: Position, first: Option, rival: Option) -> int:
    """The plain alternatives are to lay all and to lay nothing. Who opens, spares the jokers."""
    if first.turn and rival.turn and first.knocks != rival.knocks:
        return first.turn.discard == rival.turn.discard
    if first.plan is Plan.MOST:
        return rival.plan is Plan.NOTHING and position.must_open
    spares_jokers = position.must_open and not first.laid(position)
    return (rival.plan is Plan.MOST) - 2 * spares_jokers * rival.laid(position).count(JOKER)


def _temptation(position: Position, option: Option) -> tuple[bool, int]:
    """A player looks first at the heaviest card that is in no meld."""
    assert option.turn
    thrown = [option.turn.discard] if option.turn.discard else []
    held = position.hand if position.rules.melds_in_hand else option.turn.unlaid(position)
    melded = cards_of(whole_melds(Supply.of(without(held, [JOKER] * len(held))), position.rules))
    is_loose = all(it not in melded or held.count(it) > 1 for it in thrown)
    return is_loose, position.penalty(thrown)
