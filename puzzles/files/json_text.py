"""Reads JSON as people pass it on: under a title, in Markdown fences, or as our own results."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from puzzles.files.hands import is_hand
from puzzles.files.lines import Line
from puzzles.files.records import Record, json_records
from solver.errors import PositionError

_FENCE = re.compile(r"\s*(```|~~~)[`~]*\s*[\w+-]*\s*$")
# Not `[7S 8S 9S]`, which is a meld, nor `[draft]`, which is a title.
_OPENING = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"]|$)|\[.*\{\s*")""")
_KEY = re.compile(r'"\w+"\s*:')
_KEPT_FROM_OUTSIDE = ("name", "note", "answer")


def is_fence(text: str) -> bool:
    return bool(_FENCE.match(text))


def opens_json(text: str, *, at_the_top: bool = False) -> bool:
    return bool(_OPENING.match(text)) or (at_the_top and text.lstrip().startswith("{"))


def read_json_text(lines: Iterable[Line]) -> Iterator[Record]:
    for fence, section in groupby(lines, lambda line: is_fence(line.text)):
        if not fence:
            yield from map(_unwrapped, _under_a_title(section))


def _under_a_title(lines: Iterator[Line]) -> Iterator[Record]:
    """A line that may be a damaged position is no title: it is refused, not passed over."""
    for line in lines:
        if opens_json(line.text, at_the_top=True):
            yield from json_records(chain([line], lines))
        elif _KEY.search(line.text) or is_hand(line.text):
            yield from json_records([line])


def _unwrapped(record: Record) -> Record:
    """A line of our own `--json` output stands for its position."""
    outer = record.value
    if not isinstance(outer, dict):
        return record
    if list(outer) == ["error"]:
        refusal = "This line holds no position, only the refusal from an earlier run."
        return record._replace(value=PositionError(refusal))
    position = outer.get("position", outer)
    if isinstance(position, dict):
        position |= {key: outer[key] for key in _KEPT_FROM_OUTSIDE if outer.get(key) is not None}
    return record._replace(value=position)
