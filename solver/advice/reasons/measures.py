"""Which count stands for each kind of fact, and whether more is better."""

from collections.abc import Callable

from solver.advice.reasons import counts, outs
from solver.advice.reasons.facts import After, Count, Fact, Kind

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


def count_of(kind: Kind, after: After) -> Count | None:
    if kind not in after.counted:
        after.counted[kind] = _MEASURES[kind](after)
    return after.counted[kind]


def fact_of(kind: Kind, ours: After, theirs: After) -> Fact | None:
    """None unless both can be counted, and differ."""
    better = count_of(kind, ours)
    rival = better and count_of(kind, theirs)
    return Fact(kind, better, rival) if better and rival and better.number != rival.number else None


def speaks_for(kind: Kind, ours: After, theirs: After) -> Fact | None:
    fact = fact_of(kind, ours, theirs)
    return fact if fact and is_for_the_better(fact) else None


def is_for_the_better(fact: Fact) -> bool:
    return (fact.better.number > fact.rival.number) == (fact.kind in _MORE_IS_BETTER)
