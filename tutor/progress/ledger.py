"""Books an attempt: the rating, the themes and the reviews that follow from it."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from sqlite3 import Connection

from fsrs import Card

from tutor.coach.scoring import FULL
from tutor.progress.attempt import Attempt, Source
from tutor.progress.database import UNREADABLE
from tutor.progress.rating import Standing, ThemeResult
from tutor.progress.reviews import rescheduled


def standing_of(db: Connection, learner: str) -> Standing:
    row = db.execute("SELECT * FROM learners WHERE learner = ?", [learner]).fetchone()
    return Standing(*row[1:]) if row else Standing()


def themes_of(db: Connection, learner: str) -> dict[str, ThemeResult]:
    rows = db.execute("SELECT * FROM themes WHERE learner = ?", [learner])
    return {row[1]: ThemeResult(*row[2:]) for row in rows}


def save_standing(db: Connection, learner: str, standing: Standing) -> None:
    db.execute("REPLACE INTO learners VALUES (?, ?, ?, ?, ?, ?)", [learner, *astuple(standing)])


def book(db: Connection, learner: str, attempt: Attempt) -> float | None:
    """The change in rating, if the attempt is rated. Booking it again changes nothing."""
    mine = [learner, attempt.id]
    if known := db.execute(
        "SELECT change FROM attempts WHERE learner = ? AND id = ?", mine
    ).fetchone():
        return None if known[0] is None else float(known[0])
    tried = [learner, attempt.puzzle.id]
    first = not db.execute("SELECT 1 FROM tried WHERE learner = ? AND puzzle = ?", tried).fetchone()
    rated = first and attempt.source.is_rated and attempt.answer is not None and not attempt.hints
    before = standing_of(db, learner)
    after = before.after(attempt, rated=rated)
    change = round(after.rating) - round(before.rating) if rated else None

    row = [attempt.at.timestamp(), json.dumps(attempt.to_dict()), after.rating if rated else None]
    db.execute("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?)", [*mine, *row, change])
    save_standing(db, learner, after)
    db.execute(
        "INSERT INTO tried VALUES (?, ?, ?) ON CONFLICT (learner, puzzle) "
        "DO UPDATE SET finished = finished + excluded.finished",
        [*tried, attempt.score == FULL or attempt.answer is None or bool(attempt.puzzle.choices)],
    )
    if first or (attempt.source is Source.REVIEW and not attempt.retry):
        _book_themes(db, learner, attempt)
    if not attempt.retry:
        _book_review(db, learner, attempt)
    return change


def book_afresh(db: Connection, learner: str, attempts: Sequence[Attempt]) -> None:
    """Books these anew, in order of time. Any other row of attempts is left as it is."""
    for table in ("tried", "themes", "reviews"):
        db.execute(f"DELETE FROM {table} WHERE learner = ?", [learner])
    keys = [(learner, attempt.id) for attempt in attempts]
    db.executemany("DELETE FROM attempts WHERE learner = ? AND id = ?", keys)
    save_standing(db, learner, Standing())
    for attempt in sorted(attempts, key=lambda attempt: attempt.at):
        book(db, learner, attempt)


def _book_themes(db: Connection, learner: str, attempt: Attempt) -> None:
    results = themes_of(db, learner)
    for theme in attempt.puzzle.themes:
        result = results.get(theme, ThemeResult()).after(attempt.is_clean)
        db.execute("REPLACE INTO themes VALUES (?, ?, ?, ?, ?)", [learner, theme, *result])


def _book_review(db: Connection, learner: str, attempt: Attempt) -> None:
    key = [learner, attempt.review_of or attempt.puzzle.id]
    row = db.execute(
        "SELECT puzzle, memory, showings, due FROM reviews WHERE learner = ? AND id = ?", key
    ).fetchone()
    if not row and (attempt.is_clean or attempt.source is Source.DRILL):
        return
    if row and attempt.is_clean and attempt.at.timestamp() < row[3]:
        return  # a repeat before it is due shows no memory
    try:
        memory = rescheduled(Card.from_json(row[1]) if row else None, attempt)
    except UNREADABLE:  # a schedule that cannot be read starts again
        memory = rescheduled(None, attempt)
    puzzle, showings = (row[0], row[2] + 1) if row else (json.dumps(attempt.puzzle.to_dict()), 0)
    due = attempt.at if attempt.source is Source.GAME else memory.due  # asked for, so due at once
    db.execute(
        "REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)",
        [*key, puzzle, memory.to_json(), due.timestamp(), showings],
    )
