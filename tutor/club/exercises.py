"""One position of a set or a sheet, and reading them from a teacher's file."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import IO, Any

from puzzles import bank
from puzzles.files import read_positions
from puzzles.puzzle import Puzzle
from solver.analysis.best import solve
from solver.deadline import time_limit
from solver.errors import PositionError
from solver.rules.position import Position, read_stored

_SECONDS_A_ROW = 1.0  # to see that a row has a legal turn


@dataclass(frozen=True)
class Exercise:
    content: dict[str, Any]  # a position, or a whole puzzle of the bank
    name: str = ""
    note: str = ""
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # results follow it

    @classmethod
    def of(cls, source: Position | Puzzle) -> "Exercise":
        if isinstance(source, Puzzle):
            return cls(source.to_dict())
        bare = replace(source, name=None, note=None)
        return cls(bare.to_dict(), source.name or "", source.note or "")

    @cached_property
    def puzzle(self) -> Puzzle | None:
        return Puzzle.from_dict(self.content) if "kind" in self.content else None

    @cached_property
    def position(self) -> Position:
        return self.puzzle.position if self.puzzle else read_stored(self.content)

    def to_dict(self) -> dict[str, Any]:
        return {"content": self.content, "name": self.name, "note": self.note, "id": self.id}


def read_exercises(stream: IO[bytes]) -> Iterator[Exercise | str]:
    """In place of a bad row, a sentence that names it. A decision of the bank stays a decision."""
    decisions = {puzzle.position: puzzle for puzzle in bank.decisions()}
    for record in read_positions(stream):
        try:
            with time_limit(None):
                position = Position.from_dict(record.unpacked())
                solve(position, _SECONDS_A_ROW, tidy=False)
        except PositionError as refusal:
            yield record.located(refusal)
        else:
            yield Exercise.of(decisions.get(position, position))
