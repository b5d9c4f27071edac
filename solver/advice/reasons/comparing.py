"""Finds the facts that speak for one choice against another."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice

from solver.advice.reasons import counts, outs
from solver.advice.reasons.concerns import concerns_of
from solver.advice.reasons.facts import A_SMALL_GAP, After, Count, Fact, Kind, Reason
from solver.advice.reasons.tipping import what_tips_it
from solver.cards import without
from solver.deadline import OutOfTimeError
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Aim, Taking
from solver.rules.position import Position

Measure = Callable[[After], Count | None]
_MORE_IS_BETTER: dict[Kind, Measure] = {
    Kind.GOES_OUT: counts.goes_out,
    Kind.JOKERS: counts.jokers,
    Kind.MELDED: counts.melded,
    Kind.LAYABLE: counts.layable,
    Kind.CAN_OPEN: counts.opens,
    Kind.MAY_LAY_OFF: counts.may_lay_off,
    Kind.HAND_RUMMY: counts.hand_rummy,
    Kind.TWINS: counts.twins,
    Kind.LIKE_THROWN: counts.like_thrown,
    Kind.ENDING_OUTS: outs.ending_outs,
    Kind.OPENING_OUTS: outs.opening_outs,
    Kind.KNOCKING_OUTS: outs.knocking_outs,
    Kind.MELDING_OUTS: outs.melding_outs,
    Kind.USEFUL_OUTS: outs.useful_outs,
    Kind.LOWERING_OUTS: outs.lowering_outs,
    Kind.ENDING_DRAWS: outs.ending_draws,
    Kind.KNOCKING_DRAWS: outs.knocking_draws,
    Kind.FREEING_DRAWS: outs.freeing_draws,
    Kind.USEFUL_DRAWS: outs.useful_draws,
    Kind.BETTER_DRAWS: outs.better_draws,
    Kind.LIGHTER_DRAWS: outs.lighter_draws,
}
_MEASURES: dict[Kind, Measure] = _MORE_IS_BETTER | {
    Kind.CARDS: counts.cards,
    Kind.POINTS: counts.points,
    Kind.TABLE_CARDS: counts.table_cards,
    Kind.GIFT: counts.gift,
    Kind.THROWN_FITS: counts.thrown_fits,
    Kind.PARTNERS: counts.partners,
    Kind.TABLE_PARTNERS: counts.table_partners,
    Kind.MELD_WAYS: counts.meld_ways,
    Kind.OPENING_WORTH: counts.opening_worth,
    Kind.WORTH_TO_NEXT: counts.worth_to_next,
    Kind.NEAR_TAKEN: counts.near_taken,
    Kind.LIVE_MELDS: counts.live_melds,
    Kind.NO_GIN: outs.no_gin,
    Kind.USELESS_DRAWS: outs.useless_draws,
    Kind.AS_GOOD_DRAWS: outs.as_good_draws,
    Kind.AS_LIGHT_DRAWS: outs.as_light_draws,
    Kind.FITS: outs.table_fits,
    Kind.JOKER_SWAPS: outs.joker_swaps,
    Kind.LAY_OFFS: outs.knock_lay_offs,
    Kind.BRIDGES: outs.bridges,
}

_OUTS = {kind for kind in Kind if kind.endswith("_outs")}
_BY_THE_DEADWOOD = (Kind.POINTS, Kind.AS_LIGHT_DRAWS, Kind.LIGHTER_DRAWS)
_OTHER_GAINS = {Kind.ENDING_DRAWS, Kind.KNOCKING_DRAWS, Kind.USEFUL_DRAWS}
# A second fact like these ends the reason: any fact after it would be weaker still.
_ADDS_NOTHING_TO: dict[Kind, Collection[Kind]] = {
    **dict.fromkeys((Kind.LIVE_MELDS, Kind.MELD_WAYS, Kind.OPENING_WORTH), tuple(Kind)),
    Kind.PARTNERS: _OUTS,
    Kind.MELDING_OUTS: [Kind.GIFT],
    Kind.TABLE_CARDS: [Kind.FITS],
    Kind.BETTER_DRAWS: [Kind.KNOCKING_DRAWS],
    Kind.FITS: [Kind.JOKER_SWAPS, Kind.USELESS_DRAWS],
}
_MOST_FACTS = 2
_FEWEST_POINTS, _MORE_CARDS, _A_WIDE_GAP = 3, 1.15, 5  # a smaller difference explains little


def compare(position: Position, better: Estimate, rival: Estimate) -> Reason:
    """If time runs out, the reason has what was found by then."""
    one, other = _with_one_discard(position, better.option, rival.option)
    ours, theirs = After(position, one, other), After(position, other, one)
    reason = Reason(position, better, rival, (ours, theirs))
    try:
        if ending := speaks_for(Kind.GOES_OUT, ours, theirs):
            return reason._replace(facts=(ending,))
        forced = (ours.forced or theirs.forced) if position.upcard else None
        reason = reason._replace(waits=_waits(position, one, other), forced=forced)
        reason = reason._replace(stuck=ours.stuck if _turns_on_what_is_stuck(reason) else ())
        for fact in islice(facts_of(reason), 1 if rival.is_as_good else _MOST_FACTS):
            if not reason.cites(*_ADDS_NOTHING_TO.get(fact.kind, ())):
                reason = reason._replace(facts=(*reason.facts, fact))
        reason = reason._replace(outs=_outs_left(reason) or _price_of_the_draw(reason))
        risk = _fact(Kind.POINTS, ours, theirs) if _has_a_price_in_points(reason) else None
        reason = reason._replace(risk=risk if risk and not _is_for_the_better(risk) else None)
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
        if reason.cites(*_OUTS, Kind.JOKERS, Kind.MELDED, Kind.TWINS, Kind.PARTNERS):
            return None
        kinds.append(Kind.MELDING_OUTS)
    elif not reason.waits or position.upcard or not position.rules.has_pile:
        return None
    for kind in kinds:
        one, other = (_count(kind, side) for side in reason.sides)
        if one and other and (one.number <= other.number > 0 or (reason.waits and one.number)):
            is_worth_a_word = one.number >= other.number or _has_a_gain(reason)
            return Fact(kind, one, other) if is_worth_a_word and not reason.cites(kind) else None
    return None


def _price_of_the_draw(reason: Reason) -> Fact | None:
    """Where only one choice draws, the best or the worst that the draw could bring."""
    (ours, theirs), has_pile = reason.sides, reason.position.rules.has_pile
    if ours.draws == theirs.draws or not reason.facts or (ours.draws and has_pile):
        return None
    if not (has_pile or ours.draws or reason.cites(Kind.USELESS_DRAWS)):
        return None  # it is set against the draws that would be stuck
    gain = Kind.ENDING_DRAWS if has_pile else Kind.FREEING_DRAWS
    return _fact(Kind.USELESS_DRAWS if ours.draws else gain, ours, theirs)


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


def facts_of(reason: Reason) -> Iterator[Fact]:
    """That speak for its better choice, the weightiest first. Each is counted when asked for."""
    known: dict[Kind, Fact | None] = {}
    cited = set[Kind]()
    for concern in concerns_of(reason):
        for kind in concern:
            is_new = kind not in known and not _repeats(kind, cited, reason)
            if fact := known.setdefault(kind, _fact(kind, *reason.sides) if is_new else None):
                if is_new and _is_for_the_better(fact) and _bears_on_the_gap(reason, fact):
                    cited.add(kind)
                    yield fact
                break


def _repeats(kind: Kind, cited: set[Kind], reason: Reason) -> bool:
    """A second count of outs names much the same cards, and a hand's size adds to nothing."""
    position = reason.position
    if position.upcard and kind in _BY_THE_DEADWOOD and position.rules.knocks:
        return Kind.MELDING_OUTS in cited  # each count may need another discard
    if position.upcard and kind is Kind.MELDING_OUTS:
        return bool(cited if reason.sides[0].takes else reason.forced or cited & _OTHER_GAINS)
    if kind is Kind.TABLE_CARDS and not position.rules.has_pile:
        return bool(cited) and reason.rival.gravity <= A_SMALL_GAP
    if (
        kind is Kind.USEFUL_OUTS and reason.waits
    ):  # a card on a table that may be robbed still helps
        return position.rules.rearranges or bool(_count(Kind.ENDING_OUTS, reason.sides[0]))
    return bool(cited & _OUTS if kind in _OUTS else cited and kind is Kind.CARDS)


def _count(kind: Kind, after: After) -> Count | None:
    if kind not in after.counted:
        after.counted[kind] = _MEASURES[kind](after)
    return after.counted[kind]


def _fact(kind: Kind, ours: After, theirs: After) -> Fact | None:
    """None unless both can be counted, and differ."""
    better = _count(kind, ours)
    rival = better and _count(kind, theirs)
    return Fact(kind, better, rival) if better and rival and better.number != rival.number else None


def speaks_for(kind: Kind, ours: After, theirs: After) -> Fact | None:
    fact = _fact(kind, ours, theirs)
    return fact if fact and _is_for_the_better(fact) else None


def _is_for_the_better(fact: Fact) -> bool:
    return (fact.better.number > fact.rival.number) == (fact.kind in _MORE_IS_BETTER)


def _bears_on_the_gap(reason: Reason, fact: Fact) -> bool:
    """Penalty points do not win a deal. They decide between choices that win it as often."""
    rival, rules, ours, theirs = reason.rival, reason.position.rules, fact.better, fact.rival
    is_wide = rival.gravity > _A_WIDE_GAP or not rules.has_pile
    is_for_waiting = fact.kind in (Kind.FITS, *_OUTS) and reason.waits and is_wide
    is_a_race = outlook_of(reason.position).is_a_race
    if fact.kind is Kind.FITS and len(ours.cards) >= len(theirs.cards):
        return False  # as many kinds of card fit either way
    if (is_for_waiting and not is_a_race) or (
        fact.kind is Kind.USEFUL_OUTS and (is_a_race or not reason.waits)
    ):
        is_small = rival.gravity <= A_SMALL_GAP and rules.has_pile
        return is_small or max(ours.number, theirs.number) > _MORE_CARDS * min(
            ours.number, theirs.number
        )
    if fact.kind is Kind.MELDING_OUTS and reason.sides[1].takes:
        return ours.number > _MORE_CARDS * theirs.number
    if fact.kind is Kind.MELDING_OUTS and reason.position.upcard and rules.knocks:
        return not rules.may_knock(counts.points(reason.sides[0]).number)
    if fact.kind is Kind.USELESS_DRAWS:
        freeing = _count(Kind.FREEING_DRAWS, reason.sides[1])
        return rival.gravity > A_SMALL_GAP and (not freeing or theirs.number > freeing.number)
    is_much = theirs.number - ours.number >= _FEWEST_POINTS
    if fact.kind is not Kind.POINTS:
        return is_much or fact.kind is not Kind.WORTH_TO_NEXT
    if rules.melds_in_hand:
        return is_much or not reason.position.upcard or rules.may_knock(ours.number)
    is_near_a_tie = rival.is_as_good or (is_a_race and rival.gravity <= A_SMALL_GAP)
    return is_much and (rival.aim is not Aim.WIN or is_near_a_tie)
