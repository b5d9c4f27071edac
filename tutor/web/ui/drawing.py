"""Cards drawn as HTML, for looking at. The card table is for moving them."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from solver.cards import JOKER, SUIT_LETTERS, SUIT_SYMBOLS, SUITS, Card
from solver.rules.melds import Meld, as_it_lies
from solver.rules.ruleset import Rules
from tutor.coach.titles import card_title
from tutor.web.ui import text

_MARKS = {"from-hand": "from the hand", "moved": "moved on the table"}


def card(drawn: Card, mark: str = "", stands_for: Sequence[Card] = ()) -> str:
    name = card_title(drawn)
    if drawn == JOKER:
        look, index, face = "joker", "JK<i>★</i>", "★"
    else:
        look, face = f"suit-{SUIT_LETTERS[drawn.suit]}{' tile' * drawn.is_tile}", _symbol(drawn)
        index = f"{drawn.index}<i>{face}</i>"
    tag = ""
    if stands_for:
        name = f"joker for the {' or '.join(map(card_title, stands_for))}"
        alike = [other for other in stands_for if other.rank == stands_for[0].rank]
        suits = "".join(map(_symbol, alike)) if len(alike) < len(SUITS) - 1 else ""
        tag = f'<span class="stands-for">{alike[0].index}{suits}</span>'
    name += f", {text.spoken(_MARKS[mark])}" if mark else ""
    return (
        f'<span class="card {look} {mark}" role="img" aria-label="{name}">'
        f'<span class="index">{index}</span><span class="face">{face}</span>{tag}</span>'
    )


def pile(
    cards: Sequence[Card],
    rules: Rules | None = None,
    *,
    laid: Sequence[Card] = (),
    moved: Sequence[Card] = (),
    under: str = "",
    look: str = "",
) -> str:
    """With `rules`, the cards are taken for a meld, and its jokers say what they stand for."""
    meld = as_it_lies(cards, rules) if rules else None
    marks = {"from-hand": list(laid), "moved": list(moved)}
    drawn = []
    for at, each in enumerate(cards):
        mark = next((mark for mark, marked in marks.items() if each in marked), "")
        if mark:
            marks[mark].remove(each)
        drawn.append(card(each, mark, meld.stands_for(at) if meld and each == JOKER else ()))
    caption = f'<div class="under">{escape(text.spoken(under))}</div>' if under else ""
    return f'<div class="pile {look}"><div class="fan">{"".join(drawn)}</div>{caption}</div>'


def row(label: str, piles: Iterable[str]) -> str:
    """Nothing at all if there are no piles."""
    drawn = "".join(piles)
    heading = f'<div class="label">{escape(text.spoken(label))}</div>' if label else ""
    return f'{heading}<div class="row">{drawn}</div>' if drawn else ""


def melds_row(label: str, melds: Sequence[Meld], rules: Rules, *, values: bool = False) -> str:
    return row(label, (pile(m.cards, rules, under=str(m.value) * values) for m in melds))


def cards_row(label: str, cards: Sequence[Card], *, laid: Sequence[Card] = ()) -> str:
    return row(label, [pile(cards, laid=laid)] if cards else [])


def felt(*rows: str, legend: dict[str, str] | None = None) -> None:
    body = "".join(rows)
    keys = "".join(
        f'<span><span class="card {mark}"></span>{text.spoken(meaning)}</span>'
        for mark, meaning in (legend or {}).items()
        if f' {mark}" role' in body
    )
    key = f'<div class="legend">{keys}</div>' if keys else ""
    if body:
        look = "felt tiles" if text.speaks_of_tiles() else "felt"
        st.html(f'<div class="{look}">{body}{key}</div>')


def _symbol(natural: Card) -> str:
    return f"{SUIT_SYMBOLS[natural.suit]}\ufe0e"
