"""The ways to come by a puzzle: the trainer, a choice, the daily, a streak or a teacher's file."""

import io
import random
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import islice

import streamlit as st

from puzzles import bank
from puzzles.puzzle import LEVELS, Kind, Puzzle
from puzzles.records import read_records
from puzzles.tagging import as_puzzle
from puzzles.themes import THEMES
from solver.errors import PositionError, counted
from tutor.progress import trainer
from tutor.progress.attempt import Source
from tutor.web import learner, text

MODES = {"train": "Train", "daily": "Daily", "streak": "Streak", "review": "Review", "file": "File"}
KINDS = {
    Kind.PARTITION: "Split a hand",
    Kind.OPENING: "Open",
    Kind.LAYOFF: "Lay off and free jokers",
    Kind.REARRANGE: "Rearrange the table",
    Kind.GIN: "Gin",
}
_MOST_UPLOADED = 200


@dataclass
class Menu:
    mode: str = "train"
    choice: bank.Choice = field(default_factory=bank.Choice)
    uploaded: list[Puzzle] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    done: int = 0  # of the uploaded puzzles
    moved_on: bool = False

    def next_pick(self) -> trainer.Pick | str:
        """A puzzle, or a sentence on why there is none."""
        who, chance, now = learner.current(), random.Random(), datetime.now(UTC)
        if self.mode == "daily":
            return trainer.pick_daily(date.today())
        if self.mode == "streak":
            return trainer.pick_streak(who)
        if self.mode == "review":
            due = trainer.pick_review(who, chance, now)
            return due or "Nothing is due. A puzzle that you miss comes back here a little later."
        if self.mode == "train":
            if not (self.moved_on or any(self.choice) or who.standing().attempts):
                return trainer.Pick(trainer.first_puzzle())
            return trainer.pick(who, self.choice, chance, now)
        if self.done < len(self.uploaded):
            return trainer.Pick(self.uploaded[self.done], Source.OWN)
        return (
            "That was the last puzzle in the file."
            if self.uploaded
            else "Upload a teacher's file of positions to solve them as puzzles."
        )


def show(menu: Menu) -> None:
    """Any change drops the puzzle on show, so that the page picks another."""

    def changed() -> None:
        state = st.session_state
        menu.mode = state["menu-mode"]
        menu.choice = bank.Choice(
            *(state.get(f"menu-{name}", old) or None for name, old in menu.choice._asdict().items())
        )
        state.pop("sitting", None)

    st.session_state["menu-mode"] = menu.mode
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="menu-bar"):
        st.segmented_control(
            "Mode",
            list(MODES),
            format_func=MODES.__getitem__,
            key="menu-mode",
            on_change=changed,
            required=True,
            label_visibility="collapsed",
        )
        if menu.mode == "train":
            with st.popover("Chosen" if any(menu.choice) else "Choose"):
                choices: dict[str, dict[object, str]] = {
                    "kind": dict(KINDS.items()),
                    "theme": {theme: theme[0].upper() + theme[1:] for theme in THEMES},
                    "level": {level: str(level) for level in LEVELS},
                }
                for name, options in choices.items():
                    labels = {"": "Any"} | options
                    st.session_state[f"menu-{name}"] = getattr(menu.choice, name) or ""
                    st.selectbox(
                        name.capitalize(),
                        list(labels),
                        format_func=labels.__getitem__,
                        key=f"menu-{name}",
                        on_change=changed,
                    )
    if menu.mode == "file":
        _upload(menu)


def _upload(menu: Menu) -> None:
    def read() -> None:
        file = st.session_state["menu-file"]
        menu.uploaded, menu.refused, menu.done = [], [], 0
        st.session_state.pop("sitting", None)
        records = (
            list(islice(read_records(io.BytesIO(file.getvalue())), _MOST_UPLOADED + 1))
            if file
            else []
        )
        for record in records[:_MOST_UPLOADED]:
            try:
                menu.uploaded.append(as_puzzle(record.unpacked()))
            except PositionError as refusal:
                menu.refused.append(f"Line {record.line}: {refusal}")
        if records[_MOST_UPLOADED:]:
            menu.refused.insert(0, f"Only the first {_MOST_UPLOADED} positions were read.")

    with st.expander("A teacher's file", expanded=not menu.uploaded):
        st.file_uploader("A file of positions", key="menu-file", on_change=read)
        text.quote(
            'For teachers: one position a line, like {"game": "robber", "hand": "6H 2C", '
            '"table": "4H-8H", "opened": true}',
            "small",
        )
    for refusal in menu.refused[:5]:
        text.refuse(refusal)
    if menu.refused[5:]:
        text.refuse(f"{counted(len(menu.refused) - 5, 'more line')} could not be read.")
