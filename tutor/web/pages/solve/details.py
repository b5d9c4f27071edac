"""All that lies out of the way: the best turn in words, its reasons, and the odds."""

import streamlit as st

from solver.rules.position import Position
from tutor.web.state import solving
from tutor.web.ui import text
from tutor.web.views import advice_view


def show(position: Position, *, before_the_draw: bool) -> None:
    label = "Show the cards that would help" if before_the_draw else "Explain the best turn"
    if not st.toggle(text.spoken(label), key="solve-details"):
        return
    with st.container(key="about-the-board"):
        if before_the_draw:
            advice_view.show_draw(position)
            return
        best, told, reasons, discards = solving.explained(position, rank_discards=True)
        text.say_each((step.text for step in told), numbered=True)
        if reasons:
            st.subheader("Why", anchor=False)
            text.say_each(reasons)
        advice_view.show_openings(best)
        advice_view.show_chance_to_open(best, discards)
        advice_view.show_discards(discards)
