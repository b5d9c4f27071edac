"""A drill that is a question, answered with one tap and saved like a puzzle."""

import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime

import streamlit as st

from puzzles.puzzle import Puzzle
from tutor.coach.scoring import FULL
from tutor.course.drills import Quiz
from tutor.progress.attempt import Attempt, Source
from tutor.web import drawing, learner, text


@dataclass
class Asked:
    quiz: Quiz
    puzzle: Puzzle
    id: str = field(default_factory=lambda: uuid.uuid4().hex)  # a double tap is one attempt
    chosen: str | None = None

    @property
    def finished(self) -> bool:
        return self.chosen is not None


def draw(quiz: Quiz) -> None:
    position = quiz.position
    upcard = drawing.cards_row("On the pile", [position.upcard] if position.upcard else [])
    melds = drawing.melds_row("", quiz.melds, position.rules)
    others = drawing.cards_row("Your other cards", quiz.others)
    drawing.felt(upcard, melds or drawing.cards_row("Your hand", position.hand), others)


def show(asked: Asked) -> None:
    quiz, who = asked.quiz, learner.current()

    def answer(chosen: str) -> None:
        if not asked.finished:
            said = {"question": quiz.question, "chosen": chosen, "explanation": quiz.explanation}
            now, score = datetime.now(UTC), quiz.scores[chosen]
            who.record(Attempt(asked.id, now, Source.DRILL, asked.puzzle, said, score))
            asked.chosen = chosen

    text.say(quiz.question, "lead")
    draw(quiz)
    learner.report_problem()
    if asked.chosen is not None:
        _verdict(asked.chosen, quiz.scores[asked.chosen], quiz.explanation)
        return
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for option in quiz.scores:
            st.button(
                text.as_label(option), key=f"{asked.id}-{option}", on_click=answer, args=(option,)
            )


def is_quiz(attempt: Attempt) -> bool:
    return "question" in (attempt.answer or {})


def show_again(attempt: Attempt) -> None:
    said = attempt.answer or {}
    text.say(str(said["question"]), "lead")
    drawing.felt(drawing.cards_row("Your hand", attempt.puzzle.position.hand))
    _verdict(str(said.get("chosen")), attempt.score, str(said.get("explanation")))


def _verdict(chosen: str, score: int, explanation: str) -> None:
    word = "Right" if score == FULL else "Not the best" if score else "Not right"
    tone: text.Tone = "good" if score == FULL else "note"
    text.say(f"Score {score}. {word}: you chose “{chosen}”. {explanation}", tone)
