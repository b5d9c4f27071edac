"""What the net learns from: what it saw after a move, and what came of that move."""

from typing import Annotated

from numpy import float32

from solver.compiling.jit import compiled
from solver.playouts.quick.inputs import INPUTS
from solver.playouts.quick.net import OUTPUTS, Forecast, Mind, Sight


class Lesson:
    inputs: Annotated[list[float32], INPUTS]
    targets: Annotated[list[float32], OUTPUTS]


@compiled
def note_the_sight(lesson: Lesson, sight: Sight) -> None:
    for place in range(INPUTS):
        lesson.inputs[place] = float32(0)
    for at in range(sight.count):
        lesson.inputs[sight.places[at]] += sight.values[at]


@compiled
def note_the_outcome(lesson: Lesson, mind: Mind, outcome: Forecast) -> None:
    lesson.targets[0] = float32(outcome.wins)
    lesson.targets[1] = float32(outcome.ahead / mind.stake_ahead)
    lesson.targets[2] = float32(outcome.behind / mind.stake_behind)
