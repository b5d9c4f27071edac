"""The pages, and how one leads to another."""

import json
from importlib import import_module
from typing import Any

import streamlit as st
from streamlit.navigation.page import StreamlitPage

TITLES = {
    "front": "Rummy Tutor",
    "solve": "Solve",
    "puzzles": "Puzzles",
    "openings": "Openings",
    "play": "Play",
    "progress": "Progress",
    "rules": "Rules",
}


def page(path: str) -> StreamlitPage:
    def show() -> None:
        import_module(f"tutor.web.{path}_page").show()

    return st.Page(show, title=TITLES[path], url_path=path, default=path == "front")


def go_to(path: str, **parameters: Any) -> None:
    st.session_state.pop("address-read", None)
    st.switch_page(page(path), query_params=parameters)


def note_visit(path: str) -> None:
    if st.session_state.get("page") != path:
        st.session_state["page"] = path
        st.session_state.pop("address-read", None)


def address_on_arrival() -> dict[str, str] | None:
    """The address's parameters, once. After that the page is ahead of the browser's copy."""
    if st.session_state.get("address-read"):
        return None
    st.session_state["address-read"] = True
    return st.query_params.to_dict()


def set_address(parameters: dict[str, str]) -> None:
    if st.query_params.to_dict() != parameters:
        st.query_params.from_dict(parameters)


def scroll_to_top_when(subject: str) -> None:
    """Streamlit keeps the scroll position, which would open a new subject at its end."""
    script = f"""
        if (window.rummySubject !== {json.dumps(subject)}) {{
          window.rummySubject = {json.dumps(subject)};
          document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
        }}"""
    run_in_browser(script)


def run_in_browser(script: str) -> None:
    """Only for our own scripts. Anything that a user wrote must be quoted first."""
    st.html(f'<span class="unseen"></span><script>{script}</script>', unsafe_allow_javascript=True)
