"""The cases in tests/cases, whose keys come from a separate model."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver import Position, solve
from solver.rules.position import read_partition

FOLDER = Path(__file__).parent / "cases"


class Case(NamedTuple):
    label: str
    position: Position
    best: list | None
    answer: dict | None

    def __repr__(self):
        return self.label


def rows(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def cases_in(name):
    cases = []
    for number, row in enumerate(rows(name), 1):
        best, answer = row.pop("best"), row.pop("answer", None)
        read = read_partition if row.pop("command", None) == "partition" else Position.from_dict
        cases.append(Case(f"{name}-{number}", read(row), best, answer))
    return cases


CASES = [case for name in ("known", "random", "house_known", "house") for case in cases_in(name)]
SOLVABLE = [case for case in CASES if case.best]
solved = cache(solve)
