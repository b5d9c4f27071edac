"""Reads the sheets of an xlsx workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import column_index_from_string

from puzzles.files.lines import MAX_DOCUMENT, TOO_LARGE
from puzzles.files.records import Record
from puzzles.files.rows import Row, read_rows, unknown_kind
from solver.errors import PositionError

MAX_UNPACKED = 50_000_000  # bytes
_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 100
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})"')


def read_workbook(stream: IO[bytes]) -> Iterator[Record]:
    """A hidden sheet is passed over, and so is one with neither headings nor cards."""
    records = [
        record._replace(sheet=title)
        for title, rows in _sheets(stream.read(MAX_DOCUMENT + 1))
        for record in read_rows(rows)
    ]
    if not records:
        raise unknown_kind()
    return iter(records)


def _sheets(saved: bytes) -> list[tuple[str, list[Row]]]:
    if len(saved) > MAX_DOCUMENT:
        raise PositionError(TOO_LARGE)
    try:
        _check_unpacked_size(saved)
        with warnings.catch_warnings(action="ignore"):  # about styles and other decoration
            book = load_workbook(io.BytesIO(saved), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [(sheet.title, list(_rows(sheet))) for sheet in shown]
    except PositionError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged or foreign archive raises
        raise unknown_kind() from None


def _check_unpacked_size(saved: bytes) -> None:
    """`zipfile` never unpacks more than an archive declares."""
    with ZipFile(io.BytesIO(saved)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise PositionError(
                "A workbook may take 50 MB at most when unpacked, and this one takes more. "
                "Save the sheet with the positions as CSV."
            )


def _rows(sheet: Any) -> Iterator[Row]:
    """A cell that is merged downwards holds for each of its rows."""
    merged = _merged_downwards(sheet)
    carried: dict[int, tuple[int, str]] = {}  # a column's last row and text
    sheet.reset_dimensions()  # some programs declare too few rows
    values = sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)
    for number, row in enumerate(islice(values, _MOST_ROWS), 1):
        if row.count(None) == len(row):
            continue
        cells = list(map(_as_text, row))
        carried |= {column: (last, cells[column]) for column, last in merged.get(number, ())}
        for column, (last, text) in carried.items():
            if number <= last:
                cells[column] = text
        while cells and not cells[-1]:
            cells.pop()
        yield Row(number, cells)


def _merged_downwards(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first row, each merged cell's column and last row."""
    merged: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as source:  # openpyxl keeps no merges when it streams a sheet
        for letters, first, last in _MERGED.findall(source.read()):
            column = column_index_from_string(letters.decode()) - 1
            if column < _MOST_COLUMNS:
                merged.setdefault(int(first), []).append((column, int(last)))
    return merged


def _as_text(value: object) -> str:
    """As the cell would be saved in a CSV file."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
        case datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return str(value).replace("_x000D_", "").strip()  # Excel's carriage return
