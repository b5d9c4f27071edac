"""`/openings`: the course."""

import random
from dataclasses import replace
from functools import lru_cache

import streamlit as st

from puzzles.puzzle import Puzzle, id_of, kind_of
from puzzles.sources import THRESHOLDS
from solver.notation.settings import read_number
from solver.rules.games import Game
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from tutor.course.drills import Drill, Quiz
from tutor.course.lessons import LESSONS, Lesson, lessons_for
from tutor.progress.attempt import Source
from tutor.progress.my_table import MyTable
from tutor.progress.trainer import Pick
from tutor.web.pages.openings import evidence
from tutor.web.state import address, learner, solving
from tutor.web.state.sitting import Sitting, sitting_id
from tutor.web.ui import browser, text
from tutor.web.views import advice_view, exercise, house_rules, quiz, turn_view
from tutor.web.views.fields import Fields

_MOST_SEEDS = 10**9


def show() -> None:
    st.title("The opening course", anchor=False)
    fields = Fields("course", address.here())
    values = fields.values
    if "drill" not in values:  # a link to a hand keeps its own rules
        learner.start_from_table(values)
    lessons = lessons_for(fields.rules)
    own = (name for name, lesson in lessons.items() if lesson.own_game == fields.game)
    name = values["lesson"] if values.get("lesson") in lessons else next(own, next(iter(lessons)))
    values.setdefault("drill", _fresh_seed())
    address.show()
    text.speak_for(fields.rules)
    _choose(fields, lessons, name)

    table, lesson = MyTable.read(values), lessons[name]
    house_rules.note_if_not_yours(table.game, table.rules)
    game, rules = lesson.table_for(table.game, table.rules)
    text.speak_for(rules)
    st.header(text.spoken(lesson.title), anchor=False)
    text.say(lesson.idea(rules))
    st.subheader("An example", anchor=False)
    _example(name, _drill(name, game, rules, 0))
    evidence.show(name, game, rules)
    st.subheader("Your turn", anchor=False)
    finished = _practise(name, game, rules, read_number("drill", values["drill"], 1, _MOST_SEEDS))

    following = list(lessons)[list(lessons).index(name) + 1 :]
    with st.container(horizontal=True):
        st.button(
            text.spoken("Another hand"),
            type="primary" if finished else "secondary",
            on_click=lambda: address.step_to(**values | {"drill": _fresh_seed()}),
        )
        if following:
            st.button(
                "Next lesson", on_click=lambda: address.step_to(**values | {"lesson": following[0]})
            )
        elif st.button("That was the last lesson: play a game"):
            address.go_to("play")
    browser.scroll_to_top_when(name)


def _fresh_seed() -> str:
    return str(random.randint(1, _MOST_SEEDS))


def _choose(fields: Fields, lessons: dict[str, Lesson], name: str) -> None:
    rules = fields.rules
    with st.container(horizontal=True, vertical_alignment="bottom"):
        fields.game_picker()
        if rules.has_opening:
            offered = sorted({*THRESHOLDS, rules.threshold})
            usual = replace(fields, prefix="course-usual").bind("threshold", rules.threshold)
            st.segmented_control("Points to open", offered, required=True, **usual)
    with st.expander(f"House rules for {fields.game.full_name}"):
        fields.house_rules()
    titles = {key: f"{n}. {lesson.title}" for n, (key, lesson) in enumerate(lessons.items(), 1)}
    fields.choice("Lesson", "lesson", titles, name)


@lru_cache(maxsize=256)
def _drill(name: str, game: Game, rules: Rules, seed: int) -> Drill:
    return LESSONS[name].drill(game, rules, seed)


def _example(name: str, example: Drill) -> None:
    if isinstance(example, Quiz):
        text.say(example.question)
        quiz.draw(example)
        text.say(example.explanation)
        return
    best, told, reasons, _ = solving.explained(example)
    turn_view.draw_before_and_after(example, best.turn)
    text.say_each((step.text for step in told), numbered=True)
    text.say_each(reasons)
    if name == "which-opening":
        advice_view.show_openings(best)


def _practise(name: str, game: Game, rules: Rules, seed: int) -> bool:
    """Whether the drill has been answered."""
    drill = _drill(name, game, rules, seed)
    token = f"{name} {seed}"
    if isinstance(drill, Quiz):
        puzzle = _as_puzzle(drill.position)
        return quiz.show(drill, puzzle, sitting_id(puzzle, token))
    sitting = Sitting.at(Pick(_as_puzzle(drill), Source.DRILL), token)
    exercise.show(sitting)
    return sitting.finished


def _as_puzzle(position: Position) -> Puzzle:
    """The lesson is its theme, so that the progress page shows results by lesson."""
    key = solving.best_turn(position).key
    return Puzzle(
        id_of(position), kind_of(position), (f"Lesson: {position.name}",), 1, position, key
    )
