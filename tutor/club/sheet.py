"""A sheet to print: four or six positions to an A4 page, and then the answers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from solver.cards import JOKER, SUIT_SYMBOLS, Card, Cards
from solver.phrasing import printable
from solver.rules.dialect import in_words_of
from solver.rules.position import Position
from tutor.club.answers import Solved
from tutor.club.exercises import Exercise
from tutor.coach import words
from tutor.coach.rules_line import rules_line

# Red suits are hollow, so that they differ from black ones without colour.
_SYMBOLS = dict(enumerate(SUIT_SYMBOLS)) | {1: "♡", 2: "♢"}
_TILE_KEY = "Tiles: ■ black, ● red, ▲ orange, ✚ blue."
_A_PAGE_OF = {1: 4, 2: 4, 3: 4, 4: 4, 7: 4, 8: 4, 9: 5, 13: 5}  # so that the last is not bare
_LONGEST_NOTE = 400
# In millimetres, as in sheet.css.
_WIDTH, _HEIGHTS = 87.5, {6: 80, 4: 123}  # inside a position, by how many a page has
_LINE, _SMALL_LINE, _LETTER, _SMALL_LETTER = 4.0, 3.4, 1.75, 1.4
_GAP, _ROW_GAP = 2.5, 1.2
_CARD_WIDTHS, _EASY_TO_READ = (8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4, 3.5, 3), 6.5


def sheet(title: str, positions: Sequence[Solved]) -> str:
    title, numbered = escape(printable(title)), list(enumerate(positions, 1))
    style = files("tutor.club").joinpath("sheet.css").read_text("utf-8")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<meta name="viewport" content="width=740"><style>{style}</style>'
        '<p class="how"><button onclick="print()">Print</button> '
        "Use A4 paper. The answers begin on a page of their own.</p>"
        f"{''.join(_pages(title, numbered))}"
        f'<section class="answers"><h1>{title}: the answers</h1>'
        f"{''.join(_answer(*it) for it in numbered)}</section></html>\n"
    )


def _pages(title: str, numbered: list[tuple[int, Solved]]) -> Iterator[str]:
    while numbered:
        is_roomy = all(_card_width(it, 6) >= _EASY_TO_READ for _, it in numbered[:6])
        count = _A_PAGE_OF.get(len(numbered), 6) if is_roomy else 4
        page, numbered = numbered[:count], numbered[count:]
        has_tiles = any(it.exercise.position.rules.tiles for _, it in page)
        cells = "".join(_position(number, it, 4 if count == 4 else 6) for number, it in page)
        yield (
            f'<section class="page{" four" * (count == 4)}">'
            f'<p class="pupil">Name:</p><h1>{title}</h1>'
            f'<div class="positions">{cells}</div>'
            f'<p class="key small">★ is a joker. {_TILE_KEY * has_tiles}</p></section>'
        )


def _position(number: int, it: Solved, per_page: int) -> str:
    position = it.exercise.position
    rows = (
        f'<p class="small">{label}</p>{_row(piles)}' for label, piles in _rows(position).items()
    )
    note = f"<p><i>{escape(_note(it.exercise))}</i></p>" if it.exercise.note else ""
    asked = _said(position, it.exercise.asked)
    return (
        f'<div class="position" style="--card: {_card_width(it, per_page)}mm">'
        f"{_heading(number, it.exercise)}<p>{asked}</p>{note}{''.join(rows)}"
        f'<p class="small">{_said(position, _small_print(it))}</p></div>'
    )


def _answer(number: int, it: Solved) -> str:
    position = it.exercise.position
    said = "".join(f"<p>{_said(position, sentence)}</p>" for sentence in it.answer)
    steps = "".join(f"<li>{_said(position, step)}</li>" for step in it.steps)
    return (
        f'<div class="answer" style="--card: 6mm">{_heading(number, it.exercise)}{said}'
        f"{_row(it.melds)}<ol>{steps}</ol></div>"
    )


def _heading(number: int, exercise: Exercise) -> str:
    return (
        f"<h2>{number}. {escape(printable(exercise.name)) or exercise.position.game.full_name}</h2>"
    )


def _note(exercise: Exercise) -> str:
    note = " ".join(printable(exercise.note).split())
    return note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…"


def _small_print(it: Solved) -> str:
    return f"{it.known} {rules_line(it.exercise.position)}".strip()


def _rows(position: Position) -> dict[str, list[Cards]]:
    rows = {
        "Table": [meld.cards for meld in position.table],
        in_words_of(position.rules, "Your hand"): [tuple(sorted(position.hand))],
    }
    return {label: piles for label, piles in rows.items() if piles}


def _card_width(it: Solved, per_page: int) -> float:
    """The largest at which the position fits its box."""
    rows = _rows(it.exercise.position)
    lines = 1.3 + sum(_lines(text, _LETTER) for text in (it.exercise.asked, _note(it.exercise)))
    small_lines = 1.7 * len(rows) + _lines(_small_print(it), _SMALL_LETTER)
    room = _HEIGHTS[per_page] - _LINE * lines - _SMALL_LINE * small_lines

    def fits(width: float) -> bool:
        count = sum(_rows_needed(piles, width) for piles in rows.values())
        return count * (1.35 * width + _ROW_GAP) <= room

    return next(filter(fits, _CARD_WIDTHS), _CARD_WIDTHS[-1])


def _lines(text: str, letter: float) -> float:
    return math.ceil(len(text) * letter / _WIDTH) + 0.25 * bool(text)


def _rows_needed(piles: Iterable[Cards], width: float) -> int:
    rows, left = 0, 0.0
    for pile in piles:
        if len(pile) * width > left:
            rows, left = rows + math.ceil(len(pile) / (_WIDTH // width)), _WIDTH
        left -= len(pile) * width + _GAP
    return rows


def _row(piles: Iterable[Cards]) -> str:
    drawn = (f'<div class="pile">{"".join(map(_card, pile))}</div>' for pile in piles)
    return f'<div class="row">{"".join(drawn)}</div>'


def _card(card: Card) -> str:
    return '<span class="card">{}<i>{}</i></span>'.format(*_face(card))


def _face(card: Card) -> tuple[str, str]:
    return ("JK", "★") if card == JOKER else (card.index, f"{_SYMBOLS[card.suit]}\ufe0e")


def _said(position: Position, sentence: str) -> str:
    """Our own words, with their cards as they are drawn."""
    text = escape(in_words_of(position.rules, sentence))
    return words.CARD_IN_TEXT.sub(
        lambda found: "".join(_face(words.card_in(found))).removeprefix("JK"), text
    )
