"""Makes a reason: the facts that speak for one choice against another, and its price."""

from dataclasses import replace

from solver.advice.reasons.facts import OUTS, After, Fact, Kind, Reason
from solver.advice.reasons.measures import count_of, fact_of, is_for_the_better
from solver.advice.reasons.telling import facts_to_tell
from solver.advice.reasons.tipping import what_tips_it
from solver.cards import without
from solver.deadline import OutOfTimeError
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Taking
from solver.rules.position import Position


def compare(position: Position, better: Estimate, rival: Estimate) -> Reason:
    """If time runs out, the reason has what was found by then."""
    one, other = _with_one_discard(position, better.option, rival.option)
    ours, theirs = After(position, one, other), After(position, other, one)
    reason = Reason(position, better, rival, (ours, theirs))
    try:
        if ending := fact_of(Kind.GOES_OUT, ours, theirs):
            is_for_it = is_for_the_better(ending)
            return reason._replace(facts=(ending,)) if is_for_it else reason._replace(risk=ending)
        forced = (ours.forced or theirs.forced) if position.upcard else None
        reason = reason._replace(waits=_waits(position, one, other), forced=forced)
        reason = reason._replace(stuck=ours.stuck if _turns_on_what_is_stuck(reason) else ())
        for fact in facts_to_tell(reason):
            reason = reason._replace(facts=(*reason.facts, fact))
        reason = reason._replace(outs=_outs_left(reason) or _price_of_not_drawing(reason))
        risk = fact_of(Kind.POINTS, ours, theirs) if _has_a_price_in_points(reason) else None
        reason = reason._replace(risk=risk if risk and not is_for_the_better(risk) else None)
        return what_tips_it(reason) if reason.waits else reason
    except OutOfTimeError:
        return reason._replace(is_cut_short=True)


def _has_a_price_in_points(reason: Reason) -> bool:
    ours, position = reason.sides[0], reason.position
    if position.rules.melds_in_hand and ours.draws:
        return not reason.cites(Kind.LIGHTER_DRAWS)
    if position.rules.melds_in_hand:
        return ours.differs_in_the_discard and _has_a_gain(reason)
    may_be_caught = ours.differs_in_the_discard and outlook_of(position).is_a_race
    return (reason.waits or may_be_caught) and _has_a_gain(reason)


def _turns_on_what_is_stuck(reason: Reason) -> bool:
    position, rules = reason.position, reason.position.rules
    return not (position.upcard or rules.melds_in_hand) and (reason.waits or not rules.has_pile)


def _outs_left(reason: Reason) -> Fact | None:
    """A player counts outs first, so a reason that does not rest on them says how they stand."""
    position, kinds = reason.position, [Kind.ENDING_OUTS]
    if reason.sides[0].differs_in_the_discard and not reason.better.option.knocks:
        if reason.cites(*OUTS, Kind.JOKERS, Kind.MELDED, Kind.TWINS, Kind.PARTNERS):
            return None
        kinds.append(Kind.MELDING_OUTS)
    elif not reason.waits or position.upcard or not position.rules.has_pile:
        return None
    for kind in kinds:
        one, other = (count_of(kind, side) for side in reason.sides)
        if one and other and (one.number <= other.number > 0 or (reason.waits and one.number)):
            is_worth_a_word = one.number >= other.number or _has_a_gain(reason)
            return Fact(kind, one, other) if is_worth_a_word and not reason.cites(kind) else None
    return None


def _price_of_not_drawing(reason: Reason) -> Fact | None:
    """The best that the rival's draw could bring."""
    ours, theirs = reason.sides
    if ours.draws or not theirs.draws or not reason.facts:
        return None
    if reason.position.rules.has_pile:
        return fact_of(Kind.ENDING_DRAWS, ours, theirs)
    return fact_of(Kind.FREEING_DRAWS, ours, theirs) if reason.cites(Kind.USELESS_DRAWS) else None


def _has_a_gain(reason: Reason) -> bool:
    """A price with nothing to set against it would argue for the rival."""
    return bool(reason.facts) or not reason.rival.is_as_good


def _with_one_discard(position: Position, one: Option, other: Option) -> tuple[Option, Option]:
    """Then what differs is due to the laying alone."""
    if not one.turn or not other.turn or one.laid(position) == other.laid(position):
        return one, other
    if one.turn.discard in position.throwable(other.turn.unlaid(position)):
        return one, other._replace(turn=replace(other.turn, discard=one.turn.discard))
    return one, other


def _waits(position: Position, better: Option, rival: Option) -> bool:
    if position.upcard:
        must_open = position.must_open and position.rules.pile is Taking.LAY
        return better.plan is Plan.STOCK and must_open
    ours, theirs = better.laid(position), rival.laid(position)
    return (rival.knocks and not better.knocks) or (ours != theirs and not without(ours, theirs))
