"""A puzzle on the page. The table stays where it is, from the task to the solution."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from solver.cards import names
from tutor.coach.rules_line import rules_line
from tutor.web.state import solving
from tutor.web.state.sitting import Sitting
from tutor.web.ui import text
from tutor.web.ui.card_table import Action, Note, Submission, card_table, pressed
from tutor.web.views.exercise import decision, turn

_ONWARD = "onward"


class Onward(NamedTuple):
    """The button that a finished puzzle offers. The page runs again after `go`."""

    label: str
    go: Callable[[], None]


def take_in_a_press(sitting: Sitting, onward: Onward | None = None) -> None:
    """Call it before anything is drawn, and one run will show the result."""
    if submission := pressed(sitting.puzzle.position, key=sitting.key):
        _act_on(sitting, submission, onward)


def show(sitting: Sitting, onward: Onward | None = None) -> None:
    position, is_a_decision = sitting.puzzle.position, bool(sitting.puzzle.choices)
    scene = decision.scene(sitting) if is_a_decision else turn.scene(sitting)
    if sitting.finished:
        change = "" if sitting.change is None else f"Rating {sitting.change:+.0f}"
        scene.notes = [Note(scene.verdict, "good" if sitting.solved else "note", change)]
        scene.actions = [Action(_ONWARD, text.spoken(onward.label), primary=True)] if onward else []
    text.say_all((scene.task, "lead"), (rules_line(position), "small"))
    submission = card_table(
        position,
        key=sitting.key,
        actions=scene.actions,
        notes=[*scene.notes, *[Note(sitting.unsaved, "bad")] * bool(sitting.unsaved)],
        fault=names(scene.fault),
        locked=is_a_decision,
        grouped=scene.grouped,
        marked=scene.marked,
        across=scene.across,
        outcome=scene.outcome,
    )
    if submission:
        _act_on(sitting, submission, onward)
        st.rerun()
    text.say_all(*scene.below)
    if not is_a_decision:
        solving.explained(position)  # while the player thinks


def _act_on(sitting: Sitting, submission: Submission, onward: Onward | None) -> None:
    if submission.action == _ONWARD and onward:
        onward.go()
        st.rerun()
    elif not sitting.finished:
        (decision.act_on if sitting.puzzle.choices else turn.act_on)(sitting, submission)
