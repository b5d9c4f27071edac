"""Asks who is at this browser."""

from collections.abc import Callable

import streamlit as st

from solver.errors import PositionError
from solver.phrasing import quoted
from tutor.progress.names import GUEST, learners, name_meant
from tutor.web.state import learner
from tutor.web.ui import text

_GUEST = "Guest holds all that was done here with no name. Is that your progress?"


def ask(then: Callable[[], None] = lambda: None) -> None:
    """A name that somebody has used is confirmed first, so that two Annas do not become one."""
    own = learner.current().name if learner.has_a_name() else ""

    def take(name: str) -> None:
        st.session_state.pop("doubtful-name", None)
        learner.switch_to(name)
        then()
        st.rerun()

    if name := st.session_state.get("doubtful-name"):
        doubt = f"Somebody has trained here as {quoted(name)} before. Was that you?"
        text.quote(_GUEST if name == GUEST else doubt, "note")
        with st.container(horizontal=True):
            if st.button("Yes, that is me"):
                take(name)
            st.button("No, I will pick another name", on_click=_forget)
        return
    with st.form("name", border=False):
        typed = st.text_input("Your name", own, autocomplete="given-name")
        is_sent = st.form_submit_button("Start", type="primary")
    text.say("Your progress is kept under this name. It has no password.", "small")
    if not is_sent:
        return
    if not typed.strip():
        text.refuse("Type your name first.")
        return
    try:
        name = name_meant(learner.database(), typed)
    except PositionError as refusal:
        text.refuse(refusal)
        return
    if name == own or name not in (*learners(learner.database()), GUEST):
        take(name)
    st.session_state["doubtful-name"] = name
    st.rerun()


def _forget() -> None:
    st.session_state.pop("doubtful-name", None)
