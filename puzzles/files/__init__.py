"""Reads a file of positions of any kind. docs/files.md lists the forms."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from puzzles.files import json_text, text_file
from puzzles.files.lines import Line, buffered, read_lines, size, within_limit
from puzzles.files.records import EMPTY, MAX_POSITION, Record
from puzzles.files.rows import unknown_kind
from solver.errors import PositionError

_ZIP = b"PK\x03\x04"
# PDF, RTF, old Office files, PNG, JPEG and GIF: a line of these may look like JSON or a card.
_OTHER_KINDS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")


def read_positions(stream: IO[bytes]) -> Iterator[Record]:
    """Each value is ready for `Position.from_dict`, or is a refusal. There is at least one."""
    try:
        records = _by_content(stream)
        yield next(records, Record(1, PositionError(EMPTY)))
        yield from records
    except PositionError as refusal:
        yield Record(0, refusal)


def _by_content(stream: IO[bytes]) -> Iterator[Record]:
    """A file's name is no guide: standard input has none, and many a `.csv` holds tabs."""
    stream = buffered(stream)
    start = stream.peek(8)
    if start.startswith(_ZIP):
        from puzzles.files.workbook import read_workbook

        return read_workbook(stream)
    if start.startswith(_OTHER_KINDS):
        raise unknown_kind()
    return _json_or_text(read_lines(stream))


def _json_or_text(lines: Iterator[Line]) -> Iterator[Record]:
    """Reads no further than it must to tell, so that JSON Lines stay streamed."""
    above: list[Line] = []
    for line in islice(lines, text_file.MOST_TITLE_LINES):
        if json_text.opens_json(line.text, at_the_top=not any(it.text.strip() for it in above)):
            return json_text.read_json_text(chain(above, [line], lines))
        above.append(line)
        if size(line.text) > MAX_POSITION or text_file.delimiter_of(line.text):
            break
    return text_file.read_text_file(list(within_limit(chain(above, lines))))
