"""Which counts matter to each kind of decision, and in which order."""

from collections.abc import Sequence

from solver.advice.reasons.facts import Kind, Reason
from solver.playouts.plans import Plan

# A line is one concern, and the weightiest comes first. Within a line the first count that differs
# decides, so that a small fact is never cited against a larger one.
Concerns = Sequence[Sequence[Kind]]
_IN_THE_HAND = (Kind.MELDED, Kind.MELDING_OUTS, Kind.PARTNERS, Kind.MELD_WAYS)
_THROWING: Concerns = (
    [Kind.JOKERS],
    [Kind.GIFT, Kind.THROWN_FITS],
    [Kind.MELDED, Kind.TWINS],
    [Kind.ENDING_OUTS],
    _IN_THE_HAND[:-1],
    [Kind.CAN_OPEN, Kind.OPENING_OUTS],
    [Kind.THROWN_FITS, Kind.BRIDGES, Kind.TABLE_PARTNERS],
    [Kind.NEAR_TAKEN, Kind.LIKE_THROWN],
    [Kind.POINTS],
    [Kind.NEAR_TAKEN, Kind.WORTH_TO_NEXT],
    [Kind.CAN_OPEN, Kind.OPENING_OUTS, Kind.OPENING_WORTH],
    _IN_THE_HAND,
    [Kind.GIFT, Kind.NEAR_TAKEN, Kind.LIKE_THROWN, Kind.LIVE_MELDS],
)
_THROWING_DEADWOOD: Concerns = (
    [Kind.GIFT],
    [Kind.ENDING_OUTS],
    _IN_THE_HAND[:-1],
    [Kind.NEAR_TAKEN],
    [Kind.POINTS],
    [Kind.KNOCKING_OUTS],
    [Kind.NEAR_TAKEN, Kind.LIKE_THROWN],
    _IN_THE_HAND,
    [Kind.NEAR_TAKEN, Kind.LIVE_MELDS],
)
_HOLDING_BACK: Concerns = (
    [Kind.ENDING_OUTS],
    [Kind.JOKERS],
    [Kind.FITS],
    [Kind.HAND_RUMMY],
    [Kind.USEFUL_OUTS],
    [Kind.TABLE_CARDS],
)
_HOARDING: Concerns = (
    [Kind.ENDING_DRAWS, Kind.FREEING_DRAWS],
    [Kind.JOKERS],
    [Kind.FITS],
    [Kind.TABLE_CARDS],
)
_LAYING: Concerns = (
    [Kind.JOKERS],
    [Kind.ENDING_OUTS, Kind.USEFUL_OUTS],
    [Kind.POINTS],
    [Kind.FITS],
    [Kind.MAY_LAY_OFF],
    [Kind.CARDS],
)
_LAYING_NOT_DRAWING: Concerns = (
    [Kind.JOKER_SWAPS],
    [Kind.USELESS_DRAWS],
    [Kind.MAY_LAY_OFF],
    [Kind.POINTS],
    [Kind.FITS],
    [Kind.CARDS],
)
_TWO_LAYINGS: Concerns = (
    [Kind.JOKERS],
    [Kind.JOKER_SWAPS],
    [Kind.FITS],
    [Kind.TABLE_CARDS],
    [Kind.POINTS],
    [Kind.CARDS],
)
_KNOCKING: Concerns = ([Kind.NO_GIN],)
_PLAYING_ON: Concerns = ([Kind.ENDING_OUTS, Kind.LOWERING_OUTS], [Kind.LAY_OFFS])
_TWO_KNOCKS: Concerns = ([Kind.POINTS], [Kind.LAY_OFFS])
_TAKING: Concerns = (
    [Kind.JOKERS],
    [Kind.MELDED, Kind.LAYABLE, Kind.MELDING_OUTS],
    [Kind.CAN_OPEN, Kind.AS_GOOD_DRAWS],
)
_TAKING_FOR_DEADWOOD: Concerns = (
    [Kind.MELDED, Kind.MELDING_OUTS],
    [Kind.POINTS],
    [Kind.AS_LIGHT_DRAWS],
)
_DRAWING: Concerns = (
    [Kind.ENDING_DRAWS],
    [Kind.JOKERS],
    [Kind.FITS],
    [Kind.HAND_RUMMY],
    [Kind.ENDING_DRAWS, Kind.FITS, Kind.USEFUL_DRAWS, Kind.BETTER_DRAWS],
    [Kind.MELDED, Kind.MELDING_OUTS],
)
_DRAWING_FOR_DEADWOOD: Concerns = (
    [Kind.ENDING_DRAWS, Kind.KNOCKING_DRAWS],
    [Kind.ENDING_DRAWS, Kind.BETTER_DRAWS],
    [Kind.MELDED, Kind.MELDING_OUTS],
    [Kind.LIGHTER_DRAWS],
)


def concerns_of(reason: Reason) -> Concerns:
    position, better, rival = reason.position, reason.better.option, reason.rival.option
    rules = position.rules
    if position.upcard and better.plan is Plan.PILE:
        return _TAKING_FOR_DEADWOOD if rules.melds_in_hand else _TAKING
    if position.upcard:
        return _DRAWING_FOR_DEADWOOD if rules.melds_in_hand else _DRAWING
    if better.knocks:
        return _TWO_KNOCKS if rival.knocks else _KNOCKING
    if rules.melds_in_hand:
        return _PLAYING_ON if rival.knocks else _THROWING_DEADWOOD
    if better.lays_like(rival, position):
        return _THROWING
    if reason.waits:
        return _HOLDING_BACK if rules.has_pile else _HOARDING
    if rules.has_pile:
        return _LAYING
    return _LAYING_NOT_DRAWING if rival.draws(position) else _TWO_LAYINGS
