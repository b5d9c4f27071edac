import io
import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from solver import PositionError
from tests.learning import attempt, learner_in
from tutor.progress import transfer
from tutor.progress.attempt import read_learner
from tutor.progress.database import default_path
from tutor.progress.learner import learners


def test_progress_lives_in_the_data_folder_under_each_name(data_dir):
    learner_in(default_path(), "Robert'); DROP TABLE attempts;--").record(attempt())
    learner_in(default_path(), "Ана").enrol()
    again = learner_in(data_dir / "progress.sqlite3", "Ана")
    assert learners(again.database) == ["Robert'); DROP TABLE attempts;--", "Ана"]
    assert again.standing().attempts == 0


def test_names_are_tidied_or_refused():
    assert read_learner("  Zoe\u0308 \t B ") == "Zoë B"
    with pytest.raises(PositionError, match="1 to 40 characters"):
        read_learner(" ")


def test_double_clicks_and_two_servers_neither_lose_nor_double_an_attempt(path):
    tabs, attempts = [learner_in(path), learner_in(path)], [attempt(n % 10) for n in range(20)]
    with ThreadPoolExecutor(8) as threads:
        list(
            threads.map(lambda job: job[0].record(job[1]), [(t, a) for a in attempts for t in tabs])
        )
    assert (tabs[0].standing().attempts, tabs[0].standing().rated) == (20, 10)


KILLED_MID_WRITE = """
import os, sys, pathlib
from tests.learning import attempt, learner_in
from tutor.progress import ledger

def die(db):
    db.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the file
    for n in range(200):
        ledger.book(db, "Guest", attempt(n))
    os._exit(9)

learner_in(pathlib.Path(sys.argv[1])).database.run(die, writes=True)
"""


def test_a_server_killed_mid_write_leaves_what_was_saved(learner, path):
    learner.record(attempt())
    assert (
        subprocess.run([sys.executable, "-c", KILLED_MID_WRITE, path], check=False).returncode == 9
    )
    again = learner_in(path)
    assert (again.database.problem, again.standing().attempts, len(again.latest(9))) == (None, 1, 1)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause", "remembered"),
    [
        (lambda path: path.write_bytes(b"junk" * 99), "is damaged", 0),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged", 0),
        (lambda path: path.chmod(0o444), "is read-only", 1),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer version", 0),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program", 0),
        (lambda path: run_sql(path, "DROP TABLE themes"), "is damaged", 0),
    ],
)
def test_an_unusable_file_is_reported_and_untouched_and_training_goes_on(
    learner, path, spoil, cause, remembered
):
    learner.record(attempt())
    spoil(path)
    before, again = path.read_bytes(), learner_in(path)
    assert again.record(attempt(1)).change > 0
    assert again.standing().attempts == remembered + 1
    assert cause in again.database.problem
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be used" in learner_in(tmp_path / "file" / "progress.sqlite3").database.problem


def import_text(learner, text, encoding="utf-8"):
    return transfer.import_into(learner, io.BytesIO(text.encode(encoding)))


def test_export_and_import_carry_everything_and_merge_in_order_of_time(learner, path):
    attempts = [attempt(n, score=100 * (n % 2), minutes=n) for n in range(6)]
    for each in attempts:
        learner.record(each)
    other = learner_in(path, "other")
    other.record(attempts[4])
    exported = transfer.export(learner)
    assert import_text(other, exported.replace("\n", "\r\n"), "utf-16") == 5
    assert import_text(other, exported) == 0
    assert (other.standing(), other.themes(), other.latest(9)) == (
        learner.standing(),
        learner.themes(),
        learner.latest(9),
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda lines: lines[1:], "not a progress file"),
        (lambda lines: lines[:2], "cut short: it has 1 of 2"),
        (lambda lines: [lines[0] | {"version": 2}, *lines[1:]], "newer version"),
        (lambda lines: [*lines[:2], lines[2] | {"score": 101}], "Line 3: The attempt's score"),
        (lambda lines: [*lines[:2], lines[2] | {"at": "soon"}], "Line 3 is not an attempt"),
        (lambda lines: [*lines[:2], {"id": "x"}], 'Line 3: the attempt has no "at"'),
    ],
)
def test_a_bad_import_is_refused_whole(learner, path, spoil, words):
    learner.record(attempt(0))
    learner.record(attempt(1))
    lines = spoil([json.loads(line) for line in transfer.export(learner).splitlines()])
    other = learner_in(path, "other")
    with pytest.raises(PositionError, match=words):
        import_text(other, "\n".join(map(json.dumps, lines)))
    assert other.standing().attempts == 0
