"""One sitting at a puzzle: the card table, hints, the score, and then the solution."""

import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import streamlit as st

from puzzles.puzzle import Puzzle
from solver.cards import names
from solver.discards import with_discard
from solver.errors import PositionError
from solver.turn import Turn
from tutor.coach import words
from tutor.coach.grading import Grade, Illegal, grade
from tutor.coach.hints import hints
from tutor.coach.tasks import task
from tutor.progress.attempt import Attempt
from tutor.progress.learner import Booked, Learner
from tutor.progress.trainer import Pick
from tutor.web import learner, solving, text, turn_view
from tutor.web.card_table import SUBMIT, Action, Submission, card_table

HINT = Action("hint", "Hint")
CANNOT_OPEN = Action("cannot_open", "I cannot open")
GIVE_UP = Action("give_up", "Solution")


@dataclass
class Sitting:
    who: Learner  # held here, as a look at Streamlit's state could end the run before the saving
    pick: Pick
    key: str  # of the half-made answer, which the browser keeps
    hints: int = 0
    grade: Grade | None = None  # of the latest legal answer
    illegal: Illegal | None = None
    change: float | None = None  # in rating
    finished: bool = False

    @classmethod
    def begin(cls, pick: Pick) -> "Sitting":
        who = learner.current()
        key = f"{who.name} {pick.puzzle.id} {who.times_finished(pick.puzzle)}"
        return cls(who, pick, key, who.hints_on(pick.puzzle))

    @classmethod
    def reopen(cls, booked: Booked) -> "Sitting":
        attempt = booked.attempt
        pick = Pick(attempt.puzzle, attempt.source, attempt.review_of)
        result = _graded(attempt.puzzle, attempt.answer) if attempt.answer else None
        legal = result if isinstance(result, Grade) else None
        return cls(
            learner.current(),
            pick,
            attempt.id,
            attempt.hints,
            legal,
            finished=True,
        )

    @property
    def puzzle(self) -> Puzzle:
        return self.pick.puzzle

    @property
    def solved(self) -> bool:
        return bool(self.grade and self.grade.is_best)


def show(sitting: Sitting) -> None:

    if sitting.finished:
        show_outcome(sitting)
        show_solution(sitting)
    else:
        show_table(sitting)


def show_table(sitting: Sitting) -> None:
    position = sitting.puzzle.position
    with st.container(gap="xsmall"):
        text.say(task(position), "lead")
        text.say(words.rules_line(position), "small")
        given = hints(solving.best_turn(position))[: sitting.hints] if sitting.hints else []
        if given:  # the earlier ones go below, or they would push the table off a phone
            text.say(f"Hint {len(given)}: {given[-1]}", "note")
        if sitting.illegal:
            text.say(f"{sitting.illegal.text} That costs you nothing.", "bad")
        elif sitting.grade:
            text.say(
                f"Score {sitting.grade.score}. {sitting.grade.praise} You may try again.",
                "note",
            )
        learner.report_problem()
    actions = [SUBMIT, *[CANNOT_OPEN] * position.must_open, HINT, GIVE_UP]
    fault = names(sitting.illegal.pile) if sitting.illegal else None
    if submission := card_table(position, key=sitting.key, actions=actions, fault=fault):
        _act_on(sitting, submission)
        st.rerun()
    for number, hint in enumerate(given[:-1], 1):
        text.say(f"Hint {number}: {hint}", "small")
    solving.explained(position)  # while the player thinks


def show_outcome(sitting: Sitting) -> None:
    if sitting.grade:
        text.say(
            f"Score {sitting.grade.score}. {sitting.grade.text}",
            "good" if sitting.solved else "note",
        )
    else:
        text.say(words.headline(solving.best_turn(sitting.puzzle.position)), "note")
    learner.report_problem()


def show_solution(sitting: Sitting) -> None:
    position = sitting.puzzle.position
    best, told, reasons, _ = solving.explained(position)
    solution, answer = st.columns(2) if sitting.grade else (st.container(), None)
    with solution:
        st.subheader("A best turn" if best.optimal else "The best turn found", anchor=False)
        turn_view.play_steps(position, told, f"steps-{sitting.key}-{hash(position)}")
    if answer and sitting.grade:
        with answer:
            st.subheader("Your answer", anchor=False)
            turn_view.draw_after(position, sitting.grade.turn)
    said = sitting.grade.text if sitting.grade else ""
    text.say_each(reason for reason in reasons if reason not in said)
    text.say(f"{words.verdict(best)} {words.rules_line(position)}", "small")


def _act_on(sitting: Sitting, submission: Submission) -> None:
    position = sitting.puzzle.position
    sitting.illegal = None
    if submission.action == HINT.name:
        sitting.hints = min(sitting.hints + 1, len(hints(solving.best_turn(position))))
        sitting.who.note_hints(sitting.puzzle, sitting.hints)
    elif submission.action == GIVE_UP.name:
        _record(sitting, submission.id, None, 0)
        sitting.finished = True
    else:
        answer = submission.answer
        if submission.action == CANNOT_OPEN.name:
            discard = with_discard(position, Turn(position.table)).discard
            answer = {"discard": discard and str(discard)}
        result = _graded(sitting.puzzle, answer)
        if isinstance(result, Illegal):
            sitting.illegal = result
            return
        _record(sitting, submission.id, answer, result.score)
        sitting.grade, sitting.finished = result, result.is_best


def _graded(puzzle: Puzzle, answer: dict[str, Any]) -> Grade | Illegal:
    try:
        return grade(puzzle.position, answer, solving.best_turn(puzzle.position))
    except PositionError as refusal:
        return Illegal(str(refusal))


def _record(sitting: Sitting, press: str, answer: dict[str, Any] | None, score: int) -> None:
    """The press names the attempt, so one that arrives twice is stored once."""
    puzzle, source, review_of = sitting.pick
    name = uuid.uuid5(uuid.NAMESPACE_OID, press).hex
    retry = sitting.grade is not None
    attempt = Attempt(
        name, datetime.now(UTC), source, puzzle, answer, score, sitting.hints, retry, review_of
    )
    change = sitting.who.record(attempt).change
    sitting.change = sitting.change if change is None else change
