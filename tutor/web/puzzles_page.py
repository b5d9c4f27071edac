"""`/puzzles`: the trainer."""

from datetime import date

import streamlit as st

from puzzles import bank
from puzzles.puzzle import LEVELS, Kind
from puzzles.tagging import tagged
from puzzles.themes import read_theme
from solver.errors import PositionError, quoted
from solver.rules import read_choice, read_number
from tutor.progress.attempt import Source
from tutor.progress.learner import Booked
from tutor.progress.trainer import Pick
from tutor.web import exercise, learner, pages, puzzle_menu, quiz, solving, text
from tutor.web.exercise import Sitting
from tutor.web.links import link_to, read_link
from tutor.web.puzzle_menu import MODES, Menu

_SOURCES = {"daily": Source.DAILY, "streak": Source.STREAK}
_STREAK = "How many can you solve in a row? They get harder, and a miss or a hint ends the streak."
_STREAK_OVER = "That ends this streak."


def show() -> None:
    menu: Menu = st.session_state.setdefault("menu", Menu())
    refusal = None
    if address := pages.address_on_arrival():
        try:
            _follow(address, menu)
        except PositionError as fault:
            refusal = fault
    if (
        not refusal
        and address
        and (booked := _attempt_in(address))
        and quiz.is_quiz(booked.attempt)
    ):
        st.session_state.pop("sitting")
        text.quote(f"From the lesson: {booked.attempt.puzzle.position.name}", "small")
        quiz.show_again(booked.attempt)
        st.page_link(pages.page("openings"), label="Go to the opening course")
        return
    puzzle_menu.show(menu)
    if refusal:
        text.refuse(refusal)
        st.button("Give me another puzzle", type="primary")
        return
    if "sitting" not in st.session_state:
        pick = menu.next_pick()
        if isinstance(pick, str):
            pages.set_address({"mode": menu.mode})
            text.say(pick, "note")
            return
        st.session_state["sitting"] = Sitting.begin(pick)
    sitting: Sitting = st.session_state["sitting"]
    pages.set_address(_address_of(sitting, menu))

    text.quote(_status(sitting, menu), "small")
    in_a_streak = sitting.pick.source is Source.STREAK
    if in_a_streak and not learner.current().standing().streak:
        text.say(_STREAK_OVER if sitting.grade or sitting.finished else _STREAK, "small")
    if not sitting.finished:
        exercise.show_table(sitting)
        with st.container(horizontal=True, vertical_alignment="center"):
            if sitting.grade or not in_a_streak:
                st.button("Skip this puzzle", on_click=_move_on, args=(menu,))
            st.page_link(pages.page("rules"), label="New to this game? Read the rules")
        return
    exercise.show_outcome(sitting)
    _what_next(sitting, menu)
    exercise.show_solution(sitting)


def _status(sitting: Sitting, menu: Menu) -> str:
    """The themes would give the answer away, so they come only with it."""
    who, (puzzle, source, _) = learner.current(), sitting.pick
    standing = who.standing()
    change = "" if sitting.change is None else f" ({sitting.change:+.0f})"
    parts = [f"{who.name}, rating {standing.rating:.0f}{change}", f"a level {puzzle.level} puzzle"]
    if source is Source.STREAK:
        parts.append(f"streak {standing.streak}, best {standing.best_streak}")
    if source is Source.DAILY:
        done = ", which you have done" * bool(who.times_finished(puzzle))
        parts.append(f"the puzzle for {date.today():%d %B}{done}")
    if source is Source.REVIEW:
        parts.append("a pattern that you missed before")
    if menu.mode == "file" and menu.uploaded:
        parts.append(f"puzzle {menu.done + 1} of {len(menu.uploaded)}")
    if sitting.finished and puzzle.themes:
        parts += puzzle.themes
    return " · ".join(filter(None, [*parts, puzzle.position.name]))


def _move_on(menu: Menu) -> None:
    st.session_state.pop("sitting", None)
    menu.moved_on = True
    menu.done += menu.mode == "file"
    menu.mode = "train" if menu.mode == "daily" else menu.mode


def _what_next(sitting: Sitting, menu: Menu) -> None:
    def again() -> None:
        source = Source.TRAINER if sitting.pick.source.is_rated else Source.OWN
        st.session_state["sitting"] = Sitting.begin(Pick(sitting.puzzle, source))

    over = menu.mode == "streak" and not learner.current().standing().streak
    with st.container(horizontal=True):
        st.button(
            "Start a new streak" if over else "Next puzzle",
            type="primary",
            on_click=_move_on,
            args=(menu,),
        )
        st.button("Do it again", on_click=again)
        if st.button("Open in Solve"):
            pages.go_to("solve", **link_to(sitting.puzzle.position))


def _address_of(sitting: Sitting, menu: Menu) -> dict[str, str]:
    """All that a reload needs to bring this puzzle back."""
    puzzle, source, review_of = sitting.pick
    own = source is Source.REVIEW or not source.is_rated
    address = link_to(puzzle.position) if own else {"id": puzzle.id}
    extras = {
        "mode": menu.mode != "train" and menu.mode,
        "review": review_of,
        **menu.choice._asdict(),
    }
    return address | {name: str(value) for name, value in extras.items() if value}


def _follow(address: dict[str, str], menu: Menu) -> None:
    st.session_state.pop("sitting", None)
    kind, theme, level = (address.get(name) for name in bank.Choice._fields)
    menu.mode = address["mode"] if address.get("mode") in MODES else "train"
    menu.choice = bank.Choice(
        read_choice("kind", kind, Kind) if kind else None,
        read_theme(theme) if theme else None,
        read_number("level", level, LEVELS[0], LEVELS[-1]) if level else None,
    )
    if booked := _attempt_in(address):
        st.session_state["sitting"] = Sitting.reopen(booked)
    elif "id" in address:
        source = _SOURCES.get(menu.mode, Source.TRAINER)
        st.session_state["sitting"] = Sitting.begin(Pick(bank.by_id(address["id"]), source))
    elif "hand" in address:
        puzzle, review_of = tagged(solving.best_turn(read_link(address))), address.get("review")
        known = review_of and learner.current().has_review(review_of)
        pick = Pick(puzzle, Source.REVIEW, review_of) if known else Pick(puzzle, Source.OWN)
        st.session_state["sitting"] = Sitting.begin(pick)


def _attempt_in(address: dict[str, str]) -> Booked | None:
    if "attempt" not in address:
        return None
    if booked := learner.current().attempt(address["attempt"]):
        return booked
    raise PositionError(f"You have no attempt with the id {quoted(address['attempt'])}.")
