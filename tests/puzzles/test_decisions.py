import json
import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from puzzles import bank
from puzzles.decisions.balance import is_bold
from puzzles.decisions.mining import mine_decisions
from puzzles.decisions.pricing import CLEAR_LEAD, priced
from puzzles.decisions.repricing import priced_again
from puzzles.decisions.topics import Topic, topic_of
from puzzles.puzzle import LEVELS, Kind, Puzzle
from solver import Position
from solver.advice.best_play import rank
from solver.advice.verdicts import among
from solver.advice.weighing import Decision
from solver.notation.others import Style
from solver.rules.games import Game
from solver.rules.referee import is_legal
from tests.learning import START, attempt, import_text, learner_in
from tests.saying import said
from tutor.cli import main
from tutor.coach import decisions
from tutor.progress import trainer, transfer
from tutor.progress.rating import Standing

DECISIONS = bank.decisions()
PRICED = [it for it in DECISIONS + bank.for_habits() if it.choices]
SAMPLE = random.Random(0).sample(DECISIONS, 40 if os.environ.get("CI") else 12)


def test_each_game_has_enough_of_every_kind_and_level():
    everything = DECISIONS + bank.for_habits() + bank.withdrawn() + bank.everything()
    assert len({it.id for it in everything}) == len(everything)
    for game in Game:
        own = [it for it in DECISIONS if it.position.game is game]
        assert len(own) >= 150
        assert min(Counter(it.level for it in own)[level] for level in LEVELS) >= 15
        for themes in {it.themes for it in own}:
            answers = Counter(is_bold(it) for it in own if it.themes == themes)
            assert (answers.total() >= 35, len(answers)) == (True, 2)
    assert {it.themes[0] for it in DECISIONS} == set(Topic)


def test_a_withdrawn_one_is_not_set_and_still_opens_by_its_id():
    assert bank.withdrawn()
    for puzzle in bank.withdrawn():
        assert bank.by_id(puzzle.id) == puzzle not in DECISIONS
        verdict = decisions.the_verdict(puzzle, puzzle.choices[0])
        assert said(verdict, "decision-verdict")["score"] == 100


def test_each_is_legal_clear_and_worded():
    for puzzle in PRICED:
        at, (right, wrong) = puzzle.position, puzzle.choices
        assert Position.from_dict(at.to_dict()) == at
        assert all(other.cards and other.opened is not None for other in at.others)
        assert at.upcard or all(is_legal(at, it.option.turn) for it in puzzle.choices)
        assert (topic_of(at, right.option, wrong.option),) == puzzle.themes
        assert wrong.sure_gravity >= CLEAR_LEAD
        assert (at.aim, wrong.aim) == (None, at.aim_in_force)
        assert len(decisions.question(puzzle).answers) == 2
        assert decisions.score_of(right) == 100 > 85 >= decisions.score_of(wrong)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_another_seed_agrees_among_eager_and_patient_players_too(puzzle):
    at, (right, wrong) = puzzle.position, (choice.option for choice in puzzle.choices)
    if at.upcard:
        options = Decision(at).options
        right, wrong = (next(o for o in options if o.plan is it.plan) for it in (right, wrong))
    for style in (Style.UNKNOWN, Style.EAGER, Style.PATIENT):
        playouts = 600 if at.rules.has_pile else 60
        again = priced(Decision(among(at, style)), (right, wrong), playouts, seed=99)
        assert again.right.option == right or again.wrong.is_as_good


@pytest.mark.parametrize("puzzle", PRICED if os.environ.get("CI") else SAMPLE, ids=lambda it: it.id)
def test_the_advice_knows_nothing_better_than_a_right_answer(puzzle):
    """If this fails after a change to the advice or to a net, run `make price`."""
    at, right = puzzle.position, puzzle.choices[0].option
    best = (it.option for it in rank(at).estimates if it.is_as_good)
    assert any(right.is_like(it, at) for it in best)


def test_the_question_does_not_depend_on_the_answer():
    for puzzle in SAMPLE:
        swapped = Puzzle(**vars(puzzle) | {"choices": puzzle.choices[::-1]})
        assert decisions.question(swapped) == decisions.question(puzzle)


def test_mining_finds_clear_ones():
    found = [it for deal in range(4) for it in mine_decisions(5, deal, Game.GIN)]
    assert found
    assert all(it.choices[1].sure_gravity >= CLEAR_LEAD for it in found)
    assert all(Puzzle.from_dict(it.to_dict()).to_dict() == it.to_dict() for it in found)


def test_pricing_again_keeps_the_id_and_mends_a_wrong_answer():
    puzzle = next(it for it in DECISIONS if it.themes == (Topic.KNOCK,) and it.level == 1)
    again = priced_again(replace(puzzle, id="released", choices=puzzle.choices[::-1]))
    assert (again.id, again.themes) == ("released", puzzle.themes)
    assert again.choices[0].option.is_like(puzzle.choices[0].option, puzzle.position)


def test_pricing_again_gives_nothing_where_there_is_no_choice():
    puzzle = next(it for it in DECISIONS if it.themes == (Topic.KNOCK,))
    gin = Position.from_dict({"game": "gin", "hand": "AS 2S 3S 4H 5H 6H 7D 8D 9D 10D KC"})
    assert priced_again(replace(puzzle, position=gin)) is None


def test_they_are_listed_only_when_asked_for(capsys):
    assert main(["puzzles", "--kind", "decision", "--game", "gin", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(lines) == sum(it.position.game == Game.GIN for it in DECISIONS)
    assert all("key" not in it and all(choice["text"] for choice in it["choices"]) for it in lines)
    main(["puzzles", "--game", "gin", "--json"])
    assert "decision" not in capsys.readouterr().out


def test_a_right_guess_earns_less_than_a_solved_puzzle():
    solved, guessed = (
        next(it for it in shelf if it.level == 2) for shelf in (bank.everything(), DECISIONS)
    )
    gains = [Standing().after(attempt(it), rated=True).rating - 1000 for it in (solved, guessed)]
    assert gains[1] == pytest.approx(gains[0] / 2)


def test_a_miss_is_rated_reviewed_in_other_suits_and_exported(tmp_path):
    learner = learner_in(tmp_path / "progress.sqlite3")
    puzzle = next(it for it in DECISIONS if it.themes == (Topic.OPEN,))
    assert learner.record(attempt(puzzle, 40, answer={"choice": 1})).change < 0
    again = trainer.pick_review(learner, random.Random(0), START.replace(year=2030)).puzzle
    assert (again.kind, again.id) == (Kind.DECISION, puzzle.id)
    assert again.position != puzzle.position
    assert all(is_legal(again.position, it.option.turn) for it in again.choices)
    other = learner_in(tmp_path / "other.sqlite3")
    import_text(other, transfer.export(learner))
    assert other.latest(1) == learner.latest(1)
