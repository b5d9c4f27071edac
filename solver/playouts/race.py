"""Shares the playouts among the options: the worse half is dropped in each round."""

import math
from collections.abc import Sequence

import numpy

from solver.deadline import call_time, seconds_left
from solver.playouts.bench import Bench
from solver.playouts.plans import Estimate, Option
from solver.playouts.quick.study import BATCH

_Z = 1.96
_TRUST = 150  # an option's doubt counts as much as so many playouts
_USUAL_WORK = 6_000_000  # in steps of the sweep: about a quarter of a second
_FEWEST_USUAL, _MOST_USUAL = 100, 20_000
_TRIAL = 12  # guesses, to learn how long a playout takes


def usual_playouts(bench: Bench, options: Sequence[Option]) -> int:
    """By counted work and not by the clock, so that every machine gives the same answer."""
    racing = list(range(len(options)))[:2]
    work = bench.play(racing, -_TRIAL, _TRIAL)[2] / (_TRIAL * len(racing))
    affordable = _USUAL_WORK / max(work, 1)
    return int(round(min(max(affordable, _FEWEST_USUAL), _MOST_USUAL), -2))


def race(bench: Bench, options: Sequence[Option], playouts: int, seed: int) -> list[Estimate]:
    """Best first. All options meet the same guesses, so their differences are far less noisy."""
    results = _Results(bench, len(options), seed)
    racing, dropped = list(range(len(options))), list[int]()
    for rounds_left in range(max(1, math.ceil(math.log2(len(options)))), 0, -1):
        share = (playouts - results.total) // rounds_left // len(racing)
        results.play(racing, share if results.total else max(share, min(2, playouts)))
        racing.sort(key=lambda at: -results.merit(at, options[at]))
        if len(racing) == 2 and not results.estimate(options[racing[0]], *racing).is_as_good:
            racing.reverse()  # no head start outweighs a clear lead
        staying = (len(racing) + 1) // 2
        racing, dropped = racing[:staying], racing[staying:] + dropped
    results.play(racing, playouts - results.total)  # what did not divide
    estimates = [results.estimate(options[at], at, racing[0]) for at in racing + dropped]
    return sorted(estimates, key=lambda estimate: estimate.loss)


class Trial:
    """Options that all meet the same guesses. With a seed that had no part in choosing them, no
    difference is flattered by luck, as the lead of a race's winner is."""

    def __init__(self, bench: Bench, options: Sequence[Option], playouts: int, seed: int) -> None:
        self._options, self._results = list(options), _Results(bench, len(options), seed)
        self._results.play(list(range(len(options))), max(2, playouts // len(options)))

    def pair(self, one: Option, other: Option) -> tuple[Estimate, Estimate]:
        """The better first."""
        places = map(self._options.index, (one, other))
        best, worse = sorted(places, key=lambda at: -self._results.mean(at))
        return (
            self._results.estimate(self._options[best], best, best),
            self._results.estimate(self._options[worse], worse, best),
        )


class _Results:
    def __init__(self, bench: Bench, count: int, seed: int) -> None:
        self._bench, self._seed = bench, seed
        self._leads = [numpy.zeros(0) for _ in range(count)]
        self._wins = [numpy.zeros(0) for _ in range(count)]

    @property
    def total(self) -> int:
        return sum(map(len, self._leads))

    def play(self, racing: list[int], guesses: int) -> None:
        """The first batch is played however late it is."""
        first, batches = len(self._leads[racing[0]]), []
        for done in range(0, guesses, BATCH):
            if first + done and not seconds_left():
                call_time()
                break
            size = min(BATCH, guesses - done)
            batches.append(self._bench.play(racing, self._seed + first + done, size))
        for row, at in enumerate(racing):
            self._leads[at] = numpy.concatenate([self._leads[at], *(it[0][row] for it in batches)])
            self._wins[at] = numpy.concatenate([self._wins[at], *(it[1][row] for it in batches)])

    def mean(self, at: int) -> float:
        return float(self._leads[at].mean())

    def merit(self, at: int, option: Option) -> float:
        """Following every small difference would mostly follow noise."""
        leads = self._leads[at]
        return float(leads.sum() - _TRUST * option.doubt) / len(leads)

    def estimate(self, option: Option, at: int, best: int) -> Estimate:
        """Measured against the best on the guesses that both have met."""
        count = len(self._leads[at])
        behind = self._leads[best][:count] - self._leads[at]
        loss = max(0.0, float(behind.mean()))
        margin = _Z * float(behind.std(ddof=1)) / math.sqrt(count) if count > 1 else 0.0
        fewer_wins = (self._wins[best][:count] - self._wins[at]).mean()
        wins = min(max(float(self._wins[best].mean() - fewer_wins), 0.0), 1.0)
        return Estimate(option, self.mean(best) - loss, wins, loss, margin, count)
