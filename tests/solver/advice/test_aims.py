import random
from dataclasses import replace

import numpy
import pytest

from solver import Position, PositionError, advise, solve
from solver.advice.best_play import rank
from solver.advice.verdicts import judge_choice
from solver.advice.weighing import Decision
from solver.game.match import Match
from solver.players.policy import take_turn
from solver.players.traits import PLAYERS
from solver.playouts.match_odds import match_odds
from solver.playouts.plans import Option, Plan
from solver.rules.choices import Goal, Scoring
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.turn import Turn
from tests.making import card, position, random_position, robber

A_RACE = ("JK KD 9S 4C 2S", "QS QH QD|2H-5H|6S-8S|10C-QC|5D 5S 5C|AS AH AD")
A_KNOCK = "AS 2S 3S 5C 5D 5S 9H 10H JH 4D KC"


def first(at, playouts=2000, seed=0):
    return advise(at, playouts, seed).to_dict()["choices"][0]


@pytest.mark.parametrize(
    ("given", "aim"),
    [
        ({}, "win"),
        ({"score": "120 85"}, "match"),
        ({"target": 500}, "match"),
        ({"score": [120, 85], "aim": "Points"}, "points"),
        ({"game": "gin"}, "match"),
    ],
)
def test_the_default_aim_and_the_unit_of_the_loss(given, aim):
    said = advise(position(A_KNOCK, **given), 400).to_dict()
    figure = {"win": "wins"}.get(aim, aim)
    assert said["aim"] == aim
    for choice in said["choices"]:
        assert ("match" in choice) == (aim == "match")
        assert choice[figure] == pytest.approx(said["choices"][0][figure] - choice["loss"])


@pytest.mark.parametrize(
    "typed", ["120 85", "120:85", "120-85", "120 – 85", "120, 85", "120 to 85"]
)
def test_a_score_as_people_type_it(typed):
    at = position("2S 9D", score=typed, target="300", others="5 opened patient holds 8H")
    assert (at.standing.score, at.others[0].style) == ((120, 85), "patient")
    assert Position.from_dict(at.to_dict()) == at


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"score": "120"}, "each of the 2 players, and it has 1"),
        ({"score": "1 2", "others": "5 | 6"}, "each of the 3 players"),
        ({"score": "lots"}, "The score looks like"),
        ({"score": "120.5 85"}, "The score looks like"),
        ({"score": "-5 10"}, "from 0 to"),
        ({"score": "210 85"}, "210 has ended a match to 200"),
        ({"target": 100, "deals_left": 2}, "only one of the two"),
        ({"aim": "fun"}, "win, match or points"),
        ({"others": [{"style": "shy"}]}, "eager, patient, expert or unknown"),
    ],
)
def test_a_bad_aim_score_or_style_is_refused_by_its_cause(given, words):
    with pytest.raises(PositionError, match=words):
        position("2S 9D", **given)


@pytest.mark.parametrize(
    ("table", "others", "share"),
    [("", "13 unopened", 0.5), ("", "2 opened", 1), ("4D 5D 6D", "10 opened", 1)],
)
def test_playouts_move_the_nets_forecast_half_way_until_somebody_opens(table, others, share):
    decision = Decision(
        robber("2S 3S 9S 5H 7H 8D JD QD 2C 4C 7C 9C KC KH", table, opened=False, others=others)
    )

    def chance():
        return decision.ranked(200, 0, decision.options[:1])[0].wins

    net, advised = decision.ranked(0, 0, decision.options[:1])[0].wins, chance()
    decision.bench.trust = 1
    assert advised - net == pytest.approx(share * (chance() - net), abs=1e-6)
    assert advised != net


def test_in_a_race_to_go_out_the_chance_counts():
    assert first(robber(*A_RACE, others="2 opened"))["wins"] > 0.7


def test_what_wins_the_deal_may_not_be_what_scores_best():
    """Laying gives an opponent who has one card more melds to go out on."""
    hand, table = "KS KH KD QS QH QD 10C JC QC 2D 5S 7H 9D 3C", "2H-5H | 6S-9S | AS AH AD AC"
    win, points = (
        first(position(hand, table, others="1 opened", aim=it)) for it in ("win", "points")
    )
    assert (len(win["kept"]), len(points["kept"])) == (13, 3)
    assert win["wins"] > points["wins"] + 0.04
    assert points["points"] > win["points"] + 10


def test_a_knock_that_ends_the_match_is_not_put_off():
    at = position(A_KNOCK, game="gin", score="99 60", stock=24, others="eager")
    assert first(at)["knock"]
    assert (
        first(at)["match"]
        > first(replace(at, standing=at.standing._replace(score=(60, 99))))["match"]
    )


def test_an_opponent_who_is_known_to_be_eager_holds_no_opening():
    at = position("2S 5H 9D KC 3S 4S JH 7C 7D QS 8H AC 10D 6C", stock=55, others="13 unopened")
    eager, patient = (
        first(Position.from_dict(at.to_dict() | {"others": f"13 unopened {style}"}))["wins"]
        for style in ("eager", "patient")
    )
    assert eager > patient + 0.1


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("seats", [2, 4])
def test_the_odds_of_a_match(scoring, seats):
    def after(score, wins, lead, target=200, deals=None):
        odds = match_odds(Game.RUMMY, scoring, score, target, deals)
        return odds.chance(*numpy.array([[wins], [max(lead, 0.0)], [max(-lead, 0.0)]]))[0]

    level = (0,) * seats
    assert after(level, 1.0, 0) == pytest.approx(1 / seats, abs=0.001)
    assert after(level, 1.0, 90) > after(level, 1.0, 20) > after(level, 0.0, -20)
    assert (after(level, 1.0, 20, None, 1), after(level, 0.0, -20, None, 1)) == (1, 0)
    better, worse = (150, *[20] * (seats - 1)), (20, *[150] * (seats - 1))
    assert (after(better, 1.0, 0) > after(worse, 1.0, 0)) == (scoring is not Scoring.LOSERS)


@pytest.mark.parametrize(
    ("game", "score", "target", "deals", "short", "enough"),
    [
        (Game.RUMMY, (0, 100), None, 1, 99, 101),
        (Game.TILES, (-115, 115), None, 1, 228, 232),
        (Game.ROBBER, (140, 100), None, 1, 39, 41),
        (Game.GIN, (85, 99), 100, None, 14, 15),
    ],
)
def test_the_very_point_that_decides_a_match_is_known(game, score, target, deals, short, enough):
    odds = match_odds(game, PRESETS[game].scoring, score, target, deals)
    chances = odds.chance(numpy.ones(2), numpy.array([short, enough], float), numpy.zeros(2))
    assert chances[0] == pytest.approx(0 if deals else 0.5, abs=0.05)
    assert chances[1] == 1


def last_deal(score, **more):
    table, others = "r1-4|b5-8|k9 r9 o9", "14 unopened"
    given = {"game": "tiles", "opened": True, "deals_left": 1, "others": others} | more
    return position("r5 b9 k1 k2 k3", table, score=score, **given)


def another_leads():
    """Going out takes the second player past 200, and leaves the third with the lowest total."""
    table, others = "2H-4H|6S-8S|KS KH KD", "13 unopened | 2 opened"
    return robber("5H 9S 2C", table, score="100 150 60", others=others)


def test_going_out_is_passed_up_where_it_would_lose_the_match():
    advice = advise(another_leads(), 2000).to_dict()
    first, going_out = advice["choices"][0], next(it for it in advice["choices"] if not it["kept"])
    assert first["kept"]
    assert going_out["loss"] > going_out["margin"] + 0.05
    assert "Playing on is better than going out" in advice["text"]
    assert "take somebody to 200 penalty points. That ends the match" in advice["text"]
    assert advice["reasons"][0]["risk"]["kind"] == "goes_out"


@pytest.mark.parametrize(
    "at",
    [
        last_deal("-60 60"),
        last_deal("-900 900"),
        last_deal("-150 150", deals_left=4),
        last_deal("-150 150", aim="win"),
    ],
    ids=["it is enough", "nothing is enough", "deals are left", "the aim is the deal"],
)
def test_going_out_otherwise_has_no_rival(at):
    assert [it["kept"] for it in advise(at, 2000).to_dict()["choices"]] == [[]]


def test_with_no_time_to_compare_going_out_is_not_passed_up():
    assert [it["kept"] for it in advise(another_leads(), time_limit=0).to_dict()["choices"]] == [[]]


@pytest.mark.parametrize("seed", range(8))
def test_an_upcard_that_goes_out_in_a_match_is_taken_however_few_the_playouts(seed):
    at = position("5H 2S 3S KD", "AH-4H|9S 9H 9D", upcard="4S", opened=True, score="40 60")
    assert first(at, playouts=4, seed=seed)["draw"] == "pile"


def test_a_review_finds_fault_with_going_out_in_vain_and_not_with_playing_on():
    at = another_leads()
    ranking = rank(at, playouts=2000)
    waiting = Option(Plan.OWN, Turn(at.table, discard=card("5H")))
    assert not judge_choice(ranking, waiting, 2000).mistakes
    (mistake,) = judge_choice(ranking, Option(Plan.OWN, solve(at).turn), 2000).mistakes
    assert mistake.habit == "other"


@pytest.mark.parametrize(("score", "chance"), [("0 200 -200", 1), ("0 -200 200", 0)])
def test_a_deal_that_ends_the_match_is_scored_seat_by_seat(score, chance):
    heavy = "14 opened holds r13 r13 b13 b13 k11 k11 o10 o10 r7 r7 b2 b2 o4 k5"
    at = last_deal(score, others=[heavy, "3 opened holds o1 b1 o2"])
    going_out = next(it for it in advise(at, 500).to_dict()["choices"] if not it["kept"])
    assert going_out["match"] == pytest.approx(chance, abs=0.01)


@pytest.mark.parametrize("behind", [20, 40, 60, 90])
def test_the_advice_on_an_upcard_that_goes_out_agrees_with_the_advice_after_it(behind):
    given = {"opened": True, "others": "4 opened", "deals_left": 1, "score": [0, behind]}
    hand, table = "5H 2S 3S KD", "AH-4H|9S 9H 9D"
    before = advise(position(hand, table, upcard="4S", **given), 2000).to_dict()
    after = first(position(f"{hand} 4S", table, taken="4S", **given))
    assert "4S does not" not in before["text"]
    if before["choices"][0]["draw"] == "pile":
        assert ("you go out in this turn" in before["text"]) == (not after["kept"])


def test_a_match_tells_each_seat_its_own_score():
    match = Match(Game.RUMMY, PRESETS[Game.RUMMY], 3, 4, length=3)
    while not match.deal.result:
        take_turn(match.deal, PLAYERS["greedy"])
    match.deal_again()
    stored = Match.from_dict(match.to_dict())
    at, points = stored.deal.view(1).for_advice(), match.points
    assert (at.aim_in_force, at.standing) == ("match", ((*points[1:], points[0]), None, 2))
    assert Match(Game.GIN, PRESETS[Game.GIN], 2, 4).deal.view(0).for_advice().aim == "win"


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_hand_lays_its_jokers_when_an_opponent_is_about_to_go_out(seed):
    """The net alone would keep them here, so this needs the longer playouts of a race."""
    table = "2H-5H | 6S-9S | QS QH QD"
    at = position("JK JK JK KD 9C 4D 2C", table, opened=True, others="1 opened", aim="points")
    assert "JK" not in first(at, None, seed)["kept"]


@pytest.mark.parametrize("playouts", [1, 20])
@pytest.mark.parametrize("seed", range(3))
def test_with_few_playouts_a_hopeless_hand_lays_its_jokers(playouts, seed):
    hand = "JK JK JK KD 9C 4D 2C 7D JC 3S"
    at = position(hand, A_RACE[1], opened=True, others="1 opened", aim="points")
    assert "JK" not in first(at, playouts, seed)["kept"]


def test_the_turn_that_keeps_the_fewest_points_is_a_choice():
    chance, differ = random.Random(5), 0
    for _ in range(150):
        at = random_position(chance, game=Game.TILES, ranks=9, most_hand=9)
        at = replace(at, rules=PRESETS[Game.TILES], opened=True, goal=Goal.CARDS)
        try:
            at = Position.from_dict(at.to_dict() | {"others": "1 opened"})
        except PositionError:  # it was dealt from another pack
            continue
        most, lightest = (solve(replace(at, goal=goal), tidy=False).turn for goal in Goal)
        least = at.penalty(lightest.kept(at))
        differ += at.penalty(most.kept(at)) > least
        assert (
            min(at.penalty(it.option.turn.kept(at)) for it in advise(at, 1).ranking.estimates)
            == least
        )
    assert differ > 1


@pytest.mark.parametrize("aim", ["win", "points"])
def test_a_doubled_score_is_a_reason_only_where_points_count(aim):
    hand = "KS KH KD QS QH QD 2C 5D 8H 3S 9C 6S JC 4H"
    text = str(advise(Position.from_dict({"hand": hand, "aim": aim}), 1000).headline)
    assert text.startswith("Lay nothing")
    assert ("Hand Rummy" in text) == (aim == "points")
