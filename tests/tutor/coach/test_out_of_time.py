from dataclasses import replace

import pytest

from solver import Position, solve
from solver.deadline import time_limit
from solver.errors import PositionError
from tests.hard_cases import LOW_CARDS, hurry_the_clock
from tests.making import position, robber
from tutor.coach.advice import advise_discard, advise_draw, discard_summary, with_informed_discard
from tutor.coach.grading import grade
from tutor.coach.hints import hints
from tutor.coach.openings import UNLISTED, other_openings, other_ways_to_open

LOW = Position.from_dict(LOW_CARDS)


def test_a_partial_count_says_at_least(monkeypatch):
    hurry_the_clock(monkeypatch, 1)
    with time_limit(45):
        advice = advise_draw(robber("JD 8S 2C", "8D-10D | 4H-8H", upcard="8C"))
    assert advice.take
    assert f"at least {advice.odds.copies} of the" in advice.text
    assert "Time ran out" in advice.text


def test_discards_are_not_ranked_by_partial_counts(monkeypatch):
    best = solve(robber("2S 5S 6S 9H KD", "8D-10D"))
    with time_limit(0):
        uncounted = advise_discard(best)
    hurry_the_clock(monkeypatch, 1)
    with time_limit(150):
        partly = advise_discard(best)
    assert {choice.odds.complete for choice in partly} == {True, False}
    assert [choice.card for choice in partly] == [choice.card for choice in uncounted]
    assert "Time ran out" in discard_summary(best, partly)
    assert with_informed_discard(best, partly) == (best, None)


def test_hints_and_other_openings_give_what_they_have():
    closed, opens = solve(LOW), solve(position("AS AH AD KS QS 2C 5H", rules={"threshold": 30}))
    with time_limit(0):
        assert "time ran out before its richest melds" in hints(closed)[-1]
        assert (other_openings(opens), list(other_ways_to_open(opens))) == ([], [UNLISTED])


def test_an_answer_that_cannot_be_checked_in_time_is_not_called_illegal(monkeypatch):
    best, answer = solve(LOW), solve(replace(LOW, opened=True)).turn.to_dict(LOW)
    hurry_the_clock(monkeypatch, 5)
    with pytest.raises(PositionError, match="was not judged"):
        grade(LOW, answer, best)


def test_a_score_against_an_unproven_turn_says_so():
    at = robber("JD 8S 8H 2C KS", "8D-10D")
    unproven = replace(solve(at), optimal=False)
    assert "Time ran out" in grade(at, {"discard": "KS"}, unproven).text
