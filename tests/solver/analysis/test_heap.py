import random
from collections import Counter

import pytest

from solver import PositionError
from solver.cards import written
from solver.rules.games import Game
from solver.rules.melds import as_it_lies
from solver.rules.presets import settings_of
from tests.making import position, random_position, robber, tiles


@pytest.mark.parametrize("seed", range(20))
def test_a_shuffled_table_is_sorted_into_legal_melds(seed):
    chance, game = random.Random(seed), (Game.ROBBER, Game.TILES)[seed % 2]
    at = random_position(chance, game=game, most_table=40)
    while len(at.table) < 2:
        at = random_position(chance, game=game, most_table=40)
    heap = written(chance.sample(at.table_cards, len(at.table_cards)))
    read = position(written(at.hand), heap, game=game, rules=settings_of(game, at.rules))
    assert Counter(read.table_cards) == Counter(at.table_cards)
    assert all(as_it_lies(meld.cards, at.rules) for meld in read.table)


def test_melds_typed_one_after_another_stay_as_typed():
    read = tiles("K1", "JK R5 R6 B9 K9 O9")
    assert ([str(meld) for meld in read.table], read.from_heap) == (["JK R5 R6", "B9 K9 O9"], True)


def test_the_cards_that_fit_nowhere_are_named():
    with pytest.raises(PositionError, match="KC and 2D would fit nowhere"):
        robber("AS", "7S 4H KC 7H 5H 2D 7D 6H")


def test_a_joker_in_a_heap_stands_for_what_it_says():
    table = robber("AS", "5H 8S 6H JK(4H) 8D 8C").table
    assert "JK 5H 6H" in map(str, table)
