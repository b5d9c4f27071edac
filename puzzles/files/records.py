"""Reads JSON Lines, one JSON object or a JSON array. `puzzles.files` reads the other kinds."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import IO, Any, NamedTuple

from puzzles.files.lines import MAX_DOCUMENT, Line, read_lines, size, within_limit
from solver.errors import PositionError
from solver.phrasing import quoted

MAX_POSITION = 100_000  # bytes
EMPTY = "The file holds no position."
_MOST_BROKEN = 100  # items of one array
_BETWEEN = re.compile(r"[\s,]*")
_OBJECT_OR_INNER_VALUE = re.compile(r"\{|:\s*(?P<inner>[\[{])")
_AFTER_INNER_VALUE = re.compile(r'\s*[,}"]')
_UNDECODED = re.compile("[\ud800-\udfff\x00]")


class Record(NamedTuple):
    line: int  # or a workbook's row; 0 for the file as a whole
    value: Any  # a `PositionError` if the line could not be read
    sheet: str | None = None

    def unpacked(self) -> Any:
        if isinstance(self.value, PositionError):
            raise self.value
        return self.value

    def located(self, refusal: PositionError) -> str:
        """The refusal, after the place in the file that it is about."""
        if self.sheet is not None:
            return f"Sheet {quoted(self.sheet)}, row {self.line}: {refusal}"
        return f"Line {self.line}: {refusal}" if self.line else str(refusal)


def read_records(stream: IO[bytes], longest: int = MAX_POSITION) -> Iterator[Record]:
    """`longest` is the most bytes that one record may take."""
    records = json_records(read_lines(stream, max(longest, MAX_DOCUMENT)), longest)
    yield next(records, Record(1, PositionError(EMPTY)))
    yield from records


def json_records(lines: Iterable[Line], longest: int = MAX_POSITION) -> Iterator[Record]:
    """JSON Lines are streamed, and a bad line or item spoils no other."""
    filled = (line for line in lines if line.text.strip())
    head = [next(filled, None)]
    if not head[0]:
        return
    first = head[0].text.lstrip()
    one_a_line = not first.startswith("[")
    if first.startswith("{") and isinstance(_record(head[0], longest).value, PositionError):
        head.append(next(filled, None))  # a broken first line, or an object over several lines?
        one_a_line = not head[1] or head[1].text.startswith("{")
    everything = chain(filter(None, head), filled)
    if one_a_line:
        yield from (_record(line, longest) for line in everything)
    else:
        yield from _document(everything, longest)


def read_json(text: str) -> Any:
    """One JSON value, with nothing after it."""
    try:
        value, end = _decode(text, 0)
        if end < len(text):
            raise json.JSONDecodeError("Extra text", text, end)
    except (ValueError, RecursionError) as fault:
        raise _refusal(fault) from None
    return Record(0, value).unpacked()


def too_long(longest: int = MAX_POSITION) -> PositionError:
    return PositionError(
        f"An entry in a file may take {longest / 1000:,g} kB at most, and this one is longer."
    )


def _record(line: Line, longest: int) -> Record:
    if size(line.text) > longest:
        return Record(line.number, too_long(longest))
    try:
        return Record(line.number, read_json(line.text.strip().removesuffix(",")))
    except PositionError as refusal:
        return Record(line.number, refusal)


def _document(lines: Iterable[Line], longest: int) -> Iterator[Record]:
    parts: list[str] = []
    last = 0
    try:
        for line in within_limit(lines):
            parts.append("\n" * (line.number - last - 1) + line.text)
            last = line.number
    except PositionError as refusal:
        yield Record(0, refusal)
    else:
        yield from _values("".join(parts), longest)


def _values(text: str, longest: int) -> Iterator[Record]:
    """The items of an array, or objects one after another, each with the line where it starts."""
    at = counted = depth = broken = 0
    line = 1
    while (at := _skip(text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if text[at] == ("]" if depth else "["):
            at, depth = at + 1, 1 - depth
            continue
        try:
            value, end = _decode(text, at)
            yield Record(line, too_long(longest) if size(text[at:end]) > longest else value)
        except (ValueError, RecursionError) as fault:
            broken += 1
            refusal = _refusal(fault)
            if broken > _MOST_BROKEN or isinstance(fault, RecursionError):
                yield Record(line, PositionError(f"{refusal} Nothing after it was read."))
                return
            yield Record(getattr(fault, "lineno", line), refusal)
            if (end := _next_item(text, at + 1, longest)) == len(text):
                return
        at = end
    if depth:
        yield Record(line, PositionError('The JSON array is not closed: a "]" is missing.'))


def _next_item(text: str, at: int, longest: int) -> int:
    """Where the next object starts that is no part of the broken one.

    Brackets cannot be counted, since one of them may be what is missing.
    """
    while found := _OBJECT_OR_INNER_VALUE.search(text, at):
        if not found["inner"]:
            return found.start()
        at = found.end()
        with suppress(ValueError, RecursionError):
            end = at - 1 + _DECODER.raw_decode(text[at - 1 : at + longest])[1]
            at = end if _AFTER_INNER_VALUE.match(text, end) else at
    return len(text)


def _skip(text: str, at: int) -> int:
    gap = _BETWEEN.match(text, at)
    return gap.end() if gap else at


def _decode(text: str, at: int) -> tuple[Any, int]:
    value, end = _DECODER.raw_decode(text, at)
    if _UNDECODED.search(text, at, end):
        return PositionError("The text is not UTF-8 or UTF-16; save the file as UTF-8."), end
    return value, end


def _no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise PositionError(f"{quoted(key)} is given twice.")
        found[key] = value
    return found


def _number(text: str) -> int | float:
    """Some programs write 1 as 1.0."""
    return int(float(text)) if float(text).is_integer() else float(text)


_DECODER = json.JSONDecoder(object_pairs_hook=_no_key_twice, parse_float=_number, strict=False)


def _refusal(fault: Exception) -> PositionError:
    if isinstance(fault, PositionError):
        return fault
    if isinstance(fault, json.JSONDecodeError):
        near = fault.doc[max(0, fault.pos - 20) : fault.pos + 20].strip()
        cause = fault.msg.lower().removesuffix(" at").removesuffix(" starting")
        return PositionError(f"This is not valid JSON ({cause}) near {quoted(near)}.")
    return PositionError("This JSON is nested too deeply or holds too long a number.")
