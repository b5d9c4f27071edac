"""The value net: from what a seat sees to its chance of winning, and its points."""

import math
from typing import Annotated, Any, NamedTuple

from numpy import float32

from solver.compiling.jit import add_times, compiled, copy
from solver.playouts.quick.inputs import INPUTS

WIDE, NARROW, OUTPUTS = 128, 32, 3  # units in the two hidden layers, and in the last
_MOST_LIT = 160  # inputs that are not zero


class Forecast(NamedTuple):
    """The expected lead is `ahead` less `behind`."""

    wins: float
    ahead: float
    behind: float


class Wide:
    units: Annotated[list[float32], WIDE]


class Narrow:
    units: Annotated[list[float32], NARROW]


class Outputs:
    units: Annotated[list[float32], OUTPUTS]


class Net:
    """Each layer has a row of weights for each unit below it, and last a row of biases."""

    first: Annotated[list[Wide], INPUTS + 1]
    second: Annotated[list[Narrow], WIDE + 1]
    third: Annotated[list[Outputs], NARROW + 1]


class Sight:
    """The inputs that are not zero."""

    count: int
    places: Annotated[list[int], _MOST_LIT]
    values: Annotated[list[float32], _MOST_LIT]


class Mind:
    """The moves of one turn share their first inputs, so those are summed once."""

    sight: Sight
    shared: int
    shared_sum: Wide
    wide: Wide
    narrow: Narrow
    outputs: Outputs
    stake_ahead: float  # the points that an output of 1 stands for
    stake_behind: float


@compiled
def see(sight: Any, place: int, value: float) -> None:
    sight.places[sight.count], sight.values[sight.count] = place, value
    sight.count += value != 0


@compiled
def see_count(sight: Sight, places: tuple[int, int], count: int) -> None:
    see(sight, min(places[0] + max(count, 0), places[1]), 1.0)


@compiled
def share(mind: Mind, net: Net) -> None:
    """What has been seen so far holds for all the moves to come."""
    copy(mind.shared_sum, net.first[INPUTS])
    for at in range(mind.sight.count):
        add_times(mind.shared_sum, net.first[mind.sight.places[at]], mind.sight.values[at])
    mind.shared = mind.sight.count


@compiled
def forecast(mind: Mind, net: Net) -> Forecast:
    sight, wide, narrow, outputs = mind.sight, mind.wide, mind.narrow, mind.outputs
    copy(wide, mind.shared_sum)
    for at in range(mind.shared, sight.count):
        add_times(wide, net.first[sight.places[at]], sight.values[at])
    copy(narrow, net.second[WIDE])
    for at in range(WIDE):
        add_times(narrow, net.second[at], max(wide.units[at], float32(0)))
    copy(outputs, net.third[NARROW])
    for at in range(NARROW):
        add_times(outputs, net.third[at], max(narrow.units[at], float32(0)))
    odds, ahead, behind = outputs.units[0], outputs.units[1], outputs.units[2]
    return Forecast(
        1 / (1 + math.exp(-float(odds))),
        mind.stake_ahead * float(ahead),
        mind.stake_behind * float(behind),
    )


@compiled
def note(place: Any, forecast: Forecast) -> None:
    """Into a record's forecast."""
    place.wins, place.ahead, place.behind = forecast.wins, forecast.ahead, forecast.behind
