import random
from dataclasses import replace

import pytest

from solver import Position, solve
from solver.cards import JOKER, without
from solver.playouts.terms import kit_for
from solver.rules.choices import Discard, Goal
from solver.rules.games import Game
from solver.rules.melds import cards_of
from solver.rules.presets import PRESETS
from solver.search.sweep.pools import pool_of
from tests.making import position, random_table
from tests.solver.playouts.guessing import near_by

RULES = replace(PRESETS[Game.RUMMY], jokers=0, discard=Discard.NONE)


def nearness(hand, lay_offs=(), discards=0):
    return near_by(kit_for(RULES).splitter, pool_of(hand), pool_of(lay_offs).once, discards)


def cards(text):
    return position(text).hand


def left_over(hand):
    at = Position(Game.RUMMY, RULES, Goal.CARDS, tuple(hand), opened=True)
    return len(solve(at, tidy=False).turn.kept(at))


@pytest.mark.parametrize("seed", range(30))
def test_the_outs_of_a_hand_that_lacks_one_card_are_the_solvers(seed):
    chance, pack, hand = random.Random(seed), RULES.pack(), ()
    while len(hand) != 13:
        hand = cards_of(random_table(chance, pack := RULES.pack(), RULES, 13))
    hand = (*without(hand, [chance.choice(hand)]), chance.choice(sorted(pack.elements())))
    unseen = set(without(list(RULES.pack().elements()), hand))
    near = nearness(hand)
    assert near.away == bool(left_over(hand))
    if near.away:
        found = {it for it in unseen if (near.completing | near.helping) >> it & 1}
        assert found == {it for it in unseen if left_over((*hand, it)) <= 1}


@pytest.mark.parametrize(
    ("hand", "lay_offs", "away"),
    [
        ("QS KS AS 2H 3H 4H", "", 0),
        ("5H 6H 9S 9D KC 2C", "", 2),
        ("5H 6H JK 9S 9D KC", "", 1),
        ("2C 6D 9H KS", "", 3),
        ("5H 6H 7H KC", "KC", 0),
        ("JC 2D", "QC", 1),
    ],
)
def test_how_many_cards_must_change(hand, lay_offs, away):
    assert nearness(cards(hand), lay_offs and cards(lay_offs)).away == away
    assert nearness((*cards(hand), JOKER), lay_offs and cards(lay_offs)).away <= away


def test_a_card_in_two_melds_leaves_either_pair_to_be_thrown():
    assert nearness(cards("7H 7S 7D 8H 9H"), discards=1).idle == pool_of(cards("7S 7D 8H 9H")).once


def test_an_answer_that_is_kept_serves_only_the_same_question():
    splitter, hand = kit_for(RULES).splitter, cards("4H 5H 9S 9D KC 2C")
    questions = [(hand, lay_offs, due) for lay_offs in ((), cards("KC")) for due in (0, 1)]
    questions += [((), (), 0), ((*hand, JOKER), (), 0)]
    for hand, lay_offs, due in 2 * questions:
        kept = near_by(splitter, pool_of(hand), pool_of(lay_offs).once, due)
        assert kept.tobytes() == nearness(hand, lay_offs, due).tobytes()
