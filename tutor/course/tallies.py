"""The file of measurements: one line for each batch, with its seed, its size and its tally."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from solver.rules.games import Game
from tutor.course.measuring import Batch

Tallies = dict[Batch, Counter[str]]


def line_for(batch: Batch, tally: Counter[str]) -> str:
    fields = {name: value for name, value in batch._asdict().items() if value != ""}
    return json.dumps(fields | {"tally": dict(sorted(tally.items()))}, ensure_ascii=False) + "\n"


def read_tallies(lines: Iterable[str]) -> Tallies:
    """A line that was cut short or is not ours is passed over, so its batch is run again."""
    tallies = {}
    for line in lines:
        try:
            data = json.loads(line)
            tally = Counter(data.pop("tally"))
            tallies[Batch(**data | {"game": Game(data["game"])})] = tally
        except (ValueError, KeyError, TypeError, AttributeError):
            continue
    return tallies


@cache
def shipped() -> Tallies:
    return read_tallies(
        files("tutor.course").joinpath("figures.jsonl").read_text("utf-8").splitlines()
    )
