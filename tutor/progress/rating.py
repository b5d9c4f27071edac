"""An Elo rating against the puzzles' levels, and a learner's form in each theme."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.scoring import FULL, NEARLY
from tutor.progress.attempt import Attempt, Source

START = 1000.0
_LEVEL_ONE, _A_LEVEL = 800, 300
_FIRST_STEP, _LAST_STEP = 160, 16  # the most that one attempt moves the rating
_RECENCY = 0.2  # the newest attempt's share in a theme's form


def level_rating(level: int) -> int:
    return _LEVEL_ONE + _A_LEVEL * (level - 1)


def expected(rating: float, level: int) -> float:
    return float(1 / (1 + 10 ** ((level_rating(level) - rating) / 400)))


@dataclass(frozen=True)
class Standing:
    rating: float = START
    rated: int = 0
    attempts: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, attempt: Attempt, *, rated: bool) -> "Standing":
        new = replace(self, attempts=self.attempts + 1)
        if attempt.source is Source.STREAK and not attempt.retry:
            streak = self.streak + 1 if attempt.is_clean else 0
            new = replace(new, streak=streak, best_streak=max(streak, self.best_streak))
        if not rated:
            return new
        result = 1.0 if attempt.score == FULL else 0.5 if attempt.score >= NEARLY else 0.0
        step = max(_LAST_STEP, _FIRST_STEP / (1 + self.rated / 8))
        knows, guesses = expected(self.rating, attempt.puzzle.level), len(attempt.puzzle.choices)
        change = step * (result - knows - ((1 - knows) / guesses if guesses else 0))
        return replace(new, rating=self.rating + change, rated=self.rated + 1)


class ThemeResult(NamedTuple):
    tries: int = 0
    solved: int = 0
    form: float = 0.6  # the share solved, weighted towards recent tries

    @property
    def likely_share(self) -> float:
        """The share solved, drawn towards a half while the tries are few."""
        return (self.solved + 0.5) / (self.tries + 1)

    def after(self, solved: bool) -> "ThemeResult":
        form = self.form + _RECENCY * (solved - self.form)
        return ThemeResult(self.tries + 1, self.solved + solved, form)
