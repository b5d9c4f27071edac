"""What any release stored must open whole in every later one. Never edit these samples."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from solver.cards import written
from tests.learning import START, learner_in
from tests.shared_cases import FOLDER
from tutor.progress import transfer
from tutor.progress.games import SavedGame


def assert_the_samples_progress(learner):
    assert learner.database.problem is None
    assert [(it.attempt.id, it.attempt.score) for it in learner.latest(9)] == [
        ("c", 100),
        ("b", 0),
        ("a", 100),
    ]
    assert round(learner.standing().rating) == 925
    assert learner.next_review(START + timedelta(days=1)).puzzle.id == "5a8191b6b9"


def test_database_version_1(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FOLDER / "formats/database-1.sql").read_text("utf-8"))
    learner = learner_in(path, "Zoë")
    assert_the_samples_progress(learner)
    deal = SavedGame.latest(learner).contest.deal
    assert (len(deal.turns), written(deal.hands[0])) == (4, "2S 4H 2H 4D 8C 7D 7S")


def test_export_version_1(learner):
    with (FOLDER / "formats/export-1.jsonl").open("rb") as file:
        transfer.import_into(learner, file)
    assert_the_samples_progress(learner)
