"""A drill that is a question, answered with one tap and saved like a puzzle."""

from datetime import UTC, datetime

import streamlit as st

from puzzles.puzzle import Puzzle
from tutor.coach.scoring import FULL
from tutor.course.drills import Quiz
from tutor.progress.attempt import Attempt, Source
from tutor.web.state import learner
from tutor.web.ui import drawing, text


def show(quiz: Quiz, puzzle: Puzzle, name: str) -> None:
    """`name` is its attempt's, so a double tap is one attempt."""
    who = learner.current()

    def answer(chosen: str) -> None:
        said = {"question": quiz.question, "chosen": chosen, "explanation": quiz.explanation}
        with learner.saving():
            who.record(
                Attempt(name, datetime.now(UTC), Source.DRILL, puzzle, said, quiz.scores[chosen])
            )

    text.say(quiz.question, "lead")
    drawing.felt(drawing.melds_row("", quiz.melds, quiz.position.rules))
    learner.report_problem()
    if booked := who.attempt(name):
        _verdict(booked.attempt)
        return
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for option in quiz.scores:
            st.button(
                text.as_label(option), key=f"{name}-{option}", on_click=answer, args=(option,)
            )


def is_quiz(attempt: Attempt) -> bool:
    return "question" in (attempt.answer or {})


def show_again(attempt: Attempt) -> None:
    said = attempt.answer or {}
    text.speak_for(attempt.puzzle.position.rules)
    text.say(str(said["question"]), "lead")
    position = attempt.puzzle.position
    upcard = drawing.cards_row("On the pile", [position.upcard] if position.upcard else [])
    drawing.felt(upcard, drawing.cards_row("Your hand", position.hand))
    _verdict(attempt)


def _verdict(attempt: Attempt) -> None:
    said, score = attempt.answer or {}, attempt.score
    chosen, explanation = said.get("chosen"), said.get("explanation")
    word = "Right" if score == FULL else "Not the best" if score else "Not right"
    tone: text.Tone = "good" if score == FULL else "note"
    text.say(f"Score {score}. {word}: you chose “{chosen}”. {explanation}", tone)
