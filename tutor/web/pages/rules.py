"""`/rules`: the three games, with drawn examples."""

import streamlit as st

from solver.notation.parser import read_cards
from solver.rules.melds import as_it_lies
from solver.rules.presets import PRESETS
from tutor.coach import rulebook
from tutor.web.state import solving
from tutor.web.state.links import read_link
from tutor.web.ui import drawing, text
from tutor.web.views import turn_view


def show() -> None:
    st.title("The rules", anchor=False)
    text.say(
        "Tables differ. A dagger (†) marks our reading where the books are silent or disagree.",
        "small",
    )
    for tab, sections in zip(
        st.tabs(list(rulebook.CHAPTERS)), rulebook.CHAPTERS.values(), strict=True
    ):
        with tab:
            for section in sections:
                _section(section)


def _section(section: rulebook.Section) -> None:
    st.subheader(section.title, anchor=False)
    text.say_each(section.points)
    piles = (_drawn(cards, note) for cards, note in section.piles.items())
    drawing.felt(drawing.row("", piles))
    if section.example:
        position = read_link(section.example)
        best, told, _, _ = solving.explained(position)
        turn_view.draw_before_and_after(position, best.turn)
        text.say_each((step.text for step in told), numbered=True)


def _drawn(typed: str, note: str) -> str:
    """Under whichever game allows the meld, so that its jokers say what they stand for."""
    cards = read_cards(typed)
    rules = next((rules for rules in PRESETS.values() if as_it_lies(cards, rules)), None)
    return drawing.pile(cards, rules, under=note)
