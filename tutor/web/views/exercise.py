"""A puzzle on the page: the card table, hints, the score, and then the solution."""

import streamlit as st

from solver.cards import names
from solver.rules.turn import Turn
from solver.search.discards import with_discard
from tutor.coach import words
from tutor.coach.grading import Illegal
from tutor.coach.hints import hints
from tutor.coach.rules_line import rules_line
from tutor.coach.tasks import task
from tutor.web.state import learner, solving
from tutor.web.state.sitting import Sitting
from tutor.web.ui import text
from tutor.web.ui.card_table import SUBMIT, Action, Submission, card_table
from tutor.web.views import turn_view

HINT = Action("hint", "Hint")
CANNOT_OPEN = Action("cannot_open", "I cannot open")
GIVE_UP = Action("give_up", "Solution")


def show(sitting: Sitting) -> None:
    learner.report_problem()
    if sitting.finished:
        show_outcome(sitting)
        show_solution(sitting)
    else:
        show_table(sitting)


def show_table(sitting: Sitting) -> None:
    position = sitting.puzzle.position
    with st.container(gap="xsmall"):
        text.say(task(position), "lead")
        text.say(rules_line(position), "small")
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
        if sitting.unsaved:
            text.refuse(sitting.unsaved)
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
    if sitting.unsaved:
        text.refuse(sitting.unsaved)


def show_solution(sitting: Sitting) -> None:
    position = sitting.puzzle.position
    best, told, reasons, _ = solving.explained(position)
    solution, answer = st.columns(2) if sitting.grade else (st.container(), None)
    with solution:
        st.subheader("A best turn" if best.optimal else "The best turn found", anchor=False)
        turn_view.play_steps(position, told, f"steps-{sitting.id}-{hash(position)}")
    if answer and sitting.grade:
        with answer:
            st.subheader("Your answer", anchor=False)
            turn_view.draw_after(position, sitting.grade.turn)
    said = sitting.grade.text if sitting.grade else ""
    text.say_each(reason for reason in reasons if reason not in said)
    text.say(f"{words.verdict(best)} {rules_line(position)}", "small")


def _act_on(sitting: Sitting, submission: Submission) -> None:
    position = sitting.puzzle.position
    sitting.illegal = None
    if submission.action == HINT.name:
        sitting.note_hints(min(sitting.hints + 1, len(hints(solving.best_turn(position)))))
    elif submission.action == GIVE_UP.name:
        sitting.record(submission.id, None, 0)
    else:
        answer = submission.answer
        if submission.action == CANNOT_OPEN.name:
            discard = with_discard(position, Turn(position.table)).discard
            answer = {"discard": discard and str(discard)}
        result = sitting.graded(answer)
        if isinstance(result, Illegal):
            sitting.illegal = result
        else:
            sitting.record(submission.id, answer, result.score)
