"""Shares the playouts among the options: the worse half is dropped in each round."""

import math
from collections.abc import Sequence

import numpy

from solver.deadline import call_time, seconds_left
from solver.playouts.bench import Bench
from solver.playouts.figures import MERIT, POINTS, WORTH, Figures
from solver.playouts.plans import GRAVITY, Estimate, Option
from solver.playouts.quick.study import BATCH
from solver.rules.choices import Aim
from solver.rules.melds import MIN_MELD

_Z = 1.96
_GLANCE = 40  # the net's own forecast is about as good as the mean of so many playouts
_GLANCE_AT_A_SCORE = 0.25  # the same, where the exact score counts, which it cannot foresee
_USUAL_SPREAD, _FEW = 0.08, 4  # of a difference in chance; it is assumed until a few are seen
_USUAL_WORK = 4_000_000  # in steps of the sweep: about a quarter of a second
_BETWEEN_LOOKS = _USUAL_WORK // 10  # at the clock
_FEWEST_USUAL, _MOST_USUAL = 20, 20_000
_TRIAL = 48  # guesses at most, to learn how long a playout takes; the rare slow ones decide that
_WIDEST_TIE = 1.0  # in gravity; few playouts give wide margins, which must not decide the play
_A_CARD_LAID = 0.0005  # in chance; it only settles what the net cannot tell apart


def usual_playouts(bench: Bench, options: Sequence[Option]) -> int:
    """By counted work and not by the clock, so that every machine gives the same answer."""
    racing, work = list(range(len(options)))[:2], 0
    for guesses in range(1, _TRIAL + 1):
        work += bench.play(racing, -guesses, 1)[1]
        if work > _BETWEEN_LOOKS:
            break
    affordable = _USUAL_WORK * guesses * len(racing) / max(work, 1)
    return int(round(min(max(affordable, _FEWEST_USUAL), _MOST_USUAL), -1))


def race(
    bench: Bench, options: Sequence[Option], glances: Figures, playouts: int, seed: int
) -> list[Estimate]:
    """Best first. All options meet the same guesses, so their differences are far less noisy."""
    results = _Results(bench, options, glances, seed)
    racing = sorted(range(len(options)), key=results.plainness, reverse=True)
    plainest, racing = racing[0], racing[: max(1, playouts // 2)]
    for rounds_left in range(max(1, math.ceil(math.log2(len(racing)))), 0, -1):
        results.play(racing, (playouts - results.total) // rounds_left // len(racing))
        racing.sort(key=lambda at: -results.mean(at)[MERIT])
        leader, half = racing[0], racing[: (len(racing) + 1) // 2]
        racing = half if plainest in half else [*half[: max(1, len(half) - 1)], plainest]
    first = results.first_among_equals(leader)
    if options[first].is_pointless:
        first = next(at for at, option in enumerate(options) if not option.is_pointless)
    results.play([first], playouts - results.total)  # what did not divide
    estimates = [results.estimate(at, first) for at in range(len(options)) if at != first]
    return [
        results.estimate(first, first),
        *sorted(estimates, key=lambda it: (it.loss, -it.points)),
    ]


class Trial:
    """Options that all meet the same guesses.

    The choice that comes first in a race was partly lucky. On new guesses, it is not.
    """

    def __init__(
        self, bench: Bench, options: Sequence[Option], glances: Figures, playouts: int, seed: int
    ) -> None:
        self._options, self._results = list(options), _Results(bench, options, glances, seed)
        self._results.play(
            list(range(len(options))), max(2, playouts // len(options)) * bool(playouts)
        )

    def pair(self, one: Option, other: Option) -> tuple[Estimate, Estimate]:
        """The better first."""
        places = map(self._options.index, (one, other))
        best, worse = sorted(places, key=lambda at: -self._results.mean(at)[WORTH])
        return self._results.estimate(best, best), self._results.estimate(worse, best)


class _Results:
    def __init__(
        self, bench: Bench, options: Sequence[Option], glances: Figures, seed: int
    ) -> None:
        self._bench, self._options, self._glances, self._seed = bench, options, glances, seed
        self._figures = [glances[:0] for _ in options]
        self._glance = _GLANCE_AT_A_SCORE if bench.plays_to_the_end else _GLANCE
        in_points = bench.stakes if bench.aim is Aim.POINTS else 1
        self._usual_spread = _USUAL_SPREAD * numpy.array([in_points, 1, bench.stakes, 1])

    @property
    def total(self) -> int:
        return sum(map(len, self._figures))

    def play(self, racing: list[int], guesses: int) -> None:
        first, batches, done, size = len(self._figures[racing[0]]), [], 0, 1
        while done < guesses:
            if not seconds_left():
                call_time()
                break
            size = min(size, BATCH, guesses - done)
            figures, work = self._bench.play(racing, self._seed + first + done, size)
            batches.append(figures)
            done, size = done + size, min(8 * size, 1 + size * _BETWEEN_LOOKS // (work + 1))
        for row, at in enumerate(racing):
            self._figures[at] = numpy.concatenate([self._figures[at], *(it[row] for it in batches)])

    def mean(self, at: int) -> Figures:
        return self._blend(self._figures[at], self._glances[at])

    def plainness(self, at: int) -> float:
        """How much a good player would like it at a glance."""
        laid = self._options[at].laid(self._bench.position)
        return float(self._glances[at, MERIT] + _A_CARD_LAID * min(len(laid), MIN_MELD))

    def first_among_equals(self, leader: int) -> int:
        """Of those that are as good as the leader, points decide, and then the plainer play."""
        gaps = {at: self._behind(at, leader) for at in range(len(self._options))}
        widest, trust = _WIDEST_TIE / GRAVITY[self._bench.aim], self._bench.trust
        equals = [
            at
            for at, (gap, margin) in gaps.items()
            if gap[WORTH] <= trust * min(margin[WORTH], widest)
        ]
        richest = min(
            equals, key=lambda at: gaps[at][0][POINTS] + gaps[at][1][POINTS] * (at != leader)
        )
        gaps = {at: self._behind(at, richest) for at in equals}
        equals = [at for at, (gap, margin) in gaps.items() if gap[POINTS] <= margin[POINTS]]
        return max(equals, key=self.plainness)

    def estimate(self, at: int, best: int) -> Estimate:
        (gap, margin), aim = self._behind(at, best), self._bench.aim
        loss = max(0.0, float(gap[WORTH]))
        worth, wins, points = (self.mean(best) - gap)[:MERIT].tolist()
        worth += float(gap[WORTH]) - loss
        wins, points = worth if aim is Aim.WIN else wins, worth if aim is Aim.POINTS else points
        match = _as_a_chance(worth) if aim is Aim.MATCH else None
        figures = (points, _as_a_chance(wins), loss, float(margin[WORTH]), len(self._figures[at]))
        return Estimate(self._options[at], *figures, aim, match)

    def _behind(self, at: int, best: int) -> tuple[Figures, Figures]:
        """On the guesses that both have met, and with its margin.

        Less trust in the playouts does not narrow the margin, as the net errs too.
        """
        count = min(len(self._figures[at]), len(self._figures[best]))
        gaps = self._figures[best][:count] - self._figures[at][:count]
        gap = self._blend(gaps, self._glances[best] - self._glances[at])
        squares = ((gaps - gap) ** 2).sum(axis=0) + _FEW * self._usual_spread**2 * (at != best)
        return gap, _Z * numpy.sqrt(squares / (count + _FEW) / (count + self._glance))

    def _blend(self, playouts: Figures, glance: Figures) -> Figures:
        correction = (playouts - glance).sum(axis=0) / (len(playouts) + self._glance)
        blended: Figures = glance + self._bench.trust * correction
        return blended


def _as_a_chance(value: float) -> float:
    return min(max(value, 0.0), 1.0)
