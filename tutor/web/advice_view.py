"""Outs and discards on the page."""

from collections.abc import Sequence

import streamlit as st

from solver.odds import Odds
from solver.position import Position
from tutor.coach.advice import ONE_DRAW, Choice
from tutor.web import drawing, solving, text, turn_view


def draw_outs(
    odds: Odds, label: str = "Cards that would help, and how many of each are unseen"
) -> None:
    piles = (drawing.pile([card], under=f"×{copies}") for card, copies in odds.outs.items())
    drawing.felt(drawing.row(label, piles))


def show_draw(position: Position) -> None:
    advice = solving.draw_advice(position)
    text.say(advice.text, "good")
    draw_outs(advice.odds)
    turn_view.draw_before(position)


def show_discards(choices: Sequence[Choice]) -> None:
    if len(choices) > 1:
        with st.expander("Compare the discards"):
            text.say_each((choice.text for choice in choices), numbered=True)
            text.say(ONE_DRAW, "small")
