"""Cuts CSV and plain text into rows."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from puzzles.files import code_pages
from puzzles.files.columns import COLUMNS, read_headings
from puzzles.files.hands import mentions_cards
from puzzles.files.json_text import is_fence
from puzzles.files.lines import Line
from puzzles.files.records import Record, too_long
from puzzles.files.rows import TOP, Row, read_rows, unknown_kind
from solver.errors import PositionError

MOST_TITLE_LINES = 1000
_DELIMITERS = "\t;,|"  # for a single column the first is taken, and no hand holds it
_RULED_LINE = re.compile(r"[\s|:=*_-]*$")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)


def read_text_file(lines: list[Line]) -> Iterator[Record]:
    code_page = code_pages.code_page_of(lines)
    if code_page:
        lines = [code_pages.decoded(line, code_page) for line in lines]
    lines = [line for line in lines if not is_fence(line.text)]
    records = read_rows(_rows(lines, _delimiter(lines)))
    if code_page:
        records = (code_pages.beyond_doubt(record, code_page) for record in records)
    if first := next(records, None):
        yield first
        yield from records
    elif any(line.text.strip() for line in lines):
        raise unknown_kind()


def delimiter_of(text: str) -> str | None:
    """What separates the cells, if this is a line of headings."""
    known = {
        delimiter: len(set(read_headings(_cells(text, delimiter)) or ()).intersection(COLUMNS))
        for delimiter in _DELIMITERS
    }
    best = max(known, key=lambda delimiter: known[delimiter])
    return best if known[best] else None


def _delimiter(lines: list[Line]) -> str:
    top = [line.text for line in lines[:MOST_TITLE_LINES] if line.text.strip()]
    if top and (named := _SEPARATOR_LINE.match(top[0])) and named[1] not in '"\r':
        return named[1]
    return next(filter(None, map(delimiter_of, top)), None) or _without_headings(top[:TOP])


def _without_headings(top: list[str]) -> str:
    """Commas and semicolons separate a hand's cards, unless they end cells of a title too."""
    for above, text in pairwise(top):
        if mentions_cards(above):
            break
        for delimiter in ";,":
            cells = _cells(above, delimiter)
            is_saved_row = len(cells) > 1 and f"{delimiter} " not in above
            if is_saved_row and len(cells) == len(_cells(text, delimiter)):
                return delimiter
    return _DELIMITERS[0]


def _rows(lines: list[Line], delimiter: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        row, length = _row_at(lines, at, delimiter)
        if not _RULED_LINE.match(lines[at].text):
            yield row
        at += length


def _row_at(lines: list[Line], at: int, delimiter: str) -> tuple[Row, int]:
    """The row, and how many lines it takes. A stray quote must not swallow the rows below."""
    number, text = lines[at]
    onwards = (lines[index].text for index in range(at, len(lines)))
    reader = csv.reader(onwards, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        return Row(number, [cell.strip() for cell in next(reader, [])]), reader.line_num or 1
    cells = _cells(text, delimiter)
    if not cells:
        return Row(number, cells, too_long()), 1
    if text.count('"') % 2:
        return Row(number, cells, PositionError('A double quote (") is never closed.')), 1
    return Row(number, cells), 1


def _cells(text: str, delimiter: str) -> list[str]:
    """No cells, if one of them is past every limit."""
    with suppress(csv.Error):
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.strip() for cell in cells]
    return []
