"""Chooses what the advice is compared with: the plays that a person would think of first."""

from collections.abc import Sequence

from solver.advice.reasons.comparing import compare
from solver.advice.reasons.facts import After, Reason
from solver.cards import JOKER, Cards, without
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import partners_of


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
    parts_a_pair = not _is_alone(position, first.option)
    alike.sort(key=lambda it: _temptation(position, it.option, parts_a_pair), reverse=True)
    compared = []
    for rival in alike:  # there is most to learn where a count tells the two apart
        compared.append(compare(position, first, rival))
        if compared[-1].facts or compared[-1].is_cut_short:
            return [*reasons, compared[-1]]
    return reasons + compared[:1]


def _naturalness(position: Position, first: Option, rival: Option) -> int:
    """The plain alternatives are to lay all and to lay nothing. Who opens, spares the jokers."""
    if first.turn and rival.turn and first.knocks != rival.knocks:
        return first.turn.discard == rival.turn.discard
    if first.plan is Plan.MOST:
        return rival.plan is Plan.NOTHING and position.must_open
    spares_jokers = position.must_open and not first.laid(position)
    return (rival.plan is Plan.MOST) - 2 * spares_jokers * rival.laid(position).count(JOKER)


def _temptation(position: Position, option: Option, parts_a_pair: bool) -> tuple[bool, bool, int]:
    """A player looks first at the heaviest card in no meld, and at a lone one before a pair."""
    thrown, held = _thrown_from(position, option)
    melded = cards_of(whole_melds(Supply.of(without(held, [JOKER] * len(held))), position.rules))
    is_loose = all(it not in melded or held.count(it) > 1 for it in thrown)
    return is_loose, parts_a_pair and _is_alone(position, option), position.penalty(thrown)


def _is_alone(position: Position, option: Option) -> bool:
    """Whether the discard is a second copy, or has no partner in the hand."""
    thrown, held = _thrown_from(position, option)
    return all(held.count(it) > 1 or not partners_of(it, held, position.rules) for it in thrown)


def _thrown_from(position: Position, option: Option) -> tuple[Cards, Cards]:
    turn = option.turn
    if not turn or not turn.discard:
        return (), ()
    return (turn.discard,), position.hand if position.rules.melds_in_hand else turn.unlaid(position)
