"""The sets that this browser may change: it holds their secrets. A name would prove nothing."""

import streamlit as st

from tutor.club import sets
from tutor.club.sets import PuzzleSet
from tutor.web.state import learner
from tutor.web.ui import browser

_COOKIE = "rummy_sets"
_MOST_HELD = 100  # a cookie takes 4 kB


def own_sets() -> dict[str, PuzzleSet]:
    """By their secrets, the latest first."""
    return sets.known_to(learner.database(), _held())


def hold(secret: str) -> None:
    st.session_state["sets"] = [secret, *(it for it in _held() if it != secret)][:_MOST_HELD]


def remember_in_browser() -> None:
    browser.set_cookies({_COOKIE: ".".join(_held())} if "sets" in st.session_state else {})


def _held() -> list[str]:
    stored = [it for it in st.context.cookies.get(_COOKIE, "").split(".") if it.isalnum()]
    return list(st.session_state.get("sets", stored))
