"""The bank of puzzles that ships with the package."""

import errno
import json
import os
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from puzzles.puzzle import Kind, Puzzle
from solver.errors import PositionError
from solver.phrasing import quoted
from solver.rules.games import Game

_FILES = ("bank.jsonl", "tiles.jsonl")


class Choice(NamedTuple):
    kind: Kind | None = None
    theme: str | None = None
    level: int | None = None
    game: Game | None = None

    def admits(self, puzzle: Puzzle) -> bool:
        return (
            (not self.kind or puzzle.kind is self.kind)
            and (not self.theme or self.theme in puzzle.themes)
            and (not self.level or puzzle.level == self.level)
            and (not self.game or puzzle.position.game == self.game)
        )


@cache
def everything() -> tuple[Puzzle, ...]:
    texts = (files("puzzles").joinpath(name).read_text("utf-8") for name in _FILES)
    lines = (line for text in texts for line in text.splitlines())
    return tuple(Puzzle.from_dict(json.loads(line)) for line in lines)


def by_id(wanted: str) -> Puzzle:
    for puzzle in everything():
        if puzzle.id == wanted.strip().lower():
            return puzzle
    raise PositionError(f"There is no puzzle with the id {quoted(wanted)}.")


def write(puzzles: Iterable[Puzzle], path: Path) -> int:
    """Writes whole lines beside `path`, and replaces it only when all are there."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    partial, count = path.with_name(f"{path.name}.partial"), 0
    with partial.open("w", encoding="utf-8", newline="\n") as file:
        for puzzle in puzzles:
            file.write(json.dumps(puzzle.to_dict(), separators=(",", ":")) + "\n")
            file.flush()
            count += 1
    partial.replace(path)
    return count
