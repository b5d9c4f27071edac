"""A set as a pupil sees it."""

import streamlit as st

from solver.errors import PositionError
from tutor.club import pupils, sets
from tutor.club.exercises import Exercise
from tutor.club.pupils import Result
from tutor.club.sets import PuzzleSet
from tutor.progress.attempt import Source
from tutor.progress.trainer import Pick
from tutor.web.state import address, learner, solving
from tutor.web.state.sitting import Sitting
from tutor.web.ui import browser, text
from tutor.web.views import exercise, naming
from tutor.web.views.exercise import Onward

_END = "end"
_NO_PLACE = "start"


def show(name: str) -> None:
    puzzle_set, here = sets.for_pupils(learner.database(), name), address.here()
    place = pupils.place_of(learner.current(), puzzle_set) if learner.has_a_name() else None
    if place is None or "who" in here:
        address.show()
        text.quote(puzzle_set.title, "lead")
        text.say("Your teacher will see your name and your answers.")
        naming.ask(lambda: _join(puzzle_set))
        return
    by_id = {it.id: it for it in puzzle_set.exercises}
    is_gone = here.get("at", _END) not in (*by_id, _END)
    if "at" not in here or is_gone:
        here["at"] = _next_open(puzzle_set, place)
    at = here["at"]
    address.show()
    if at != place and by_id:
        with learner.saving():
            pupils.keep_place(learner.current(), puzzle_set, at)
    learner.report_problem()
    if is_gone:
        st.toast("Your teacher has taken that position out of the set.")
    if at in by_id:
        _position(puzzle_set, by_id[at])
    else:
        _overview(puzzle_set)
    browser.scroll_to_top_when(at)


def _next_open(puzzle_set: PuzzleSet, place: str) -> str:
    """From the pupil's place on, and then any that they skipped."""
    work, ids = (
        pupils.work_of(learner.current(), puzzle_set),
        [it.id for it in puzzle_set.exercises],
    )
    onward = ids[ids.index(place) :] if place in ids else []
    return next((it for it in onward + ids if it not in work or not work[it].is_finished), _END)


def _join(puzzle_set: PuzzleSet) -> None:
    who = learner.current()
    with learner.saving():
        pupils.keep_place(who, puzzle_set, pupils.place_of(who, puzzle_set) or _NO_PLACE)
    address.here().clear()
    address.here().update(set=puzzle_set.id)


def _go(puzzle_set: PuzzleSet, at: str) -> None:
    address.step_to(set=puzzle_set.id, at=at)


@st.fragment
def _position(puzzle_set: PuzzleSet, it: Exercise) -> None:
    ids = [each.id for each in puzzle_set.exercises]
    number = ids.index(it.id) + 1
    following = [*ids, _END][number]
    onward = Onward(
        "Finish" if following == _END else "Next position", lambda: _go(puzzle_set, following)
    )
    text.speak_for(it.position.rules)
    status = [learner.current().name, puzzle_set.title, f"{number} of {len(ids)}", it.name]
    sitting = None
    try:
        pick = Pick(it.puzzle or solving.puzzle(it.position), Source.CLUB)
        sitting = Sitting.named(pick, pupils.sitting_at(puzzle_set, it))
        exercise.take_in_a_press(sitting, onward)
    except PositionError as refusal:
        text.refuse(refusal)
    text.quote_all((" · ".join(filter(None, status)), "small"), (it.note, "note"))
    if sitting:
        exercise.show(sitting, onward)
    with st.container(horizontal=True):
        labels = {} if sitting and sitting.finished else {"Skip for now": following}
        for label, at in (labels | {"All positions": _END}).items():
            if st.button(label):
                _go(puzzle_set, at)
                st.rerun()


def _overview(puzzle_set: PuzzleSet) -> None:
    who = learner.current()
    work = pupils.work_of(who, puzzle_set)
    done = {it.id: work.get(it.id) for it in puzzle_set.exercises}
    solved = pupils.solved_count(puzzle_set, work)
    left = [name for name, it in done.items() if not it or not it.is_finished]
    text.quote(puzzle_set.title, "lead")
    if done:
        text.quote(f"{who.name}, you have solved {solved}.", "plain" if left else "good")
    else:
        text.say("Your teacher has put no position into this set yet.", "note")
    if left:
        st.button("Go on", type="primary", on_click=_go, args=(puzzle_set, left[0]))
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for number, (name, it) in enumerate(done.items(), 1):
            mark = "" if not it else " ✓" if it.result is Result.SOLVED else " ✗"
            st.button(f"{number}{mark}", key=name, on_click=_go, args=(puzzle_set, name))
    other = {"set": puzzle_set.id, "who": "new"}
    st.button("I am somebody else", on_click=address.step_to, kwargs=other)
