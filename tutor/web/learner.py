"""Who is training in this browser, and where their progress is kept."""

import json
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import quote, unquote

import streamlit as st

from solver.errors import PositionError
from tutor.progress.attempt import read_learner
from tutor.progress.database import Database, default_path
from tutor.progress.learner import Learner
from tutor.web import pages, text

GUEST = "Guest"
_COOKIE = "rummy_learner"
_OPENING = threading.Lock()


def database() -> Database:
    with _OPENING:
        return _database(default_path())


@cache
def _database(path: Path) -> Database:
    return Database(path)


def current() -> Learner:
    if "learner" not in st.session_state:
        st.session_state["learner"] = GUEST
        with suppress(PositionError):
            st.session_state["learner"] = read_learner(unquote(st.context.cookies.get(_COOKIE, "")))
    return Learner(database(), st.session_state["learner"])


def switch_to(name: str) -> None:
    st.session_state["learner"] = read_learner(name)
    current().enrol()
    for theirs in ("sitting", "own", "drill", "game"):
        st.session_state.pop(theirs, None)


def remember_in_browser() -> None:
    """Only the name is kept there, so that each phone of a class stays with its learner."""
    cookie = f"{_COOKIE}={quote(current().name, safe='')}; max-age=34560000; path=/; SameSite=Lax"
    pages.run_in_browser(f"document.cookie = {json.dumps(cookie)}")


def report_problem() -> None:
    if problem := database().problem:
        text.quote(problem, "note")
