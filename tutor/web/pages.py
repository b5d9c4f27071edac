"""The pages."""

from importlib import import_module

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
