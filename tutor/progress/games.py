"""Games in progress. Each has a revision, so that no turn can be played twice."""

import json
import time
import uuid
from dataclasses import dataclass

from solver.errors import PositionError, quoted
from tutor.play.contest import Contest
from tutor.progress.database import Database
from tutor.progress.learner import Learner


class StaleError(PositionError):
    """The game has moved on since it was loaded."""


@dataclass
class SavedGame:
    database: Database
    id: str
    revision: int
    contest: Contest

    @classmethod
    def create(cls, learner: Learner, contest: Contest) -> "SavedGame":
        game = cls(learner.database, uuid.uuid4().hex, 0, contest)
        row = [game.id, learner.name, 0, time.time(), json.dumps(contest.to_dict())]
        learner.database.run(
            lambda db: db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row), writes=True
        )
        return game

    @classmethod
    def load(cls, database: Database, wanted: str) -> "SavedGame":
        query = "SELECT revision, contest FROM games WHERE id = ?"
        row = database.run(lambda db: db.execute(query, [wanted]).fetchone())
        if not row:
            raise PositionError(f"There is no game with the id {quoted(wanted)}.")
        return cls(database, wanted, row[0], Contest.from_dict(json.loads(row[1])))

    @classmethod
    def latest(cls, learner: Learner) -> "SavedGame | None":
        query = "SELECT id FROM games WHERE learner = ? ORDER BY at DESC LIMIT 1"
        row = learner.database.run(lambda db: db.execute(query, [learner.name]).fetchone())
        return cls.load(learner.database, row[0]) if row else None

    def save(self) -> None:
        query = (
            "UPDATE games SET revision = revision + 1, at = ?, contest = ? "
            "WHERE id = ? AND revision = ?"
        )
        row = [time.time(), json.dumps(self.contest.to_dict()), self.id, self.revision]
        if not self.database.run(lambda db: db.execute(query, row).rowcount, writes=True):
            raise StaleError(
                "That turn had already been played in another tab. Here is the game now."
            )
        self.revision += 1
