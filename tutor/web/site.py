"""The frame around every page."""

import streamlit as st

from solver.errors import PositionError
from tutor.web import pages, text


def main() -> None:
    st.set_page_config("Rummy Tutor", "🃏", layout="wide")
    page = st.navigation([pages.page(path) for path in pages.TITLES], position="top")
    st.html(f"<style>{text.stylesheet()}</style>")
    pages.note_visit(page.url_path)
    try:
        page.run()
    except PositionError as refusal:
        text.refuse(refusal)
