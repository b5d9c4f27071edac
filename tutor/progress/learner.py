"""One learner's progress, as the pages ask for it."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from puzzles.puzzle import Puzzle
from tutor.progress import ledger
from tutor.progress.attempt import Attempt
from tutor.progress.database import Database
from tutor.progress.rating import Standing, ThemeResult
from tutor.progress.reviews import Review

_CHART_POINTS = 500


class Booked(NamedTuple):
    attempt: Attempt
    change: float | None  # in rating; None if it was not rated


def learners(database: Database) -> list[str]:
    rows = database.run(lambda db: db.execute("SELECT learner FROM learners").fetchall())
    return sorted((name for (name,) in rows), key=str.casefold)


@dataclass(frozen=True)
class Learner:
    database: Database
    name: str

    def enrol(self) -> None:
        def keep(db: Connection) -> None:
            ledger.save_standing(db, self.name, ledger.standing_of(db, self.name))

        self.database.run(keep, writes=True)

    def record(self, attempt: Attempt) -> Booked:
        """Hints count even if they were taken before a reload or in another tab."""

        def book(db: Connection) -> Booked:
            key = [self.name, attempt.puzzle.id]
            row = db.execute(
                "SELECT count FROM hints WHERE learner = ? AND puzzle = ?", key
            ).fetchone()
            hinted = replace(attempt, hints=max(attempt.hints, row[0] if row else 0))
            db.execute("DELETE FROM hints WHERE learner = ? AND puzzle = ?", key)
            return Booked(hinted, ledger.book(db, self.name, hinted))

        return self.database.run(book, writes=True)

    def note_hints(self, puzzle: Puzzle, count: int) -> None:
        row = [self.name, puzzle.id, count]
        self.database.run(
            lambda db: db.execute("REPLACE INTO hints VALUES (?, ?, ?)", row), writes=True
        )

    def hints_on(self, puzzle: Puzzle) -> int:
        rows = self._ask("SELECT count FROM hints WHERE learner = ? AND puzzle = ?", puzzle.id)
        return int(rows[0][0]) if rows else 0

    def times_finished(self, puzzle: Puzzle) -> int:
        rows = self._ask("SELECT finished FROM tried WHERE learner = ? AND puzzle = ?", puzzle.id)
        return int(rows[0][0]) if rows else 0

    def standing(self) -> Standing:
        return self.database.run(lambda db: ledger.standing_of(db, self.name))

    def themes(self) -> dict[str, ThemeResult]:
        return self.database.run(lambda db: ledger.themes_of(db, self.name))

    def tried(self) -> set[str]:
        return {puzzle for (puzzle,) in self._ask("SELECT puzzle FROM tried WHERE learner = ?")}

    def reviews_due(self, now: datetime) -> int:
        query = "SELECT count(*) FROM reviews WHERE learner = ? AND due <= ?"
        return int(self._ask(query, now.timestamp())[0][0])

    def has_review(self, missed: str) -> bool:
        return bool(self._ask("SELECT 1 FROM reviews WHERE learner = ? AND id = ?", missed))

    def next_review(self, now: datetime) -> Review | None:
        query = "SELECT puzzle, showings FROM reviews WHERE learner = ? AND due <= ?"
        rows = self._ask(f"{query} ORDER BY due LIMIT 1", now.timestamp())
        return Review(Puzzle.from_dict(json.loads(rows[0][0])), rows[0][1]) if rows else None

    def ratings(self) -> list[tuple[int, datetime, float]]:
        """The rating after each rated attempt, with its number; thinned if there are many."""
        rows = self._ask(
            "SELECT at, rating FROM attempts WHERE learner = ? AND rating NOT NULL ORDER BY at"
        )
        numbers = range(len(rows), 0, -1 - len(rows) // _CHART_POINTS)[::-1]
        return [(n, datetime.fromtimestamp(rows[n - 1][0], UTC), rows[n - 1][1]) for n in numbers]

    def latest(self, count: int, skip: int = 0) -> list[Booked]:
        return self._booked("ORDER BY at DESC LIMIT ? OFFSET ?", count, skip)

    def attempt(self, wanted: str) -> Booked | None:
        return next(iter(self._booked("AND id = ?", wanted)), None)

    def _booked(self, clause: str, *values: object) -> list[Booked]:
        rows = self._ask(
            f"SELECT attempt, change FROM attempts WHERE learner = ? {clause}", *values
        )
        return [Booked(Attempt.from_dict(json.loads(text)), change) for text, change in rows]

    def _ask(self, query: str, *values: object) -> list[Any]:
        return self.database.run(lambda db: db.execute(query, [self.name, *values]).fetchall())
