"""When a missed pattern comes back. The fsrs library keeps the schedule."""

from datetime import UTC, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from puzzles.puzzle import Puzzle
from tutor.progress.attempt import Attempt

_SOON = [timedelta(minutes=10)]
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


class Review(NamedTuple):
    puzzle: Puzzle  # the one that was missed
    showings: int


def rescheduled(memory: Card | None, attempt: Attempt) -> Card:
    """A hint or a near miss starts the intervals again, as a miss does."""
    recall = Rating.Good if attempt.is_clean else Rating.Again
    at = attempt.at.astimezone(UTC)
    if memory and memory.last_review:
        at = max(at, memory.last_review)  # clocks can be put back
    return _SCHEDULER.review_card(memory or Card(card_id=0, due=at), recall, at)[0]
