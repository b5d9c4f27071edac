"""The frame around every page."""

import streamlit as st

from solver.errors import PositionError
from tutor.web import address, browser, pages, text

# The card table remembers this choice; pages without one should follow it too.
_FOUR_COLOURS = """try {
  const chosen = localStorage.getItem("rummy-tutor.four-colour") === "true";
  document.body.classList.toggle("four-colour", chosen);
} catch {}"""


def main() -> None:
    st.set_page_config("Rummy Tutor", "🃏", layout="wide")
    page = st.navigation([pages.page(path) for path in pages.TITLES], position="top")
    st.html(f"<style>{text.stylesheet()}</style>")
    browser.run_in_browser(_FOUR_COLOURS)
    browser.rerun_on_reconnecting()
    address.arrive(page.url_path)
    try:
        page.run()
    except PositionError as refusal:
        text.refuse(refusal)
