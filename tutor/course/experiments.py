"""The usual advice, each as a habit that a computer player has or lacks."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from solver.game.deal import Deal
from solver.game.scoring import gains
from solver.players.habits import Habits

PLAIN = Habits(keeps_outs=True)
BIG_OPENING = 9  # cards
CLOSE = 2  # cards from going out


class Advice(StrEnum):
    AVOID_TAKEN = "Do not throw cards near those an opponent took"
    SHED_HEAVY = "Shed heavy cards first"
    OPEN_EARLY = "Open as soon as you can"
    RESERVE = "Keep a card that can be laid off in reserve"
    HAND_RUMMY = "Wait for Hand Rummy when you are close"
    HOLD_BACK = "Lay nothing until you can go out"
    KNOCK_EARLY = "Knock as soon as you may"


class Trial(NamedTuple):
    follower: Habits
    others: Habits


TRIALS = {
    Advice.AVOID_TAKEN: Trial(replace(PLAIN, avoids_taken=True), PLAIN),
    Advice.SHED_HEAVY: Trial(replace(PLAIN, sheds_heavy=True), PLAIN),
    Advice.OPEN_EARLY: Trial(PLAIN, replace(PLAIN, saves_up=BIG_OPENING)),
    Advice.RESERVE: Trial(replace(PLAIN, keeps_reserve=True), PLAIN),
    Advice.HAND_RUMMY: Trial(replace(PLAIN, waits_for_hand_rummy=CLOSE), PLAIN),
    Advice.HOLD_BACK: Trial(replace(PLAIN, holds_back=True), PLAIN),
    Advice.KNOCK_EARLY: Trial(PLAIN, replace(PLAIN, knocks_at=0)),
}

PlayDeal = Callable[[tuple[Habits, ...]], Deal]  # the same shuffle each time


def compare(trial: Trial, seats: int, play: PlayDeal) -> Counter[str]:
    """The follower sits in each seat in turn, and is set against that seat without the habit.

    The squares are kept so that tallies of many shuffles add up to a mean with its interval.
    """
    without = play((trial.others,) * seats)
    wins = points = 0
    for seat in range(seats):
        deal = play(tuple(trial.follower if at == seat else trial.others for at in range(seats)))
        wins += _wins(deal, seat) - _wins(without, seat)
        points += lead(deal, seat) - lead(without, seat)
    return Counter({"wins": wins, "wins²": wins**2, "points": points, "points²": points**2})


def _wins(deal: Deal, seat: int) -> bool:
    return bool(deal.result and deal.result.winner == seat)


def lead(deal: Deal, seat: int) -> int:
    """How far a seat ends ahead of each opponent, added up."""
    assert deal.result
    scores = gains(deal.rules, deal.result.points)
    return sum(scores[seat] - score for score in scores)
