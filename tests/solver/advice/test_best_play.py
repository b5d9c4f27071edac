import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from solver import Position, PositionError, advise, solve
from solver.analysis.outs import after_drawing
from solver.deadline import time_limit
from solver.notation.parser import read_cards
from solver.players.policy import choose_draw, choose_play
from solver.players.simulation import play_deal
from solver.players.traits import PLAYERS
from solver.rules.games import Game
from tests.making import position, random_position, reshuffled, robber, tiles
from tests.saying import refused
from tests.shared_cases import rows
from tests.solver.playouts.test_quick_player import mid_deal
from tutor.coach.grading import Illegal, read_answer

EXPERT = replace(PLAYERS["expert"], playouts=40)
KEEP_THE_JOKER = position("JK 5C KD 9S", "QS QH QD | 2H 3H 4H", opened=True, others="13 unopened")


def answer(at, playouts=2000, seed=0):
    return advise(at, playouts, seed).to_dict()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("case", rows("plain"), ids=lambda case: case["name"])
def test_plain_cases(case, seed):
    # Opening against a last card saves points, but wins less often: see `test_aims.py`.
    aim = {"aim": "points"} if case["name"] == "open before the other goes out" else {}
    first = answer(Position.from_dict(case["position"] | aim), None, seed)["choices"][0]
    assert first.get("draw") == case.get("draw")
    if "keeps" in case:
        assert case["keeps"] in first["kept"]
    if "never_throws" in case:
        assert first["discard"] != case["never_throws"]
    if "at_most" in case:
        assert len(first["kept"]) <= case["at_most"]


def test_the_reason_for_keeping_a_joker_can_be_counted():
    said = answer(KEEP_THE_JOKER, 10_000)
    text, first = said["text"], said["choices"][0]
    after = replace(KEEP_THE_JOKER, hand=read_cards(" ".join(first["kept"])))
    unseen = KEEP_THE_JOKER.unseen().elements()
    ways = sum(not solve(after_drawing(after, card)).key.first for card in unseen)
    assert f"After keeping the joker, {ways} of the 98 unseen cards (" in text
    fact = said["reasons"][0]["facts"][0]
    assert (fact["kind"], fact["better"]["count"], fact["rival"]["count"]) == (
        "ending_outs",
        ways,
        0,
    )
    assert "JK" not in said["choices"][said["reasons"][0]["rival"]]["kept"]


def test_the_same_seed_gives_the_same_answer_and_the_usual_number_can_be_asked_for():
    usual = answer(KEEP_THE_JOKER, None, 5)
    assert usual == answer(KEEP_THE_JOKER, usual["playouts"], 5)
    assert usual != answer(KEEP_THE_JOKER, usual["playouts"], 6)


@pytest.mark.parametrize("playouts", [1, 2, 7, 501])
def test_the_playouts_are_shared_among_all_choices(playouts):
    assert answer(KEEP_THE_JOKER, playouts)["playouts"] == playouts


@pytest.mark.parametrize("seed", range(60))
def test_under_any_rules_the_choices_are_legal_and_in_order(seed):
    chance = random.Random(seed)
    at = random_position(chance, game=list(Game)[seed % 4], ranks=chance.choice((8, 13)))
    if at.rules.melds_in_hand:
        at = replace(random_position(chance, game=Game.GIN, most_table=0), table=(), taken=None)
        at = at if len(at.hand) > at.rules.hand_size else replace(at, upcard=min(at.unseen()))
    try:
        choices = json.loads(json.dumps(answer(at, 60), allow_nan=False))["choices"]
    except PositionError:
        assert at.taken
        return
    assert [it["loss"] for it in choices] == sorted(it["loss"] for it in choices)
    for choice in choices:
        assert 0 <= choice["wins"] <= 1
        if not at.upcard:
            played = {key: choice[key] for key in ("table", "discard")}
            assert not isinstance(read_answer(at, played), Illegal)


def laid_by_each(at):
    hand = [str(card) for card in at.hand]
    choices = answer(at, 200)["choices"]
    return {
        " ".join((Counter(hand) - Counter([*it["kept"], it["discard"]])).elements())
        for it in choices
    }


def test_holding_back_the_smallest_opening_and_keeping_a_joker_are_weighed():
    at = position("KS KH KD KC 2H 3H 4H JK 9C 6D 8S")
    assert laid_by_each(at) == {
        "KS KH KD KC 2H 3H 4H JK",
        "KS KH KD KC 2H 3H 4H",
        "KS KH KD KC",
        "",
    }
    assert laid_by_each(position("8H 4H 9C 2S KD", "5H-7H", opened=True)) == {
        "8H 4H",
        "8H",
        "4H",
        "",
    }


def test_in_tiles_laying_nothing_is_drawing():
    choices = answer(tiles("r8 k2 b11", "r5-7"), 40)["choices"]
    assert {it["text"].partition(".")[0] for it in choices} == {"Lay R8", "Lay nothing, and draw"}
    assert "card" not in json.dumps([it["text"] for it in choices])


def test_a_knock_shows_the_melds_that_take_the_fewest_lay_offs():
    at = position("AS 2S 5S 6S 7S 5C 6C 7C 5D 6D 7D", game="gin")
    knocks = [it for it in answer(at)["choices"] if it["knock"]]
    assert knocks
    assert all(len({card[0] for card in meld}) == 1 for it in knocks for meld in it["table"])
    assert any(not it["knock"] for it in answer(at)["choices"])


def test_a_card_that_may_not_be_taken_is_no_choice():
    said = answer(position("2S 5H 9D KC", upcard="7C"))
    assert [it["draw"] for it in said["choices"]] == ["stock"]
    assert "You may not take 7C" in said["text"]


def test_choices_within_the_margin_are_called_equal():
    said = answer(position("2S 2H 9D KC", "5H-7H", opened=True), 100)
    equal = [it["loss"] <= it["margin"] for it in said["choices"][1:]]
    assert any(equal)
    assert equal == ["too close to the best play" in it["text"] for it in said["choices"][1:]]


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (position("2S 9D KC"), "your one opponent has not opened, and holds 13 cards"),
        (position("2S 9D KC", others="13 | 13"), "each of opponents 1 and 2 has not opened."),
        (position("2S 9D KC", "5H-9H"), "your one opponent has opened, and holds 8 cards"),
        (position("2S 9D KC", others=[{"cards": 4, "opened": True}, {}]), "opponent 2 has not"),
        (robber("2S 9D KC", "5H-9H"), "misses hard rearrangements"),
        (position("2S 9D KC", score="120 85"), "win a match to 200. You have 120, against 85."),
        (position("2S 9D KC"), "An opponent of unknown style"),
        (position("AS-JS", variant="oklahoma"), "Only gin counts as a knock"),
    ],
)
def test_the_text_says_what_is_assumed_or_approximated(at, words):
    assert words in answer(at, 20)["text"]


@pytest.mark.parametrize(
    "at",
    [
        position("2S 9D KC", others=[{"cards": 100, "opened": False}]),
        position("2S 9D KC", "5H-7H", others="90 opened", stock=0),
        position("2S 9D KC", others="3 unopened holds KS KH KD threw JK", stock=0, upcard="2H"),
        robber("2S 9D KC", "5H-7H", others="20 opened | 20 opened | 20 | 20 | 20", stock=1),
        position("AS-4S 9D-KD 2C 7H", game="gin", others="holds AH-5H 8C-QC", stock=1),
        position("2S 9D KC", rules={"discard": "none", "threshold": 200}),
    ],
)
def test_an_odd_view_still_gets_an_answer(at):
    assert answer(at, 20)["playouts"] == 20


def test_an_empty_stock_is_made_anew_before_the_draw():
    at = position("5H 8C 9D KS", "2H-4H", opened=True, upcard="JC", others="3 opened", stock=0)
    assert answer(at)["choices"][0]["wins"] < 0.9


def test_a_short_stock_means_that_the_other_hand_has_had_time_to_improve():
    early, late = (position("AS-3S 5C-7C 9D 9H 9C 8D KS", game="gin", stock=n) for n in (30, 9))
    assert answer(late)["choices"][0]["points"] < answer(early)["choices"][0]["points"] - 10


def test_few_playouts_never_make_a_draw_forbidden():
    assert "may not take" not in answer(robber("KH KD 2C 9S", opened=False, upcard="KS"), 1)["text"]


def test_out_of_time_gives_what_there_is():
    with time_limit(0):
        said = answer(KEEP_THE_JOKER, 100_000)
    assert (said["playouts"], "JK" in said["choices"][0]["kept"]) == (0, True)
    assert "Time ran out" in said["text"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"hand": "AS-10S", "game": "gin"}, "fault-no-choice-due"),
        ({"hand": "AS-10S", "game": "gin", "table": "2H-4H"}, "fault-knocked-already"),
        ({"hand": "AS-10S", "game": "gin", "upcard": "KD", "stock": 2}, "fault-stock-ran-out"),
        ({"hand": "AS-JS", "game": "gin", "stock": 39}, "fault-no-cards-for-others"),
        ({"hand": "2S 9D KC", "taken": "9D"}, "fault-taken-cannot-open"),
    ],
)
def test_a_position_with_no_choice_is_refused(data, words):
    with refused(words):
        advise(Position.from_dict(data))


@pytest.mark.parametrize("game", Game)
def test_the_answer_does_not_change_with_the_real_hidden_cards(game):
    chance = random.Random(game)
    real = mid_deal(chance, game, house_rules=False)
    moves, hands = set(), set()
    for _ in range(3):
        deal = reshuffled(real, chance)
        seen = deal.view(deal.seat)
        move = (choose_draw if deal.must_draw else choose_play)(seen, EXPERT)
        moves.add((move, json.dumps(answer(seen.for_advice(), 40))))
        hands.add(tuple(deal.hands))
    assert (len(hands), len(moves)) == (3, 1)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("seed", range(3))
def test_the_expert_plays_whole_deals_under_any_rules(game, seed):
    deal = mid_deal(random.Random(f"expert {game} {seed}"), game, house_rules=True)
    players = [replace(EXPERT, playouts=8), *[PLAYERS["strong"]] * (deal.seats - 1)]
    assert play_deal(game, deal.rules, players, seed).result


@pytest.mark.parametrize(
    "given",
    [
        {"game": "robber", "hand": "5S 6S 9H KD 2C", "table": ["QS QH QD"], "opened": True}
        | {"upcard": "JC", "others": "9 opened"},
        {"game": "gin", "hand": "KS KH KD KC 2H 3H AD 3D 3C 6C", "upcard": "10S", "stock": 19}
        | {"seen": "QS JH 6D JC 5C QH 9H 9S 9C 8S 8H JD", "others": "10 threw JC QH 9C 8H 10S"},
    ],
)
def test_an_upcard_that_goes_with_nothing_and_saves_no_points_is_never_taken(given):
    draws = [it["draw"] for it in answer(Position.from_dict(given), None)["choices"]]
    assert draws == ["stock", "pile"]


@pytest.mark.parametrize("seed", range(4))
def test_of_two_knocks_with_the_same_melds_only_the_lighter_is_weighed(seed):
    at = position("2S 3S 5S 4H 5H AD 5C 6C 7C 8C 9C", game="gin", taken="5H", stock=15)
    knocks = [it.option.turn for it in advise(at, 200, seed).ranking.estimates if it.option.knocks]
    assert min(at.penalty(it.kept(at)) for it in knocks) == 6
    assert len({frozenset(it.table) for it in knocks}) == len(knocks)
