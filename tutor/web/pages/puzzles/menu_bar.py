"""The ways to come by a puzzle: the trainer, a choice, the daily, a streak or a teacher's file."""

import io

import streamlit as st

from puzzles import bank
from puzzles.decisions.topics import Topic
from puzzles.puzzle import LEVELS
from puzzles.sources import THRESHOLDS
from puzzles.themes import THEMES
from solver.phrasing import counted, listed
from solver.rules.games import Game
from tutor.coach.titles import KINDS
from tutor.progress.uploads import Upload
from tutor.web.pages.puzzles.picking import MODES, Menu, move_in_file
from tutor.web.state import address, learner
from tutor.web.ui import text


def show(menu: Menu) -> None:
    """Any change leaves the puzzle on show, so that the page picks another."""

    def changed() -> None:
        state = st.session_state
        chosen = (state.get(f"menu-{name}", old) for name, old in menu.choice._asdict().items())
        choice = bank.Choice(*chosen) if state["menu-mode"] == menu.mode else bank.Choice()
        address.step_to(**Menu(state["menu-mode"], choice).parameters)

    st.session_state["menu-mode"] = menu.mode
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="menu-bar"):
        st.segmented_control(
            "Mode",
            [mode for mode in MODES if mode != "file" or menu.mode == "file"],
            format_func=MODES.__getitem__,
            key="menu-mode",
            on_change=changed,
            required=True,
            label_visibility="collapsed",
        )
        if menu.mode in ("train", "decide"):
            with st.popover("Chosen" if any(menu.choice) else "Choose"):
                for name, options in _choices(deciding=menu.mode == "decide").items():
                    chosen = st.session_state[f"menu-{name}"] = getattr(menu.choice, name) or ""
                    labels = {"": "Any"} | options
                    labels.setdefault(chosen, str(chosen))
                    st.selectbox(
                        "Points to open" if name == "threshold" else name.capitalize(),
                        list(labels),
                        format_func=labels.__getitem__,
                        key=f"menu-{name}",
                        on_change=changed,
                    )


def _choices(*, deciding: bool) -> dict[str, dict[object, str]]:
    themes = [topic.value for topic in Topic] if deciding else THEMES
    choices: dict[str, dict[object, str]] = {
        "game": {game: game.full_name for game in Game},
        "threshold": {points: str(points) for points in THRESHOLDS},
        "kind": dict(KINDS.items()),
        "theme": {theme: theme[0].upper() + theme[1:] for theme in themes},
        "level": {level: str(level) for level in LEVELS},
    }
    return {
        name: it
        for name, it in choices.items()
        if not deciding or name not in ("kind", "threshold")
    }


def offer_upload(*, expanded: bool) -> None:
    def take_in() -> None:
        if file := st.session_state["menu-file"]:
            with learner.saving():
                stored = Upload.read(io.BytesIO(file.getvalue())).save(learner.database())
                address.step_to(**move_in_file(stored, 1))

    with st.expander("A teacher's file", expanded=expanded):
        st.file_uploader(
            "A spreadsheet or a text file of positions", key="menu-file", on_change=take_in
        )
        text.quote(
            "For teachers: give a spreadsheet the headings game, hand, table, opened and name, "
            "and write one position in each row. "
            f"The game is {listed(Game, 'or')}. A text file with one hand on each line works too.",
            "small",
        )


def show_refused(upload: Upload) -> None:
    """Only the first is in the way of the cards."""
    if not upload.refused:
        return
    first, *others = upload.refused
    text.refuse(first)
    if others:
        with st.expander(f"{counted(len(others), 'more line')} could not be read"):
            for refusal in others:
                text.refuse(refusal)
