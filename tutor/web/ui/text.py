"""Words on a page. Streamlit's own text is Markdown, so users' text only ever passes here."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files
from typing import Literal

import streamlit as st

from tutor.coach.words import CARD_IN_TEXT, with_symbol

_AS_TEXT = "\ufe0e"  # or a phone would draw the suit as an emoji
Tone = Literal["plain", "lead", "small", "good", "note", "bad"]


@cache
def stylesheet() -> str:
    return "".join(
        files("tutor.web.ui").joinpath(name).read_text("utf-8")
        for name in ("cards.css", "site.css")
    )


def with_suits(words: str) -> str:
    """The coach's words as HTML, with `7S` shown as 7♠."""

    def drawn(card: re.Match[str]) -> str:
        if not card["suit"]:
            return '<b class="pip joker">★</b>'
        return f'<b class="pip suit-{card["suit"]}">{with_symbol(card)}{_AS_TEXT}</b>'

    return CARD_IN_TEXT.sub(drawn, escape(words))


def as_label(words: str) -> str:
    """Our own words for a button, which takes no HTML."""
    return CARD_IN_TEXT.sub(
        lambda card: with_symbol(card) + _AS_TEXT if card["suit"] else "joker", words
    )


def say(words: str, tone: Tone = "plain") -> None:
    _paragraph(with_suits(words), tone)


def quote(words: str, tone: Tone = "plain") -> None:
    """Text that holds something that a user typed, shown just as it is."""
    _paragraph(escape(words), tone)


def refuse(refusal: Exception | str) -> None:
    quote(str(refusal), "bad")


def say_each(sentences: Iterable[str], *, numbered: bool = False) -> None:
    tag = "ol" if numbered else "ul"
    if items := "".join(f"<li>{with_suits(sentence)}</li>" for sentence in sentences):
        st.html(f'<{tag} class="say">{items}</{tag}>')


def _paragraph(markup: str, tone: Tone) -> None:
    role = {"bad": ' role="alert"', "good": ' role="status"', "note": ' role="status"'}.get(
        tone, ""
    )
    st.html(f'<p class="say {tone}"{role}>{markup}</p>')
