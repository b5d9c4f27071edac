"""How the quick players play: the others like `strong`, and oneself as was found to pay."""

from typing import NamedTuple

from solver.rules.choices import Scoring
from solver.rules.ruleset import Rules

LAST_DRAWS = 4  # with so few cards in the stock, waiting has no future


class Style(NamedTuple):
    """A threat is another's hand that has opened and holds `threat` cards, or fewer.

    Under threat, or to go out, a player lays all that they can.
    """

    a_point: float = 0.02  # what shedding a penalty point is worth, in outs
    a_point_under_threat: float = 0.02
    threat: int = 0
    keeps_jokers: bool = False
    holds_back: bool = False  # lays nothing
    saves_up: int = 0  # once opened, lays only so many cards or more
    waits_for_gin: int = 0  # once the stock is down to so many cards


def opponents_style(rules: Rules, opened: bool) -> Style:
    if rules.melds_in_hand:
        return Style(a_point=2.0)
    return Style(holds_back=rules.rearranges and rules.has_pile and not opened)


def own_style(rules: Rules, players: int) -> Style:
    if rules.melds_in_hand:
        return Style(a_point=0.5, waits_for_gin=25)
    if not rules.has_pile:
        return Style(keeps_jokers=True, saves_up=2, threat=1)
    if rules.rearranges:
        return Style(a_point=0.3, keeps_jokers=True)
    # Heavy cards are kept for an opening under threat. With many losers, a win is worth more risk.
    crowded_threat = 6 if rules.scoring is Scoring.LOSERS else 1
    threat = 3 if players <= 3 else crowded_threat
    return Style(-0.1, 0.3, threat, keeps_jokers=True, holds_back=True)


def edge(rules: Rules, players: int) -> float:
    """By how much the odds of winning of one who follows the advice beat the quick player's.

    Holding back pays more with exact melds and fresh advice. In gin the opponent is better than
    the one that is assumed. These were fitted on deals against `strong`.
    """
    if rules.melds_in_hand:
        return 0.9
    return min(1.6, 0.8 + 0.2 * players) if own_style(rules, players).holds_back else 1.0
