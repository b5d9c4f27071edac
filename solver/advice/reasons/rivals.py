"""Chooses what the advice is compared with: the plays that a person would think of first."""

from collections.abc import Sequence

from solver.advice.reasons.comparing import compare
from solver.advice.reasons.facts import A_SMALL_GAP, A_TINY_GAP, After, Kind, Reason
from solver.cards import JOKER, Cards, without
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import partners_of

_MUCH_LIGHTER = 3  # in deadwood; nobody would throw such a card instead


def reasons_for(position: Position, estimates: Sequence[Estimate]) -> list[Reason]:
    """The first choice against its natural rivals: another plan, waiting, and another discard."""
    first, *others = estimates
    if first.option.plan is Plan.GO_OUT:
        return []
    if out := next((it for it in others if it.option.plan is Plan.GO_OUT), None):
        return [compare(position, first, out)]
    alike = [it for it in others if After(position, first.option, it.option).differs_in_the_discard]
    unlike = [it for it in others if it not in alike]
    if first.option.plan is Plan.MOST:  # nobody would think of laying some other part instead
        plain = [it for it in unlike if it.option.plan in (Plan.NOTHING, Plan.KEEP_JOKER)]
        unlike = plain if plain or alike else unlike
    may_wait = position.must_open or not position.rules.has_pile
    least = 0 if position.rules.has_pile else 2 * A_SMALL_GAP  # see `is_a_fine_point`
    waiting = next((it for it in unlike if it.option.plan is Plan.NOTHING and may_wait), None)
    rivals = (
        max(unlike, key=lambda it: _naturalness(position, first.option, it.option), default=None),
        waiting if waiting and waiting.gravity >= least else None,
    )
    reasons = [compare(position, first, rival) for rival in dict.fromkeys(rivals) if rival]
    if not position.rules.has_pile:
        less, drawing = _less_to_lay(position, estimates), None if waiting in rivals else waiting
        reasons = [it._replace(as_good=less, drawing=drawing) for it in reasons]
    return [*reasons, _for_the_discard(position, first, alike)] if alike else reasons


def _for_the_discard(position: Position, first: Estimate, others: Sequence[Estimate]) -> Reason:
    """Of two discards that are equal and look it there is little to learn, so a third is taken."""
    tempting = max(others, key=lambda it: _temptation(position, first.option, it.option))
    reason = compare(position, first, tempting)
    is_a_tie = tempting.is_as_good or tempting.gravity <= A_TINY_GAP
    if reason.facts or reason.is_cut_short or not is_a_tie:
        return reason
    thirds = (compare(position, first, it) for it in others if it is not tempting)
    # If the tempting card is the heavier, points would speak for that one.
    third = next(
        (it for it in thirds if it.facts and not (reason.risk and it.cites(Kind.POINTS))), None
    )
    return third._replace(as_good=_thrown_from(position, tempting.option)[0]) if third else reason


def _less_to_lay(position: Position, estimates: Sequence[Estimate]) -> Cards:
    """The fewest cards of a choice that lays some, and is nearly as good as the first."""
    first, *others = (it.option.laid(position) for it in estimates if it.gravity <= A_SMALL_GAP)
    return min(
        (it for it in others if it and it != first and not without(it, first)), key=len, default=()
    )


def _naturalness(position: Position, first: Option, rival: Option) -> int:
    """The plain alternatives are to lay all and to lay nothing.

    Who opens, spares the jokers. Where that ends the turn, the best opening is the natural one.
    """
    if first.plan is Plan.MOST:
        return rival.plan is Plan.NOTHING and position.must_open
    spares_jokers = position.must_open and not first.laid(position)
    lays_all = rival.plan is Plan.MOST and (position.rules.play_on or not spares_jokers)
    return lays_all - 2 * spares_jokers * rival.laid(position).count(JOKER)


def _temptation(position: Position, first: Option, rival: Option) -> tuple[bool, bool, int]:
    """A player looks first at the heaviest card in no meld, and at a lone one before a pair."""
    (thrown, held), own = _thrown_from(position, rival), _thrown_from(position, first)[0]
    melded = cards_of(whole_melds(Supply.of(without(held, [JOKER] * len(held))), position.rules))
    is_loose = all(it not in melded or held.count(it) > 1 for it in thrown)
    lighter_by = (position.penalty(own) - position.penalty(thrown)) * position.rules.melds_in_hand
    is_thinkable = is_loose and lighter_by <= _MUCH_LIGHTER
    spares_a_pair = lighter_by <= 0 and _is_alone(position, rival) > _is_alone(position, first)
    return is_thinkable, is_thinkable and spares_a_pair, position.penalty(thrown) * is_loose


def _is_alone(position: Position, option: Option) -> bool:
    """Whether the discard is a second copy, or has no partner in the hand."""
    thrown, held = _thrown_from(position, option)
    return all(held.count(it) > 1 or not partners_of(it, held, position.rules) for it in thrown)


def _thrown_from(position: Position, option: Option) -> tuple[Cards, Cards]:
    turn = option.turn
    if not turn or not turn.discard:
        return (), ()
    return (turn.discard,), position.hand if position.rules.melds_in_hand else turn.unlaid(position)
