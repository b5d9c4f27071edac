"""What a deal's result does to the chance of winning the match.

The later deals are drawn at random: each player is as likely to win one, and a lost deal costs
what it did in training.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray

from solver.playouts.weights import learned
from solver.rules.choices import Scoring
from solver.rules.games import Game

Numbers = NDArray[numpy.float64]
_LOSSES = numpy.array([0, 3, 7, 12, 18, 25, 33, 42, 55, 70, 90, 120, 160, 220, 320, 500], float)
_SEATS_DRAWN = 6000  # futures, times the players in each
_FARTHEST = 30  # deals; a longer match is judged by who leads then
_SPREAD = numpy.array([0.35, 0.9, 1.75])  # a forecast's points stand for results of these sizes
_A_LEAP = 0.15  # in chance; where some points more decide the match, the exact number is sought
_TINY = 1e-6


class Curve(NamedTuple):
    losses: Numbers  # of each player who lost the deal
    leads: Numbers  # rising
    chances: Numbers

    def at(self, leads: Numbers, is_exact: NDArray[numpy.bool_]) -> Numbers:
        spread = numpy.interp(leads[..., None] * _SPREAD, self.leads, self.chances).mean(axis=-1)
        return numpy.where(is_exact, numpy.interp(leads, self.leads, self.chances), spread)


class _Sheet(NamedTuple):
    """The first axis of its totals is the seats."""

    score: tuple[int, ...]
    sign: int  # of a gain
    target: float

    def is_reached(self, totals: NDArray[Any]) -> NDArray[numpy.bool_]:
        return numpy.asarray(totals.max(axis=0) >= self.target)

    def share(self, totals: NDArray[Any]) -> Numbers:
        """The first seat's, of a match that ends so. Leaders who tie share it."""
        leaders = self.sign * totals == (self.sign * totals).max(axis=0)
        return numpy.asarray(leaders[0] / leaders.sum(axis=0))


class MatchOdds(NamedTuple):
    sheet: _Sheet
    is_the_last_deal: bool
    if_won: Curve
    if_lost: Curve
    points_for_a_win: float  # how many points a win is worth in itself

    def chance(self, wins: Numbers, ahead: Numbers, behind: Numbers) -> Numbers:
        is_exact = (wins == 0) | (wins == 1)
        lead_if_won = numpy.clip(ahead / numpy.maximum(wins, _TINY), 0, self.if_won.leads[-1])
        lead_if_lost = (ahead - behind - wins * lead_if_won) / numpy.maximum(1 - wins, _TINY)
        won, lost = self.if_won.at(lead_if_won, is_exact), self.if_lost.at(lead_if_lost, is_exact)
        return wins * won + (1 - wins) * lost

    def where_decided(
        self, chances: Numbers, is_over: NDArray[numpy.bool_], gains: Numbers
    ) -> Numbers:
        """The curves know only the mean lead. If a deal ends the match, each seat's gain counts."""
        sheet = self.sheet
        totals = numpy.moveaxis(sheet.score + sheet.sign * gains[..., : len(sheet.score)], -1, 0)
        is_decided = is_over & (self.is_the_last_deal | sheet.is_reached(totals))
        return numpy.where(is_decided, sheet.share(totals), chances)


@lru_cache(maxsize=64)
def match_odds(
    game: Game, scoring: Scoring, score: tuple[int, ...], target: int | None, deals: int | None
) -> MatchOdds:
    """The match ends at the `target`, or after so many `deals` with this one."""
    seats, usual, dice = len(score), learned(game).losses, numpy.random.default_rng(0)
    futures = _SEATS_DRAWN // seats // seats * seats
    later = deals - 1 if deals else 2 + int(4 * ((target or 0) - min(score)) / usual.mean())
    shape = (futures // seats, min(later, _FARTHEST), seats)
    drawn = _points(scoring, dice.choice(usual, shape), dice.integers(seats, size=shape[:2]))
    # Each future is met from every seat, so that a level score gives level chances.
    drawn = numpy.concatenate([numpy.roll(drawn, step, axis=2) for step in range(seats)])
    totals = numpy.concatenate([numpy.zeros((futures, 1, seats)), drawn.cumsum(axis=1)], axis=1)
    totals = numpy.ascontiguousarray(totals.transpose(2, 0, 1), numpy.float32)
    sheet = _Sheet(score, -1 if scoring is Scoring.LOSERS else 1, target or numpy.inf)

    def outcome(loss: float, *, has_won: bool) -> tuple[float, float]:
        losses = numpy.full((futures, seats), loss)
        if not has_won and scoring is not Scoring.WINNER:
            losses[:, 1:] = numpy.random.default_rng(1).choice(usual, (futures, seats - 1))
        now = _points(scoring, losses, (1 + numpy.arange(futures) % (seats - 1)) * (not has_won))
        course = totals + (now + score).T[:, :, None].astype(numpy.float32)
        is_over = sheet.is_reached(course)
        is_over[:, -1] = True
        final = course[:, numpy.arange(futures), is_over.argmax(axis=1)]
        return sheet.sign * (now[:, 0] - now[:, 1:].mean(axis=1)).mean(), sheet.share(final).mean()

    won, lost = (_curve(partial(outcome, has_won=has_won)) for has_won in (True, False))
    return MatchOdds(sheet, deals == 1, won, lost, _points_for_a_win(won, lost, usual))


def _curve(outcome: Callable[[float], tuple[float, float]]) -> Curve:
    """Through the lead and the chance that each loss gives."""
    known, gaps = {loss: outcome(loss) for loss in _LOSSES}, list(pairwise(_LOSSES))
    for low, high in gaps:
        if high - low > 1 and abs(known[high][1] - known[low][1]) > _A_LEAP:
            middle = (low + high) // 2
            known[middle] = outcome(middle)
            gaps += [(low, middle), (middle, high)]
    leads, chances, losses = numpy.array(sorted((*it, loss) for loss, it in known.items())).T
    return Curve(losses, leads, chances)


def _points(scoring: Scoring, losses: Numbers, winners: NDArray[numpy.int64]) -> Numbers:
    """As on the score sheet. The last axis is the seats."""
    has_won = numpy.arange(losses.shape[-1]) == winners[..., None]
    charged: Numbers = losses * ~has_won
    scored: Numbers = has_won * charged.sum(axis=-1, keepdims=True)
    return {Scoring.LOSERS: charged, Scoring.WINNER: scored}.get(scoring, scored - charged)


def _points_for_a_win(won: Curve, lost: Curve, usual: NDArray[numpy.float32]) -> float:
    """By the straight line that fits the usual results best."""
    rows, chances = [], []
    for has_won, curve in ((1, won), (0, lost)):
        order = curve.losses.argsort()
        leads = numpy.interp(usual, curve.losses[order], curve.leads[order])
        rows += [(1, has_won, lead) for lead in leads]
        chances += list(numpy.interp(usual, curve.losses[order], curve.chances[order]))
    _, for_a_win, for_a_point = numpy.linalg.lstsq(numpy.array(rows), numpy.array(chances))[0]
    return float(max(for_a_win, 0.0) / max(for_a_point, _TINY))
