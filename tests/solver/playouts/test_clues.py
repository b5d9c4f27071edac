from statistics import mean

import pytest

from solver import Position
from solver.playouts.outlook import outlook_of
from solver.rules.games import Game
from solver.search.sweep.pools import pool_of
from tests.making import position
from tests.solver.playouts.guessing import guessed_hands, guesses_in

HAND = "2S 3S 4S 5D 6D KD KC QC 2H 3C AD JD 4D AS"


def cards(text):
    return position(text).hand if text else ()


def share_holding(pair, **facts):
    both = pool_of(cards(pair)).once
    hands = guessed_hands(Position.from_dict({"hand": HAND} | facts), 600)
    return mean(hand.once & both == both for hand in hands)


def test_a_hand_that_took_cards_is_guessed_to_be_as_near_to_going_out_as_it_is():
    guesses = [it for it in guesses_in(Game.ROBBER, range(40), 8) if it.taken]
    assert mean(it.guessed - it.real for it in guesses) == pytest.approx(0, abs=0.45)


def test_a_card_that_was_passed_over_seldom_melds_with_the_guessed_hand():
    passed, other = ({"game": "robber", "seen": seen} for seen in ("9H", "KS"))
    assert 4 * share_holding("7H 8H", **passed) < share_holding("7H 8H", **other)


def test_a_pass_says_nothing_where_a_taken_card_must_be_laid_at_once():
    assert share_holding("7H 8H", game="rummy", seen="9H") > 0.02


@pytest.mark.parametrize(
    ("threw", "passed"),
    [(["5H"], ["9H 7C 8S"]), (["5H", "7C"], ["9H 8S", "5H"]), (["5H QS", ""], ["", "5H"])],
)
def test_a_player_passed_what_the_one_before_threw_and_still_lies_there(threw, passed):
    others = [{"threw": it} for it in threw]
    at = Position.from_dict({"hand": HAND, "seen": "9H 5H 7C 8S", "others": others})
    assert [it.passed for it in outlook_of(at).opponents] == list(map(cards, passed))
