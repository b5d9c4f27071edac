"""Reads rows of cells: a position a row under headings, or else a hand a row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from puzzles.files.columns import are_single_cards, position_in, read_headings
from puzzles.files.hands import is_hand, mentions_cards
from puzzles.files.records import MAX_POSITION, Record, too_long
from solver.errors import PositionError
from solver.notation.inputs import read_pile

TOP = 50  # filled rows, among which the headings or the first hand must be
_GOOD_ROW = (
    'Under the headings "game,hand,table,opened", '
    'a good row is "robber,6H KS 2C,4H 5H 6H 7H 8H,yes".'
)


class Row(NamedTuple):
    number: int
    cells: Sequence[str]  # without white space around them
    fault: PositionError | None = None

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


def unknown_kind() -> PositionError:
    return PositionError(
        "No positions were found in this file. Save it as CSV, xlsx, JSON or plain text "
        f"with a hand a line. {_GOOD_ROW}"
    )


def read_rows(rows: Iterable[Row]) -> Iterator[Record]:
    """Nothing at all, if the rows hold neither headings nor cards."""
    filled = (row for row in rows if row.fault or any(row.cells))
    top = list(islice(filled, TOP))
    if any(read_headings(row.cells) for row in top):
        return _under_headings(chain(top, filled))
    if any(_is_one_hand(row) and is_hand(row.text) for row in top):
        return _hands(chain(top, filled))
    return islice((_without_a_hand(row) for row in top if mentions_cards(row.text)), 1)


def _under_headings(rows: Iterable[Row]) -> Iterator[Record]:
    headings: list[str] | None = None
    for row in rows:
        if found := read_headings(row.cells):
            headings = found
        elif headings:
            yield _record(row, headings)
        elif any(map(is_hand, row.filled)):
            yield Record(row.number, PositionError("These cards stand above the headings."))


def _hands(rows: Iterable[Row]) -> Iterator[Record]:
    in_the_title = True
    for row in rows:
        in_the_title = in_the_title and not mentions_cards(row.text) and not _is_short(row)
        if not in_the_title and not row.text.startswith("#"):
            yield _record(row, None)


def _is_short(row: Row) -> bool:
    """Such as `8Z` or `JK`, which is meant as a hand."""
    return len(row.text) <= 3 and row.text.isalnum()


def _record(row: Row, headings: Sequence[str] | None) -> Record:
    try:
        return Record(row.number, _position(row, headings))
    except PositionError as refusal:
        return Record(row.number, refusal)


def _position(row: Row, headings: Sequence[str] | None) -> dict[str, Any]:
    if row.fault:
        raise row.fault
    if len(row.text.encode()) > MAX_POSITION:
        raise too_long()
    if headings:
        return position_in(row.cells, headings)
    if not _is_one_hand(row):
        raise PositionError(f"These cells need a row of headings above them. {_GOOD_ROW}")
    return {"hand": row.text}


def _is_one_hand(row: Row) -> bool:
    """Two cells of several cards may well be a hand and a table."""
    return len(row.filled) == 1 or are_single_cards(row.cells)


def _without_a_hand(row: Row) -> Record:
    """One message for the whole file, with the first fault as its example."""
    try:
        read_pile("hand", _position(row, None)["hand"])
    except PositionError as fault:
        cause = str(fault).removesuffix(f" {_GOOD_ROW}")
        return Record(row.number, PositionError(f"{cause} {unknown_kind()}"))
    return Record(row.number, unknown_kind())
