"""A set's positions: their order and their notes."""

from contextlib import suppress

import streamlit as st

from solver.errors import PositionError
from solver.notation.settings import read_number
from tutor.club.exercises import Exercise
from tutor.club.sets import MOST_POSITIONS
from tutor.web.pages.club.editor import Editor
from tutor.web.state import address
from tutor.web.ui import browser, drawing, text

_A_PAGE = 10


def show(editor: Editor) -> None:
    exercises, here, first = editor.puzzle_set.exercises, address.here(), 1
    if not exercises:
        _offer_to_undo(editor, 1)
        text.say("This set is empty. Choose Add to put positions into it.", "note")
        return
    with suppress(PositionError):
        first = min(read_number("first", here.get("first"), 1, MOST_POSITIONS), len(exercises))
    for number, exercise in list(enumerate(exercises, 1))[first - 1 :][:_A_PAGE]:
        _offer_to_undo(editor, number)
        with st.container(border=True, gap="xsmall", key=f"exercise-{exercise.id}"):
            _draw(number, exercise)
            _controls(editor, number, exercise)
    if len(exercises) < first + _A_PAGE:
        _offer_to_undo(editor, len(exercises) + 1)
    with st.container(horizontal=True, gap="xsmall"):
        for start in range(1, len(exercises) + 1, _A_PAGE) if exercises[_A_PAGE:] else ():
            label = f"{start} to {min(start + _A_PAGE - 1, len(exercises))}"
            where = here | {"first": start}
            st.button(label, disabled=start == first, on_click=address.step_to, kwargs=where)
    browser.scroll_to_top_when(f"{editor.puzzle_set.id} {first}")


def _draw(number: int, exercise: Exercise) -> None:
    position, puzzle = exercise.position, exercise.puzzle
    text.speak_for(position.rules)
    facts = [position.game.full_name, puzzle and f"level {puzzle.level}", exercise.name]
    text.quote(f"{number}. {' · '.join(it for it in facts if isinstance(it, str) and it)}")
    drawing.felt(
        drawing.melds_row("Table", position.table, position.rules),
        drawing.cards_row("Hand", position.hand),
    )
    text.say(exercise.asked, "small")


def _controls(editor: Editor, number: int, exercise: Exercise) -> None:
    name, count, state = exercise.id, len(editor.puzzle_set.exercises), st.session_state

    def move(to: int) -> None:
        editor.change(lambda it: it.moving(name, to - 1))

    def note() -> None:
        editor.change(lambda it: it.noting(name, state[f"note-{name}"]))

    def remove() -> None:
        if editor.change(lambda it: it.without(name)):
            state["removed"] = editor.secret, number, exercise

    state[f"note-{name}"], state[f"place-{name}"] = exercise.note, number
    st.text_area(
        "A note for your pupils, saved when you leave the box",
        key=f"note-{name}",
        on_change=note,
        height="content",
    )
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="bottom"):
        st.button("Up", key=f"up-{name}", disabled=number == 1, on_click=move, args=(number - 1,))
        last = number == count
        st.button("Down", key=f"down-{name}", disabled=last, on_click=move, args=(number + 1,))
        st.selectbox(
            "Place",
            range(1, count + 1),
            key=f"place-{name}",
            on_change=lambda: move(state[f"place-{name}"]),
            width=85,
        )
        st.button("Remove", key=f"remove-{name}", on_click=remove)


def _offer_to_undo(editor: Editor, at: int) -> None:
    """In the gap that the position left."""
    secret, number, exercise = st.session_state.get("removed", ("", 0, None))

    def undo() -> None:
        editor.change(lambda it: it.adding([exercise], number - 1))
        del st.session_state["removed"]

    if (secret, number) == (editor.secret, at):
        st.button(f"Put position {number} back, which you removed", on_click=undo)
