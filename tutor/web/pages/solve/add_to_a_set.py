"""Puts the position on the board into one of the teacher's sets."""

from dataclasses import replace

import streamlit as st

from solver.errors import PositionError
from solver.phrasing import quoted
from solver.rules.position import Position
from tutor.club import sets
from tutor.club.exercises import Exercise
from tutor.web.state import address, learner, teaching
from tutor.web.ui import text

_NEW = ""


def offer(position: Position) -> None:
    with st.expander("Add to a set"):
        titles = {it.id: (secret, it.title) for secret, it in teaching.own_sets().items()}
        options = {name: title for name, (_, title) in titles.items()} | {_NEW: "A new set"}
        chosen = st.selectbox("The set", list(options), format_func=options.__getitem__)
        with st.form("add-to-a-set", border=False):
            title = options[chosen] if chosen else st.text_input("A name for the new set")
            note = st.text_input("A note for your pupils", position.note or "")
            is_sent = st.form_submit_button("Add this position")
        if is_sent:
            _add(replace(position, note=note), titles[chosen][0] if chosen else None, title)
        if news := st.session_state.get("added"):
            _report(position, *news)
    teaching.remember_in_browser()


def _add(position: Position, secret: str | None, title: str) -> None:
    try:
        secret = secret or sets.create(learner.database(), title)
        teaching.hold(secret)
        sets.change(learner.database(), secret, lambda it: it.adding([Exercise.of(position)]))
    except PositionError as refusal:
        text.quote(str(refusal), "bad")
    else:
        st.session_state["added"] = replace(position, note=None), secret, title
        st.rerun()


def _report(position: Position, added: Position, secret: str, title: str) -> None:
    if replace(position, note=None) == added:
        text.quote(f"This position is now in {quoted(title)}.", "good")
        if st.button("Open that set"):
            address.go_to("club", edit=secret)
