from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Position, PositionError, solve
from solver.cards import JOKER, SUITS
from solver.model.queries import best_outcome, fullest
from solver.model.ties import turns_with_key
from solver.rules.choices import Goal
from solver.rules.games import Game
from solver.rules.position import read_partition
from solver.rules.referee import judge
from solver.rules.symmetry import rename_suits
from solver.search import hand_splits
from solver.search.find_opening import with_opening
from tests.making import positions
from tests.solver.model.brute_force import legal_turns

SMALL = positions(most_hand=6, most_table=7, ranks=6)
ANY = positions() | positions(ranks=8) | positions(game=Game.GIN)


def best_key(position):
    try:
        return solve(position).key
    except PositionError:
        return None


@settings(max_examples=300)
@given(SMALL)
def test_small_positions_agree_with_brute_force(position):
    turns = list(legal_turns(position))
    assert best_key(position) == min((key for key, _ in turns), default=None)
    for key, turn in turns:
        assert judge(position, with_opening(position, replace(turn, opening=()))) == key
    if turns:
        best = solve(position)
        ties = [turn for key, turn in turns if key == best.key]
        assert best.turn.discard != JOKER or {turn.discard for turn in ties} == {JOKER}
        found = [frozenset(Counter(t.table).items()) for t in turns_with_key(position, best.key)]
        assert Counter(found) == Counter({frozenset(Counter(t.table).items()) for t in ties})


@settings(max_examples=200)
@given(ANY)
def test_every_answer_passes_the_referee_and_repeats(position):
    if best_key(position) is None:
        with pytest.raises(PositionError, match="from the discard pile"):
            solve(position)
        return
    best = solve(position)
    assert best.optimal
    assert judge(position, best.turn) == best.key
    assert solve(position).to_dict() == best.to_dict()
    untidy = solve(position, tidy=False)
    assert judge(position, untidy.turn).outcome == best.key.outcome


@settings(max_examples=150)
@given(ANY, st.permutations(SUITS), st.randoms(use_true_random=True))
def test_renaming_suits_and_reordering_cards_keep_the_key(position, suits, chance):
    other = rename_suits(position, suits)
    hand, table = (tuple(chance.sample(part, len(part))) for part in (other.hand, other.table))
    assert best_key(replace(other, hand=hand, table=table)) == best_key(position)


@given(ANY)
def test_a_position_round_trips(position):
    assert Position.from_dict(position.to_dict()) == position


@settings(max_examples=150)
@given(positions(most_hand=14, most_table=0, ranks=9))
def test_the_hand_search_opens_when_the_model_does(position):
    position = replace(position, opened=False, taken=None)
    assert hand_splits.can_open(position) == (fullest(position, 1) is not None)


@given(positions(game=Game.GIN))
def test_the_hand_search_finds_the_models_deadwood(position):
    position = replace(position, table=(), goal=Goal.POINTS)
    modelled = best_outcome(position, position.reach).turn
    assert hand_splits.least_deadwood(position) == judge(position, modelled).first


@given(positions(most_hand=16, most_table=0, ranks=9))
def test_the_hand_search_splits_a_hand_as_well_as_the_model(position):
    position = replace(read_partition(position.to_dict()), goal=position.goal)
    modelled = best_outcome(position, position.reach).turn
    assert solve(position).key == judge(position, modelled)
