import random
from collections import Counter

import pytest

from solver.rules.games import Game
from tests.learning import START, attempt, import_text, learner_in
from tutor.progress import trainer, transfer
from tutor.progress.my_table import MyTable, keep_table, table_by_game, table_of

FAMILY = MyTable.read({"variant": "family", "threshold": "35", "hand": "7S"})


def test_a_table_is_stored_with_its_learner(learner, path):
    keep_table(learner, FAMILY)
    stored = table_of(learner_in(path))
    assert (stored.game, stored.rules.threshold, stored.rules.wrap) == (Game.RUMMY, 35, True)
    assert stored.settings == {"game": "rummy", "variant": "family", "threshold": "35"}
    assert table_of(learner_in(path, "other")) is None


def test_an_export_carries_the_table_but_does_not_replace_one(learner, path):
    keep_table(learner, FAMILY)
    new, settled, tiles = (
        learner_in(path, "a"),
        learner_in(path, "b"),
        MyTable.read({"game": "tiles"}),
    )
    keep_table(settled, tiles)
    for other in (new, settled):
        import_text(other, transfer.export(learner))
    assert (table_of(new), table_of(settled)) == (FAMILY, tiles)


@pytest.mark.parametrize("game", Game)
def test_training_prefers_the_tables_game(learner, game):
    learner.record(attempt())
    keep_table(learner, MyTable.read({"game": game.value}))
    chance = random.Random(1)
    picks = [trainer.pick_to_train(learner, chance, START, skipping=True) for _ in range(40)]
    games = Counter(pick.puzzle.position.game for pick in picks)
    assert games[game] > 24
    assert (Game.TILES in games) == (game is Game.TILES)


def test_a_look_at_another_game_loses_no_rules(learner):
    keep_table(learner, FAMILY)
    keep_table(learner, MyTable.read({"game": "tiles"}))
    assert (table_of(learner).game, table_by_game(learner)[Game.RUMMY]) == (Game.TILES, FAMILY)
