"""An attempt at a puzzle. Everything else about a learner is worked out from these."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from puzzles.puzzle import Puzzle
from solver.errors import PositionError, printable
from tutor.coach.scoring import FULL

MAX_NAME = 40


class Source(StrEnum):
    TRAINER = "trainer"
    DAILY = "daily"
    STREAK = "streak"
    REVIEW = "review"
    OWN = "own"  # a position that the learner entered or uploaded
    DRILL = "drill"
    GAME = "game"

    @property
    def is_rated(self) -> bool:
        """Only the bank's puzzles: the learner may know the answer to any other."""
        return self not in (Source.OWN, Source.DRILL, Source.GAME)


@dataclass(frozen=True)
class Attempt:
    id: str
    at: datetime
    source: Source
    puzzle: Puzzle  # in full, so that the attempt reopens whatever becomes of the bank
    answer: dict[str, Any] | None  # None if the learner asked for the solution
    score: int
    hints: int = 0
    retry: bool = False  # after a miss at the same sitting
    review_of: str | None = None  # the id of the missed puzzle that this one stands in for

    @property
    def is_clean(self) -> bool:
        return self.score == FULL and not self.hints

    def to_dict(self) -> dict[str, Any]:
        written = {"at": self.at.isoformat(), "source": self.source.value}
        return vars(self) | written | {"puzzle": self.puzzle.to_dict()}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Attempt":
        read: dict[str, Any] = {
            "at": datetime.fromisoformat(data["at"]),
            "source": Source(data["source"]),
            "puzzle": Puzzle.from_dict(data["puzzle"]),
        }
        return cls(**data | read)


def read_learner(text: str) -> str:
    name = " ".join(printable(unicodedata.normalize("NFC", text)).split())
    if not 0 < len(name) <= MAX_NAME:
        raise PositionError(f"A name needs 1 to {MAX_NAME} characters, and this has {len(name)}.")
    return name
