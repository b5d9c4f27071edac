"""The frame around every page."""

from importlib import import_module

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from solver import compiling
from solver.deadline import USUAL_SECONDS, time_limit
from solver.errors import PositionError
from tutor.web.state import address, learner
from tutor.web.ui import browser, text
from tutor.web.views import naming

# Each path's title and module. A module is loaded when its page is first opened.
_PAGES = {
    "front": ("Rummy Tutor", "front"),
    "solve": ("Solve", "solve.page"),
    "puzzles": ("Puzzles", "puzzles.page"),
    "openings": ("Openings", "openings.page"),
    "play": ("Play", "play.page"),
    "progress": ("Progress", "progress.page"),
    "table": ("My table", "table"),
    "rules": ("Rules", "rules"),
    "club": ("Club", "club.page"),
}
_ON_A_PHONE = {"front": "Home"}  # where Streamlit would hide its own bar behind a button
# The card table remembers this choice; pages without one should follow it too.
_FOUR_COLOURS = """try {
  const chosen = localStorage.getItem("rummy-tutor.four-colour") === "true";
  document.body.classList.toggle("four-colour", chosen);
} catch {}"""


def main() -> None:
    compiling.load_in_background()  # `streamlit run` has no earlier moment
    st.set_page_config("Rummy Tutor", "🃏", layout="wide")
    pages = {path: _page(path) for path in _PAGES}
    page = st.navigation(list(pages.values()), position="top")
    st.html(f"<style>{text.stylesheet()}</style>")
    with st.container(key="phone-pages", horizontal=True, gap=None):
        for path, each in pages.items():
            st.page_link(each, label=_ON_A_PHONE.get(path, each.title))
    browser.run_in_browser(_FOUR_COLOURS)
    browser.rerun_on_reconnecting()
    text.speak_for(None)
    address.arrive(page.url_path)
    try:
        with time_limit(USUAL_SECONDS):
            asks_itself = page.url_path == "club" and "set" in address.here()
            if learner.is_shared() and not learner.has_a_name() and not asks_itself:
                st.title("Welcome to Rummy Tutor", anchor=False)
                naming.ask()
            else:
                page.run()
    except PositionError as refusal:
        text.refuse(refusal)
    learner.remember_in_browser()


def _page(path: str) -> StreamlitPage:
    title, module = _PAGES[path]

    def show() -> None:
        import_module(f"tutor.web.pages.{module}").show()

    return st.Page(show, title=title, url_path=path, default=path == "front")
