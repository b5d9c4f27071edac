import random
from contextlib import suppress
from itertools import count

import pytest

from solver import PositionError
from solver.advice.weighing import Decision
from solver.game.deal import Deal
from solver.players.policy import take_turn
from solver.players.traits import PLAYERS
from solver.playouts.plans import Option, Plan
from solver.rules.games import Game
from solver.rules.melds import cards_of
from solver.rules.presets import PRESETS
from solver.search.candidates import Supply, whole_melds
from tests.making import card, position, random_rules
from tests.solver.playouts.replaying import cards_in, replay


def mid_deal(chance, game, *, house_rules):
    for _ in count():
        rules = random_rules(chance, game) if house_rules else PRESETS[game]
        with suppress(PositionError):
            deal = Deal(game, rules, chance.randint(2, rules.most_players), chance.getrandbits(32))
            for _ in range(chance.randint(1, 12)):
                if not deal.result:
                    take_turn(deal, PLAYERS["greedy"])
            if not deal.result and (deal.pile or not rules.has_pile) and not deal.reshuffles:
                return deal
    return None


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("seed", range(25))
def test_each_turn_of_a_playout_passes_the_referee_and_the_scores_agree(game, seed):
    deal = mid_deal(random.Random(f"{game} {seed}"), game, house_rules=seed >= 5)
    assert replay(deal, seed).result


@pytest.mark.parametrize(
    ("seen", "at_least", "at_most"), [("KD", 75, 99), ("KD 7H 9H 8S 8D", 0, 0)]
)
def test_in_gin_a_taken_card_is_guessed_to_be_melded_if_it_can_be(seen, at_least, at_most):
    hand, others = "AS 2S 3S 5C 5D 2D 3C JH KC QD", "10 eager holds 8H"
    decision = Decision(position(hand, game="gin", upcard="KS", seen=seen, others=others))
    decision.enter([Option(Plan.STOCK)])
    rules, melded = decision.position.rules, 0
    for seed in range(100):
        decision.bench.play([0], seed, 1, turns=-1)  # the guess alone
        guessed = cards_in(decision.bench.study.game.seats[1].hand, rules)
        assert len(guessed) == 10
        melded += card("8H") in cards_of(whole_melds(Supply.of(guessed), rules))
    assert at_least <= melded <= at_most
