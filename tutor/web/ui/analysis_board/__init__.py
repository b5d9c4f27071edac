"""The analysis board. It writes each change into the address, and Python answers that address."""

from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from tutor.web.ui import card_table

_SHARED = ("cards", "melds", "order", "board", "drafts", "draw", "pointer", "playback")
_OWN = ("address", "layout", "places", "tools", "keypad", "answer", "analysis", "main")


def analysis_board(data: dict[str, Any]) -> None:
    _component()(key="analysis-board", data=data)


@cache
def _component() -> ComponentRenderer:
    folder = files("tutor.web.ui.analysis_board")
    own = [folder.joinpath(f"{name}.js").read_text("utf-8") for name in _OWN]
    css = card_table.stylesheet() + folder.joinpath("analysis.css").read_text("utf-8")
    script = "\n".join([card_table.script(_SHARED), *own])
    return st.components.v2.component("analysis_board", css=css, js=script)
