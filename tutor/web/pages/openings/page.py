"""`/openings`: the course."""

import random
from dataclasses import replace
from functools import lru_cache

import streamlit as st

from puzzles.puzzle import Puzzle, id_of, kind_of
from puzzles.sources import THRESHOLDS
from solver.notation.settings import read_choice, read_number
from solver.rules.games import USUAL_GAME, Game
from solver.rules.position import Position
from solver.rules.presets import read_rules
from solver.rules.ruleset import HOUSE_RULES, Rules
from tutor.course.drills import Drill, Quiz
from tutor.course.lessons import LESSONS
from tutor.course.measuring import GAMES
from tutor.progress.attempt import Source
from tutor.progress.trainer import Pick
from tutor.web.pages.openings import evidence
from tutor.web.state import address, solving
from tutor.web.state.sitting import Sitting, sitting_id
from tutor.web.ui import browser, text
from tutor.web.views import advice_view, exercise, quiz, turn_view
from tutor.web.views.fields import Fields

_MOST_SEEDS = 10**9


def show() -> None:
    st.title("The opening course", anchor=False)
    fields = Fields("course", address.here())
    values = fields.values
    name = values["lesson"] if values.get("lesson") in LESSONS else next(iter(LESSONS))
    values.setdefault("drill", _fresh_seed())
    address.show()
    _choose(fields, name)

    game = read_choice("game", values.get("game", USUAL_GAME), Game)
    game = game if game in GAMES else USUAL_GAME
    rules = read_rules(game, {rule: values[rule] for rule in HOUSE_RULES if rule in values})
    lesson = LESSONS[name]
    game, rules = lesson.table_for(game, rules)
    st.header(lesson.title, anchor=False)
    text.say(lesson.idea(rules))
    st.subheader("An example", anchor=False)
    _example(name, _drill(name, game, rules, 0))
    evidence.show(name, game, rules)
    st.subheader("Your turn", anchor=False)
    finished = _practise(name, game, rules, read_number("drill", values["drill"], 1, _MOST_SEEDS))

    following = list(LESSONS)[list(LESSONS).index(name) + 1 :]
    with st.container(horizontal=True):
        st.button(
            "Another hand",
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


def _choose(fields: Fields, name: str) -> None:
    rules = fields.rules
    with st.container(horizontal=True, vertical_alignment="bottom"):
        fields.game_picker(GAMES)
        offered = sorted({*THRESHOLDS, rules.threshold})
        usual = replace(fields, prefix="course-usual").bind("threshold", rules.threshold)
        st.segmented_control("Points to open", offered, required=True, **usual)
    with st.expander(f"House rules for {fields.game.full_name}"):
        fields.house_rules()
    titles = {key: f"{n}. {lesson.title}" for n, (key, lesson) in enumerate(LESSONS.items(), 1)}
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
