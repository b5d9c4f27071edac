"""Streams a file as numbered lines of text."""

import codecs
import io
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from solver.errors import PositionError

MAX_DOCUMENT = 10_000_000  # bytes
TOO_LARGE = "A file that is not JSON Lines may take 10 MB at most, and this one is longer."


class Line(NamedTuple):
    number: int
    text: str  # with its line break; a byte that is not UTF-8 is kept as a lone surrogate


def buffered(stream: IO[bytes]) -> io.BufferedReader:
    """A stream whose first bytes can be looked at and still be read."""
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[arg-type]


def read_lines(stream: IO[bytes], longest: int = MAX_DOCUMENT) -> Iterator[Line]:
    """A line past every limit is cut short, so that it never fills the memory."""
    text = _as_text(buffered(stream))
    number = 0
    while line := text.readline(longest + 1):
        number += 1
        yield Line(number, line.lstrip("\ufeff").rstrip("\x1a"))
        while line and not line.endswith("\n"):
            line = text.readline(longest)


def within_limit(lines: Iterable[Line]) -> Iterator[Line]:
    """For the kinds of file that are held in memory whole."""
    total = 0
    for line in lines:
        total += size(line.text)
        if total > MAX_DOCUMENT:
            raise PositionError(TOO_LARGE)
        yield line


def size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _as_text(stream: io.BufferedReader) -> IO[str]:
    start = stream.peek(4)[:4]
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in start[:2]:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(stream, encoding, errors)
