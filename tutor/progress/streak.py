"""A streak waits at one puzzle. That one counts once, wherever it is tried, and no other counts."""

from dataclasses import replace
from sqlite3 import Connection

from puzzles.puzzle import LEVELS
from tutor.progress import bookmarks
from tutor.progress.attempt import Attempt, Source
from tutor.progress.bookmarks import Bookmark

_PUZZLES_A_LEVEL = 3


def level_after(streak: int) -> int:
    return min(1 + streak // _PUZZLES_A_LEVEL, LEVELS[-1])


def is_forfeit(db: Connection, learner: str) -> bool:
    """A hint ends a streak there and then, whether or not an answer follows."""
    waiting = bookmarks.read(db, learner, Bookmark.STREAK)
    query = "SELECT 1 FROM hints WHERE learner = ? AND puzzle = ?"
    return bool(db.execute(query, [learner, waiting]).fetchone())


def as_it_counts(db: Connection, learner: str, attempt: Attempt) -> Attempt:
    if bookmarks.read(db, learner, Bookmark.STREAK) == attempt.puzzle.id:
        bookmarks.write(db, learner, Bookmark.STREAK, None)
        return replace(attempt, source=Source.STREAK, retry=False)
    if attempt.source is Source.STREAK and not attempt.retry:
        return replace(attempt, source=Source.TRAINER)
    return attempt
