import random
from dataclasses import replace
from itertools import product

import numba
import pytest

from solver import PositionError, compiling, solve
from solver.analysis import swept
from solver.analysis.outs import OutCounter
from solver.rules.choices import JokerLimit
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.making import position, random_position, robber, tiles
from tests.solver.search.sweep_check import compare, mixed_position


def test_the_bounds_checks_are_on():
    assert numba.config.BOUNDSCHECK


@pytest.mark.parametrize("seed", range(6))
def test_the_sweep_and_the_model_never_differ(seed):
    chance = random.Random(seed)
    assert sum(compare(mixed_position(chance)) for _ in range(50)) > 30


@pytest.mark.parametrize(
    ("at", "outcome"),
    [
        (robber("5H JK JK 8H 2C"), (0, 0)),
        (robber("5H JK JK 8H 2C", "9S-JS", rules={"joker_limit": "spaced"}), (2, 15)),
        (robber("KS 2S 9D", "AS AH AD AC", rules={"wrap": True}), (0, 0)),
        (robber("KS QS 9D", "AS AH AD AC"), (0, 0)),
        (robber("2S 2H 2D", "9S-JS"), (2, 6)),  # one must be kept to throw, so none can be laid
        (tiles("r5 JK JK k9"), (1, 5)),
        (position("AS 2S 3S 7H 7D 7C 9C 10C JC QC 2D", game="gin"), (0, 0)),
        (robber("KS KH KD KC 6H 2C 3D", "4H-8H", opened=False), (1, 5)),
    ],
)
def test_the_sweep_itself_knows_these_rules(at, outcome):
    assert swept.best_turn(at, at.reach).key.outcome == outcome


@pytest.mark.parametrize(("limit", "wrap"), list(product(JokerLimit, (False, True))))
def test_the_largest_position_fits_the_sweeps_memory(limit, wrap):
    rules = replace(PRESETS[Game.ROBBER], packs=3, joker_limit=limit, wrap=wrap)
    whole_pack = replace(robber("AS"), rules=rules, hand=tuple(rules.pack().elements()))
    assert swept.best_turn(whole_pack, whole_pack.reach).key.outcome == (0, 0)


def test_the_model_answers_when_the_effort_runs_out(monkeypatch):
    at = robber("JD 8S 8H 2C", "8D 9D 10D")
    monkeypatch.setattr("solver.search.sweep.tables._EFFORT", 1)
    assert swept.best_turn(at, at.reach) is None
    assert solve(at, tidy=False).key.outcome == (0, 0)


def shown(at):
    try:
        return solve(at).to_dict(), OutCounter().odds(replace(at, hand=at.hand[:3]))
    except PositionError as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(40))
def test_what_is_shown_is_the_same_while_the_sweep_is_still_compiling(seed, monkeypatch):
    at = random_position(random.Random(seed), game=(Game.ROBBER, Game.TILES)[seed % 2], ranks=8)
    with_the_sweep = shown(at)
    monkeypatch.setattr(compiling, "_loaded", set())
    monkeypatch.setattr(compiling, "_coming", set(compiling.MODULES))
    assert shown(at) == with_the_sweep
