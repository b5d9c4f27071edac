import pytest

import solver
from solver import PositionError, solve
from solver.cards import JOKER
from solver.rules.games import Game
from solver.rules.referee import judge
from tests.benchmarks.timing import sample
from tests.making import position, robber
from tests.shared_cases import CASES, solved


@pytest.mark.parametrize("case", CASES, ids=repr)
def test_a_shared_case_reaches_its_key_with_proof(case):
    if case.best is None:
        with pytest.raises(PositionError, match=str(case.position.taken)):
            solve(case.position)
        return
    best = solved(case.position)
    assert (list(best.key), best.optimal) == (case.best, True)
    if len(best.turn.table) >= len(case.position.table) and not best.key.broken:
        assert all(
            old.lies_in(new) for old, new in zip(case.position.table, best.turn.table, strict=False)
        )


def table_after(at):
    return [str(meld) for meld in solve(at).turn.table]


def test_untouched_melds_keep_their_order_and_place():
    at = robber("3D 5D 6D KC", "9C 9S 9H | 4C 4S 4H 4D | JK QH KH")
    assert table_after(at) == ["9C 9S 9H", "4C 4S 4H", "JK QH KH", "3D 4D 5D 6D"]


def test_runs_are_not_left_in_pieces():
    assert table_after(position("2S-QS KD", opened=True)) == ["2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS"]
    assert table_after(robber("5H-10H 2C", "2H 3H 4H")) == ["2H 3H 4H 5H 6H 7H 8H 9H 10H"]


def test_a_robbed_run_is_not_merged_into_its_neighbour():
    at = robber("JD JC 2C", "3H 4H 5H | 6H 7H 8H 9H 10H JH")
    assert table_after(at) == ["3H 4H 5H", "6H 7H 8H 9H 10H", "JH JD JC"]


def test_in_robber_an_opening_may_be_rearranged_even_on_an_empty_table():
    at = position("AS AH JK 2S 3S 2H 3H 9D", game="robber", rules={"threshold": 33})
    assert solve(at).key == (0, 0, 0)


def test_a_taken_joker_may_open_and_then_be_freed():
    at = position("KS KH KD KC JK 9H 2C", "5H 6H 7H", taken="JK")
    best = solve(at)
    assert best.key == (0, 0, 0)
    assert any(JOKER in meld.cards for meld in best.turn.opening)


def test_a_freed_joker_does_not_count_towards_the_opening():
    assert solve(position("KS KH KD 6H 2C 9D", "5H JK 7H")).turn.opening == ()


@pytest.mark.parametrize(
    ("at", "discard"),
    [
        (position("JK 2C 9D"), "9D"),
        (robber("JK 8H", "5H 6H 7H"), "8H"),
        (position("KS KH 2C 9D 9H"), "2C"),
        (position("KS KH KD 9C 10C 3H"), "3H"),
        (position("JK 2C", goal="points"), "JK"),
    ],
)
def test_the_discard_spares_jokers_and_near_melds(at, discard):
    assert solve(at).to_dict()["discard"] == discard


@pytest.mark.parametrize("game", [Game.RUMMY, Game.ROBBER])
def test_with_no_time_the_turn_is_legal_but_unproven(game):
    at = sample(game, 1, 60, hand=30)
    best = solve(at, time_limit=0)
    assert not best.optimal
    assert judge(at, best.turn) == best.key


def test_with_no_time_a_taken_card_is_still_laid():
    best = solve(position("8H 2C 3D", "5H 6H 7H", opened=True, taken="8H"), time_limit=0)
    assert best.to_dict()["table"] == [["5H", "6H", "7H", "8H"]]


def test_the_public_interface():
    assert solver.__all__ == ["Position", "PositionError", "Solution", "advise", "solve"]
    assert issubclass(PositionError, ValueError)
    keys = {
        "position",
        "key",
        "optimal",
        "table",
        "opening",
        "discard",
        "kept",
        "penalty",
        "broken",
    }
    assert set(solve(position("2C")).to_dict()) == keys
