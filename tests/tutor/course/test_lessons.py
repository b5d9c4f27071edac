import random
from dataclasses import replace

import pytest

from solver import Position, PositionError, solve
from solver.analysis.outs import after_drawing
from solver.cards import without
from solver.rules.choices import Discard
from solver.rules.games import Game
from solver.rules.melds import as_it_lies, cards_of, value_of
from solver.rules.presets import read_rules
from tests.making import card, random_rules
from tests.solver.analysis.test_outs import outs_by_solving
from tutor.course import drills
from tutor.course.lessons import LESSONS, lessons_for
from tutor.course.measuring import GAMES, rules_at

TABLES = [(game, rules_at(game, threshold)) for game in GAMES for threshold in (30, 40, 51)]


def right_answers(quiz):
    return [answer for answer, score in quiz.scores.items() if score == 100]


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_the_solver_agrees_with_every_example(game, rules):
    examples = {name: lesson.example(game, rules) for name, lesson in LESSONS.items()}

    quiz = examples["counting"]
    assert all(as_it_lies(meld.cards, rules) == meld for meld in quiz.melds)
    assert not without(cards_of(quiz.melds), quiz.position.hand)
    assert right_answers(quiz) == [str(value_of(quiz.melds))]

    assert all(solve(examples[name]).optimal for name in ("can-it-open", "which-opening", "gin"))
    assert solve(examples["which-opening"]).turn.opening

    quiz = examples["one-card-short"]
    assert not solve(quiz.position).turn.opening
    thrown = card(right_answers(quiz)[0])
    after = replace(quiz.position, hand=without(quiz.position.hand, [thrown]), seen=(thrown,))
    assert f"then {sum(outs_by_solving(after).values())} of the" in quiz.explanation

    quiz = examples["upcard"]
    try:
        with_it = solve(after_drawing(quiz.position, quiz.position.upcard, from_pile=True))
        gains = with_it.key.first <= solve(quiz.position).key.first
        adds_outs = "would then help you" in quiz.explanation
        assert right_answers(quiz) == [drills.TAKE if gains or adds_outs else drills.LEAVE]
    except PositionError:
        assert right_answers(quiz) == [drills.FORBIDDEN]

    quiz = examples["open-or-wait"]
    best = solve(quiz.position)
    assert 0 < best.key.first <= 2
    assert right_answers(quiz) == [str(quiz.position.penalty(best.turn.laid(quiz.position)))]


@pytest.mark.parametrize("seed", range(12))
def test_random_house_rules_give_drills(seed):
    game = list(Game)[seed % len(Game)]
    rules = random_rules(random.Random(seed), game)
    for lesson in lessons_for(rules).values():
        drill = lesson.drill(game, rules, seed)
        at = drill.position if isinstance(drill, drills.Quiz) else drill
        assert Position.from_dict(at.to_dict()) == at
        assert right_answers(drill) if isinstance(drill, drills.Quiz) else solve(at).optimal


def test_a_discard_scores_by_the_chance_it_keeps_and_ties_are_all_right():
    quizzes = [LESSONS["one-card-short"].drill(*TABLES[1], seed) for seed in (1, 2, 3)]
    assert any(len(right_answers(quiz)) > 1 for quiz in quizzes)
    assert all(any(0 < score < 100 for score in quiz.scores.values()) for quiz in quizzes)


@pytest.mark.parametrize("threshold", [0, 120])
def test_where_no_hand_is_one_card_short_the_drill_still_has_outs(threshold):
    quiz = LESSONS["one-card-short"].drill(Game.RUMMY, rules_at(Game.RUMMY, threshold), 5)
    assert not solve(quiz.position).turn.laid(quiz.position)
    assert min(quiz.scores.values()) < 100


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize(
    "odd",
    [
        {"threshold": 0},
        {"threshold": 200, "jokers": 0},
        {"discard": Discard.NONE, "ace_high": False},
    ],
)
def test_odd_rules_still_give_drills(name, odd):
    drill = LESSONS[name].drill(Game.ROBBER, replace(rules_at(Game.ROBBER, 35), **odd), 1)
    at = drill.position if isinstance(drill, drills.Quiz) else drill
    assert Position.from_dict(at.to_dict()) == at
    assert not isinstance(drill, drills.Quiz) or right_answers(drill)


@pytest.mark.parametrize("seed", range(6))
def test_a_closed_pile_is_forbidden_in_the_drill(seed):
    quiz = LESSONS["upcard"].drill(Game.RUMMY, read_rules(Game.RUMMY, {"pile": "opened"}), seed)
    assert right_answers(quiz) == [drills.FORBIDDEN]
