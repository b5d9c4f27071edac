"""Words on a page. Streamlit's own text is Markdown, so users' text only ever passes here."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Literal

import streamlit as st
from markupsafe import Markup, escape

from solver.cards import JOKER, SUIT_LETTERS, Card
from solver.errors import PositionError
from solver.rules.ruleset import Rules
from solver.words.language import ENGLISH, Language, Part
from solver.words.message import Message
from solver.words.typed import Typed
from tutor.markup import macros

_HTML = macros("web/ui/text.html")
_AS_TEXT = "\ufe0e"  # or a phone would draw the suit as an emoji
# Escapes show in a widget's accessible name, so our own words get only those that they need.
_MARKUP, _PUNCTUATION = re.compile(r"[\\*_`\[\]<>~$#|]"), re.compile(r"[!-/:-@\[-`{-~]")
_ON_ONE_LINE = 5  # cards
Tone = Literal["plain", "lead", "small", "good", "note", "bad"]
Paragraph = tuple[Message | None, Tone]


@cache
def stylesheet() -> str:
    return "".join(
        files("tutor.web.ui").joinpath(name).read_text("utf-8")
        for name in ("cards.css", "site.css")
    )


def speak(chosen: Language) -> None:
    st.session_state["language"] = chosen


def has_a_language() -> bool:
    return "language" in st.session_state


def language() -> Language:
    chosen: Language = st.session_state.get("language", ENGLISH)
    return chosen


def speak_for(rules: Rules | None) -> None:
    """From here on the page's words are this game's."""
    st.session_state["tile-words"] = bool(rules and rules.tiles)


def speaks_of_tiles() -> bool:
    return bool(st.session_state.get("tile-words"))


def face_of(card: Card) -> str:
    return language().face(card) + _AS_TEXT * (card != JOKER)


def plain(said: str | Message, /, **facts: Any) -> str:
    """A message, or the id of one with its facts, where neither HTML nor Markdown is read."""
    return "".join(face_of(it) if isinstance(it, Card) else it for it in _worded(said, **facts))


def label(said: str | Message, /, **facts: Any) -> str:
    """The same as Markdown, for a widget or a heading."""

    def escaped(part: Part) -> str:
        if isinstance(part, Card):
            return face_of(part)
        return (_PUNCTUATION if isinstance(part, Typed) else _MARKUP).sub(r"\\\g<0>", part)

    return "".join(map(escaped, _worded(said, **facts)))


def html(message: Message) -> Markup:
    def drawn(part: Part) -> str:
        if not isinstance(part, Card):
            return str(_HTML.typed(part) if isinstance(part, Typed) else escape(part))
        if part == JOKER:
            return str(_HTML.pip("joker", "★"))
        return str(_HTML.pip(f"suit-{SUIT_LETTERS[part.suit]}", face_of(part)))

    return Markup("".join(map(drawn, _with_melds_unbroken(_worded(message)))))


def parts(message: Message | None) -> list[str | dict[str, str]]:
    """For the browser's scripts, which draw the cards."""
    worded = _with_melds_unbroken(_worded(message)) if message else ()
    return [{"card": str(it)} if isinstance(it, Card) else str(it) for it in worded]


def _with_melds_unbroken(worded: Iterable[Part]) -> Iterator[Part]:
    """A few cards in a row stay on one line."""
    for _, group in groupby(worded, lambda it: isinstance(it, Card) or it == " "):
        row = list(group)
        is_short = sum(isinstance(it, Card) for it in row) <= _ON_ONE_LINE
        for at, part in enumerate(row):
            yield "\xa0" if is_short and part == " " and 0 < at < len(row) - 1 else part


def _worded(said: str | Message, /, **facts: Any) -> Iterable[Part]:
    message = Message(said, **facts) if isinstance(said, str) else said
    return language().parts(message, tiles=speaks_of_tiles())


def say(message: Message | None, tone: Tone = "plain") -> None:
    say_all((message, tone))


def say_all(*paragraphs: Paragraph) -> None:
    """As one element, which is drawn faster than several."""
    st.html(_HTML.paragraphs((html(said), tone) for said, tone in paragraphs if said))


def quote(typed: str, tone: Tone = "plain") -> None:
    """A user's own text, shown just as it is."""
    st.html(_HTML.paragraphs([(typed, tone)] if typed else []))


def table(headings: Iterable[Message | str], rows: Iterable[Iterable[Message | str]]) -> None:
    """A text in a cell is shown just as it is."""

    def cells(row: Iterable[Message | str]) -> list[str]:
        return [html(it) if isinstance(it, Message) else it for it in row]

    st.html(_HTML.table(cells(headings), map(cells, rows)))


def refuse(refusal: PositionError | Message) -> None:
    say(refusal if isinstance(refusal, Message) else refusal.message, "bad")


def say_each(sentences: Iterable[Message], *, numbered: bool = False) -> None:
    if items := list(map(html, sentences)):
        st.html(_HTML.listed(items, numbered))
