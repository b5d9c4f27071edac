"""The line above a puzzle: who is training, and how this sitting has gone."""

from datetime import UTC, datetime
from html import escape

import streamlit as st

from tutor.web.state.sitting import Sitting

_MARKS = {True: ("right", "✓"), False: ("wrong", "✗"), None: ("open", "")}


def show(sitting: Sitting, status: str) -> None:
    results: list[bool | None] = [*sitting.who.this_sitting(datetime.now(UTC))]
    said = f"Solved at the first try in this sitting: {results.count(True)} of {len(results)}"
    results += [None] * bool(results and not sitting.tries)
    marks = "".join('<span class="{}">{}</span>'.format(*_MARKS[it]) for it in results)
    st.html(
        f'<div class="status-line"><p class="say small">{escape(status)}</p>'
        f'<div class="results" role="img" aria-label="{said}" title="{said}">{marks}</div></div>'
    )
