"""Reads a file of positions: JSON Lines, one JSON object or a JSON array."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any, NamedTuple

from solver.errors import PositionError, quoted

MAX_POSITION = 100_000  # bytes
MAX_DOCUMENT = 10_000_000
_BETWEEN = re.compile(r"[\s,]*")
_UNDECODED = re.compile("[\ud800-\udfff\x00]")
_TOO_LONG = "A position may take 100 kB at most, and this one is longer."


class Record(NamedTuple):
    line: int
    value: Any  # a `PositionError` if the line could not be read

    def unpacked(self) -> Any:
        if isinstance(self.value, PositionError):
            raise self.value
        return self.value


def read_records(stream: IO[bytes]) -> Iterator[Record]:
    """JSON Lines are streamed, and a bad line spoils no other."""
    lines = ((number, line) for number, line in _lines(_as_text(stream)) if line.strip())
    head = [next(lines, None)]
    if not head[0]:
        yield Record(1, PositionError("The file holds no position."))
        return
    first = head[0][1].lstrip()
    one_a_line = not first.startswith("[")
    if first.startswith("{") and isinstance(_record(*head[0]).value, PositionError):
        head.append(next(lines, None))  # a broken first line, or an object over several lines?
        one_a_line = not head[1] or head[1][1].startswith("{")
    everything = chain(filter(None, head), lines)
    yield from (_record(*line) for line in everything) if one_a_line else _document(everything)


def _as_text(stream: IO[bytes]) -> IO[str]:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(4)[:4]
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in start[:2]:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(buffered, encoding, errors)


def _lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """A line past every limit is cut short, so that it never fills the memory."""
    number = 0
    while line := text.readline(MAX_DOCUMENT + 1):
        number += 1
        yield number, line.lstrip("\ufeff").rstrip("\x1a")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_DOCUMENT)


def _record(number: int, line: str) -> Record:
    if _size(line) > MAX_POSITION:
        return Record(number, PositionError(_TOO_LONG))
    text = line.strip().removesuffix(",")
    try:
        value, end = _decode(text, 0)
        if end < len(text):
            raise json.JSONDecodeError("Extra text", text, end)
    except (ValueError, RecursionError) as fault:
        return Record(number, _refusal(fault))
    return Record(number, value)


def _document(lines: Iterable[tuple[int, str]]) -> Iterator[Record]:
    parts: list[str] = []
    size = last = 0
    for number, line in lines:
        size += _size(line)
        if size > MAX_DOCUMENT:
            fault = "A file that is not JSON Lines may take 10 MB at most, and this one is longer."
            yield Record(number, PositionError(fault))
            return
        parts.append("\n" * (number - last - 1) + line)
        last = number
    yield from _values("".join(parts))


def _values(text: str) -> Iterator[Record]:
    """The items of an array, or objects one after another, each with the line where it starts."""
    at = counted = depth = 0
    line = 1
    while (at := _skip(text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if text[at] == ("]" if depth else "["):
            at, depth = at + 1, 1 - depth
            continue
        try:
            value, end = _decode(text, at)
        except (ValueError, RecursionError) as fault:
            yield Record(getattr(fault, "lineno", line), _refusal(fault))
            return
        yield Record(
            line, PositionError(_TOO_LONG) if _size(text[at:end]) > MAX_POSITION else value
        )
        at = end
    if depth:
        yield Record(line, PositionError('The JSON array is not closed: a "]" is missing.'))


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


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
