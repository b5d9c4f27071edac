"""Reads text that was saved in a Windows code page, which a file does not name."""

import re
from collections.abc import Iterator
from contextlib import suppress

from puzzles.files.columns import FREE_TEXT
from puzzles.files.hands import cards_in, is_hand
from puzzles.files.lines import Line
from puzzles.files.records import Record
from solver.errors import PositionError
from solver.phrasing import quoted

_READ = ["cp1252", "cp1251"]  # with more to choose from, short files are misjudged more often
_POSSIBLE = (*_READ, "cp866", "mac_cyrillic", "koi8_r")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


def code_page_of(lines: list[Line]) -> str | None:
    """None for a file in Unicode."""
    in_a_code_page = [line for line in lines if _NOT_UTF8.search(line.text)]
    if not in_a_code_page:
        return None
    from charset_normalizer import from_bytes

    saved = b"".join(map(_saved, [lines[0], *in_a_code_page]))
    likeliest = [guess.encoding for guess in from_bytes(saved, cp_isolation=_READ)]
    # A few words are too little for the library, so cards that can be read outvote it.
    return max([*likeliest, *_READ], key=lambda page: _count_hands(in_a_code_page[:50], page))


def decoded(line: Line, code_page: str) -> Line:
    if not _NOT_UTF8.search(line.text):
        return line
    return Line(line.number, _saved(line).decode(code_page, "replace"))


def beyond_doubt(record: Record, code_page: str) -> Record:
    """Refuses cards that would be others if the code page had been misjudged."""
    for text in _card_texts(record.value):
        if not text.isascii() and len(set(map(cards_in, _readings(text, code_page))) - {()}) > 1:
            refusal = (
                f"The cards in {quoted(text)} depend on the file's code page, which it does not "
                "name. Save the file as UTF-8 or as xlsx."
            )
            return record._replace(value=PositionError(refusal))
    return record


def _saved(line: Line) -> bytes:
    return line.text.encode("utf-8", "surrogateescape")


def _count_hands(lines: list[Line], code_page: str) -> int:
    cells = (cell for line in lines for cell in re.split("[\t;,]", decoded(line, code_page).text))
    return sum(map(is_hand, cells))


def _readings(text: str, code_page: str) -> Iterator[str]:
    for other in _POSSIBLE:
        with suppress(UnicodeError):
            # The times sign of a count shares its byte with Ч, for hearts.
            yield text.encode(code_page).decode(other).replace("×", "x")


def _card_texts(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key not in FREE_TEXT]
    if isinstance(value, list):
        for inner in value:
            yield from _card_texts(inner)
    elif isinstance(value, str):
        yield value
