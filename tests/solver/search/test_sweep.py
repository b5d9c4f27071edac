import random
from dataclasses import replace
from itertools import product

import numba
import pytest

from solver import PositionError, compiling, solve
from solver.analysis import swept
from solver.analysis.best import solve_in_bulk
from solver.analysis.outs import OutCounter
from solver.rules.choices import Goal, JokerLimit
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.referee import judge
from solver.search.sweep import tables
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
    assert judge(at, swept.best_turn(at, at.reach).turn).outcome == outcome


@pytest.mark.parametrize(("limit", "wrap"), list(product(JokerLimit, (False, True))))
def test_the_largest_position_fits_the_sweeps_memory(limit, wrap):
    rules = replace(PRESETS[Game.ROBBER], packs=3, joker_limit=limit, wrap=wrap)
    whole_pack = replace(robber("AS"), rules=rules, hand=tuple(rules.pack().elements()))
    assert judge(whole_pack, swept.best_turn(whole_pack, whole_pack.reach).turn).outcome == (0, 0)


def test_the_model_answers_when_the_effort_runs_out(monkeypatch):
    at = robber("JD 8S 8H 2C", "8D 9D 10D")
    monkeypatch.setitem(tables._BEST, at.goal, tables._BEST[at.goal]._replace(effort=1))
    assert swept.best_turn(at, at.reach) is None
    assert solve(at, tidy=False).key.outcome == (0, 0)


def test_the_tries_of_each_discard_share_one_effort(monkeypatch):
    at = replace(robber("JD 8S 8H 2C KS", "8D 9D 10D"), goal=Goal.POINTS)
    assert swept.best_turn(at, at.reach)
    monkeypatch.setattr(swept, "EFFORT", 0)
    assert swept.best_turn(at, at.reach) is None
    assert solve(at, tidy=False).key.outcome == (2, 1)


def test_a_player_in_a_simulation_lays_whole_runs():
    at = robber("2H 3H 4H 5H 6H 7H 8H KS")
    assert [len(meld) for meld in solve_in_bulk(at, at.reach).turn.table] == [7]
    assert sorted(map(len, solve(at, tidy=False).turn.table)) == [3, 4]


def test_runs_are_whole_in_an_untidy_solve_where_melds_cannot_be_taken_apart():
    at = position(game="rummy", hand="2H 3H 4H 5H 6H 7H 8H KS", opened=True)
    assert [len(meld) for meld in solve(at, tidy=False).turn.table] == [7]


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
