"""The pages, and how one leads to another."""

from importlib import import_module
from typing import Any

import streamlit as st
from streamlit.navigation.page import StreamlitPage

TITLES = {
    "front": "Rummy Tutor",
    "solve": "Solve",
    "puzzles": "Puzzles",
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
