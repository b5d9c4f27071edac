from dataclasses import replace

import numpy
import pytest

from solver import Position
from solver.advice.weighing import Decision
from solver.cards import JOKER
from solver.game.deal import Deal
from solver.learning.league import Room, Seated, table_for
from solver.players.policy import choose_draw, choose_play
from solver.players.traits import PLAYERS
from solver.playouts.quick.inputs import PEEKS
from solver.playouts.quick.state import EXPERT, PATIENT
from solver.playouts.weights import learned
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.making import position

HAND = "2S 3S 4S 5D 6D KD KC QC 2H 3C AD JD 4D AS"


def odds_in(at):
    decision = Decision(replace(at, upcard=None))
    decision.enter(decision.options[:1])
    return numpy.array(decision.bench.kit.odds)


def odds_of(card, game="robber", seen="", **other):
    facts = {"game": game, "hand": HAND, "seen": seen, "others": [other]}
    return odds_in(Position.from_dict(facts))[position(card).hand[0]]


def test_a_throw_and_a_pass_make_near_cards_less_likely_and_a_take_more():
    threw, passed = odds_of("8H", seen="9H", threw="9H"), odds_of("8H", seen="9H")
    assert threw < passed < odds_of("8H") < odds_of("8H", holds="9H")


def test_a_pass_is_no_clue_where_a_taken_card_must_be_laid_at_once():
    assert odds_of("8H", "rummy", seen="9H") == pytest.approx(odds_of("8H", "rummy", seen="KS"))


def test_a_card_in_sight_is_not_held_and_a_taken_one_is():
    assert odds_of("KD", seen="KD") == 0
    assert odds_of("KD", holds="KD") == 1


@pytest.mark.parametrize("game", [Game.RUMMY, Game.ROBBER, Game.GIN])
def test_the_odds_fit_the_hands_of_real_deals(game):
    expected, held = [], []
    for seed in range(40):
        deal = Deal(game, PRESETS[game], 2, seed)
        while not deal.result:
            view, real = deal.view(deal.seat), deal.view(1 - deal.seat).position.hand
            if not deal.must_draw and len(view.pile) in (6, 7):
                odds = odds_in(view.for_advice())
                assert odds.sum() == pytest.approx(len(real))
                unseen = sorted(set(view.position.unseen()) - {JOKER, *view.others[0].holds})
                expected += [odds[card] for card in unseen]
                held += [real.count(card) for card in unseen]
            deal.apply((choose_draw if deal.must_draw else choose_play)(view, PLAYERS["patient"]))
    thirds = numpy.array_split(numpy.argsort(expected), 3)
    expected, held = ([numpy.take(it, at).mean() for at in thirds] for it in (expected, held))
    assert held == pytest.approx(expected, abs=0.05)
    assert held[2] > 2 * held[0]


@pytest.mark.parametrize("game", [Game.RUMMY, Game.ROBBER, Game.GIN])
def test_a_peek_changes_what_a_move_is_thought_worth_but_never_the_move(game):
    room, table, layers = Room(), table_for(PRESETS[game], 2), learned(game).layers
    blind = [layer.copy() for layer in layers]
    blind[0][PEEKS:-1] = 0
    deals = [(seed, [Seated(EXPERT), Seated(PATIENT)]) for seed in range(20)]
    seen, chances = [], []
    for net in (layers, blind):
        room.play(table, [net], deals, 0.005)
        seen.append(room.moves["lesson"]["inputs"].copy())
        chances.append(room.moves["chosen"]["wins"].copy())
    assert numpy.array_equal(*seen)
    assert abs(chances[0] - chances[1]).mean() > 0.05
