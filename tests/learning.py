"""Learners and attempts for tests."""

import uuid
from datetime import UTC, datetime, timedelta

from puzzles import bank
from tutor.progress.attempt import Attempt, Source
from tutor.progress.database import Database
from tutor.progress.learner import Learner

START = datetime(2027, 1, 1, tzinfo=UTC)


def learner_in(path, name="Guest"):
    return Learner(Database(path), name)


def attempt(puzzle=0, score=100, minutes=0, **more):
    fields = {"id": uuid.uuid4().hex, "source": Source.TRAINER, "answer": {"discard": None}} | more
    puzzle = bank.everything()[puzzle] if isinstance(puzzle, int) else puzzle
    return Attempt(at=START + timedelta(minutes=minutes), puzzle=puzzle, score=score, **fields)
