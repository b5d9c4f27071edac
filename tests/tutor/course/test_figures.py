import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import pytest

from solver import solve
from solver.players.simulation import deal_seed, play_deal
from solver.rules.choices import Reach
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tutor import intervals
from tutor.cli.commands import openings
from tutor.course.dealing import random_hand
from tutor.course.experiments import PLAIN, Advice, Trial, compare
from tutor.course.figures import everything, figures_for
from tutor.course.measuring import Batch, batches, measure, rules_at
from tutor.course.tallies import line_for, read_tallies, shipped

HANDS = [batch for batch in batches() if not (batch.seats or batch.lesson)]


def test_every_batch_is_shipped():
    assert list(shipped()) == list(batches())


@pytest.mark.parametrize("batch", random.Random(0).sample(HANDS, 3), ids=str)
def test_a_stored_batch_of_hands_comes_out_the_same_again(batch):
    assert measure(batch) == shipped()[batch]


def test_a_stored_batch_of_deals_comes_out_much_the_same_again():
    """Not exactly: which of several equal turns the solver returns steers a deal."""
    batch = Batch(Game.RUMMY, 3, 25, None, 30, 2)
    fresh, stored = measure(batch), shipped()[batch]

    def opening_rate(tally):
        turns = (
            sum(tally[f"{it} at turn {n}"] for n in range(99)) for it in ("opened", "unopened")
        )
        return intervals.share(*turns)

    assert fresh["unopened at turn 1"] == stored["unopened at turn 1"]
    assert fresh["first openers"] == stored["first openers"] == batch.size
    assert opening_rate(fresh).low < opening_rate(stored).value < opening_rate(fresh).high


def test_a_first_turn_counts_as_opening_when_the_solver_opens():
    hands = [
        random_hand(Game.ROBBER, rules_at(Game.ROBBER, 40), random.Random(deal_seed(0, n)))
        for n in range(60)
    ]
    opened = sum(bool(solve(hand).turn.opening) for hand in hands)
    assert measure(Batch(Game.ROBBER, 0, 60))["opens at 40"] == opened


def test_the_samples_are_large_enough_and_all_advice_is_tried():
    figures = everything()
    assert figures["hands"] >= 20_000
    assert (
        max(it["win_rate"]["high"] - it["win_rate"]["value"] for it in figures["advice"]) <= 0.025
    )
    tried = {(it["advice"], it["seats"]) for it in figures["advice"]}
    assert tried == {(it.value, seats) for it in Advice for seats in (2, 4)} - {
        (Advice.KNOCK_EARLY, 4)
    }


def test_every_habit_that_was_tried_changed_some_deal():
    assert all(it["win_rate"]["low"] < it["win_rate"]["high"] for it in everything()["advice"])


def effect_of(follower):
    tally, shuffles = Counter(), 40
    for seed in range(shuffles):
        play = cache(partial(play_deal, Game.RUMMY, PRESETS[Game.RUMMY], seed=seed))
        tally.update(compare(Trial(follower, PLAIN), 2, play))
    return intervals.mean_of_sums(tally["wins"], tally["wins²"], shuffles, 2)


def test_a_habit_that_changes_nothing_comes_out_even():
    assert effect_of(replace(PLAIN, knocks_at=3)) == (0, 0, 0)


def test_never_laying_off_is_found_worse():
    assert effect_of(replace(PLAIN, reach=Reach.HAND)).high < 0


def test_other_rules_get_no_figures():
    assert figures_for(Game.RUMMY, rules_at(Game.RUMMY, 51)).threshold == 51
    assert figures_for(Game.RUMMY, rules_at(Game.RUMMY, 35)) is None
    assert figures_for(Game.RUMMY, replace(PRESETS[Game.RUMMY], jokers=2)) is None


def test_measuring_resumes_where_it_stopped(tmp_path):
    first, second = (Batch(Game.RUMMY, seed, 5) for seed in (1, 2))
    kept = Counter({"done before": 1})
    (tmp_path / "figures.partial").write_text(line_for(first, kept) + '{"game": "rum')
    openings.measure_into(tmp_path / "figures", [first, second])
    written = read_tallies((tmp_path / "figures").read_text().splitlines())
    assert written == {first: kept, second: measure(second)}


def test_intervals_match_worked_values():
    assert intervals.share(8, 10) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert intervals.mean([1, 2, 3, 4]) == pytest.approx((2.5, 1.235, 3.765), abs=0.001)
