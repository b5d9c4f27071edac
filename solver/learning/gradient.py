"""The net in numpy: its gradient, and Adam's steps along it."""

from itertools import pairwise

import numpy
from numpy.typing import NDArray

from solver.playouts.quick.inputs import INPUTS
from solver.playouts.quick.net import NARROW, OUTPUTS, WIDE
from solver.playouts.weights import Layers

Rows = NDArray[numpy.float32]
Lessons = NDArray[numpy.void]  # records of `Lesson`
_WEIGHT_OF_GAPS = 20  # times that of a lesson on its own, whose target is far noisier
_MOMENTUM, _MEMORY, _TINY = 0.9, 0.999, 1e-7
_DECAY = 0.02  # of the weights, for each unit of the learning rate
_SMOOTHING = 0.004  # how fast the weights that play follow those that learn


def fresh_layers(chance: numpy.random.Generator) -> Layers:
    sizes = pairwise((INPUTS, WIDE, NARROW, OUTPUTS))
    layers = [chance.normal(0, below**-0.5, (below + 1, above)) for below, above in sizes]
    layers[-1] *= 0.1
    return [layer.astype(numpy.float32) for layer in layers]


def gradient(layers: Layers, lessons: Lessons) -> Layers:
    """Of the cross-entropy of the chance, plus half the squared error of the points."""
    units, outputs = _forward(layers, lessons["inputs"])
    return _backward(layers, units, outputs - lessons["targets"])


def gradient_of_gaps(layers: Layers, comparisons: Lessons) -> Layers:
    """Of half the squared errors, less the error that the moves of a comparison share.

    The chance counts four times, so that at even odds it pulls as hard as in `gradient`.
    """
    units, outputs = _forward(layers, comparisons["inputs"].reshape(-1, INPUTS))
    errors = outputs.reshape(comparisons["targets"].shape) - comparisons["targets"]
    errors = (errors - errors.mean(axis=1, keepdims=True)).reshape(outputs.shape)
    errors[:, 0] *= 4 * outputs[:, 0] * (1 - outputs[:, 0])
    return _backward(layers, units, errors)


def _forward(layers: Layers, inputs: Rows) -> tuple[Layers, Rows]:
    units = [inputs]
    for layer in layers[:-1]:
        units.append(numpy.maximum(units[-1] @ layer[:-1] + layer[-1], 0))
    outputs = units[-1] @ layers[-1][:-1] + layers[-1][-1]
    outputs[:, 0] = (1 + numpy.tanh(outputs[:, 0] / 2)) / 2
    return units, outputs


def _backward(layers: Layers, units: Layers, errors: Rows) -> Layers:
    slopes, errors = [], errors / numpy.float32(len(errors))
    for layer, below in zip(layers[::-1], units[::-1], strict=True):
        slopes.append(numpy.vstack([below.T @ errors, errors.sum(axis=0)]))
        errors = (errors @ layer[:-1].T) * (below > 0) if below is not units[0] else errors
    return slopes[::-1]


class Learner:
    """`smoothed` is a running mean of the weights, which plays better than any one step's."""

    def __init__(self, layers: Layers) -> None:
        self._layers, self.smoothed = ([it.copy() for it in layers] for _ in range(2))
        self._means, self._squares = ([numpy.zeros_like(it) for it in layers] for _ in range(2))
        self._steps = 0

    def step(self, rate: float, lessons: Lessons, comparisons: Lessons | None = None) -> None:
        self._steps += 1
        size = rate * (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        slopes = gradient(self._layers, lessons)
        if comparisons is not None:
            for slope, more in zip(
                slopes, gradient_of_gaps(self._layers, comparisons), strict=True
            ):
                slope += _WEIGHT_OF_GAPS * more
        for at, (layer, slope) in enumerate(zip(self._layers, slopes, strict=True)):
            self._means[at] += (1 - _MOMENTUM) * (slope - self._means[at])
            self._squares[at] += (1 - _MEMORY) * (slope * slope + _TINY**2 - self._squares[at])
            self._means[at][numpy.abs(self._means[at]) < _TINY**2] = 0  # tiny floats are slow
            layer -= size * self._means[at] / (numpy.sqrt(self._squares[at]) + _TINY)
            layer *= 1 - rate * _DECAY
            self.smoothed[at] += max(_SMOOTHING, 4 / (self._steps + 3)) * (
                layer - self.smoothed[at]
            )
