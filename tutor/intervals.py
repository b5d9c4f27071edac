"""95% intervals for what simulations measure."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays sensible near 0 and 1."""
    rate, weight = hits / tries, _Z**2 / tries
    centre = (rate + weight / 2) / (1 + weight)
    margin = _Z * sqrt(rate * (1 - rate) / tries + weight / (4 * tries)) / (1 + weight)
    return Estimate(rate, max(0.0, centre - margin), min(1.0, centre + margin))


def mean(samples: Sequence[float]) -> Estimate:
    """Needs two samples or more, and dozens for the interval to mean much."""
    centre, margin = fmean(samples), _Z * stdev(samples) / sqrt(len(samples))
    return Estimate(centre, centre - margin, centre + margin)
