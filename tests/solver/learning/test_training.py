from statistics import mean

import numpy
import pytest

from solver.learning.arena import play_shuffles
from solver.learning.gradient import fresh_layers, gradient, gradient_of_gaps
from solver.learning.league import Room, Seated, table_for
from solver.learning.training import Course, courses_for, train
from solver.playouts.quick.inputs import INPUTS
from solver.playouts.quick.state import EAGER, EXPERT, PATIENT
from solver.playouts.weights import learned, path_for, read_weights, write_weights
from solver.rules.games import Game
from solver.rules.presets import PRESETS


def outputs(layers, inputs):
    for layer in layers[:-1]:
        inputs = numpy.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return inputs @ layers[-1][:-1] + layers[-1][-1]


def wins(game, layers, style, shuffles):
    table = table_for(PRESETS[game], 2)
    return mean(play_shuffles(table, [layers], Seated(EXPERT), Seated(style), shuffles, "CI").wins)


@pytest.mark.parametrize(
    ("game", "style", "shuffles", "at_least"),
    [
        (Game.RUMMY, EAGER, 300, 0.6),
        (Game.ROBBER, EAGER, 200, 0.7),
        (Game.ROBBER, PATIENT, 1500, 0.51),
        (Game.TILES, PATIENT, 25, 0.7),
        (Game.GIN, PATIENT, 300, 0.6),
    ],
)
def test_the_shipped_weights_win_a_short_match_that_untaught_ones_lose(
    game, style, shuffles, at_least
):
    untaught = fresh_layers(numpy.random.default_rng(0))
    assert wins(game, learned(game).layers, style, shuffles) > at_least
    assert wins(game, untaught, style, shuffles // 3) < 0.5
    assert path_for(game).stat().st_size < 100_000


@pytest.mark.parametrize("game", Game)
def test_the_compiled_net_is_the_one_that_numpy_trains(game):
    room, table, layers = Room(), table_for(PRESETS[game], 2), learned(game).layers
    room.play(
        table, [layers], [(seed, [Seated(EXPERT, 0.5)] * 2) for seed in range(3)], noise=0.005
    )
    odds, ahead, _ = outputs(layers, room.moves["lesson"]["inputs"]).T
    chosen = room.moves["chosen"]
    assert len(chosen) > 10
    assert chosen["wins"] == pytest.approx(1 / (1 + numpy.exp(-odds)), abs=1e-4)
    assert chosen["ahead"] == pytest.approx(ahead * table.kit.mind.stake_ahead, abs=1e-2)


def loss_of_lessons(found, targets):
    surprise = numpy.logaddexp(0, found[..., 0]) - targets[..., 0] * found[..., 0]
    return surprise.mean() + ((found - targets)[..., 1:] ** 2).sum(axis=-1).mean() / 2


def loss_of_gaps(found, targets):
    errors = numpy.dstack([1 / (1 + numpy.exp(-found[..., :1])), found[..., 1:]]) - targets
    return (errors.var(axis=1) @ [4, 1, 1]).mean() / 2


@pytest.mark.parametrize(
    ("slope_of", "loss", "shape"),
    [(gradient, loss_of_lessons, (8,)), (gradient_of_gaps, loss_of_gaps, (8, 4))],
)
def test_the_gradient_is_the_slope_of_the_loss(slope_of, loss, shape):
    dice = numpy.random.default_rng(1)
    layers = [layer.astype(float) for layer in fresh_layers(dice)]
    inputs, targets = dice.normal(size=(*shape, INPUTS)), dice.random((*shape, 3))
    steps = [dice.normal(size=layer.shape) * 1e-7 for layer in layers]
    slopes = slope_of(layers, {"inputs": inputs, "targets": targets})
    expected = sum((slope * step).sum() for slope, step in zip(slopes, steps, strict=True))
    moved = [layer + step for layer, step in zip(layers, steps, strict=True)]
    before, after = (loss(outputs(it, inputs), targets) for it in (layers, moved))
    assert after - before == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("game", Game)
def test_comparing_moves_changes_no_deal_and_tries_the_best_move_first(game):
    room, table, layers = Room(), table_for(PRESETS[game], 2), learned(game).layers
    deals = [(seed, [Seated(EXPERT), Seated(PATIENT)]) for seed in range(4)]
    plain = room.play(table, [layers], deals, 0.005)["gains"].copy()
    assert not len(room.comparisons)
    assert (room.play(table, [layers], deals, 0.005, compares=True)["gains"] == plain).all()
    compared = room.comparisons
    wins = 1 / (1 + numpy.exp(-outputs(layers, compared["inputs"])[..., 0]))
    assert len(compared) > 10
    assert (wins[:, :1] - wins).min() > -0.02  # points count a little too
    assert (compared["inputs"][:, 0] != compared["inputs"][:, 1]).any(axis=1).mean() > 0.8


def test_a_course_of_comparing_goes_on_from_the_taught_net():
    taught = learned(Game.ROBBER)
    course = courses_for(PRESETS[Game.ROBBER])[1]._replace(deals=640, repeats=30)
    *_, (_, weights) = train(Game.ROBBER, course, seed=3, taught=taught)
    assert 0 < abs(weights.layers[0] - taught.layers[0]).mean() < 0.01


def test_a_short_training_teaches_and_comes_out_the_same_again(tmp_path):
    first, again = (list(train(Game.GIN, Course(2560, 32, 4), seed=3)) for _ in range(2))
    assert all(map(numpy.array_equal, first[-1].weights.layers, again[-1].weights.layers))
    write_weights(tmp_path / "gin.npz", first[-1].weights)
    stored = read_weights(tmp_path / "gin.npz")
    assert (
        wins(Game.GIN, stored.layers, EAGER, 150)
        > wins(Game.GIN, first[0].weights.layers, EAGER, 150) + 0.1
    )
    assert 10 < stored.losses.mean() < 60
