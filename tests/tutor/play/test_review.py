import json
from dataclasses import replace

import pytest

from puzzles import bank
from puzzles.decisions.balance import is_bold
from solver.advice.habits import Habit
from solver.advice.verdicts import Matter
from solver.analysis.feeding import gift_of
from solver.cards import JOKER
from solver.game.match import Match
from solver.game.moves import Act, Play
from solver.players.policy import choose_draw, choose_play
from solver.players.traits import PLAYERS
from solver.playouts.plans import Option, Plan
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.referee import is_legal
from tests.learning import YOU, against, contest, learner_in, make
from tests.making import card, position, turn
from tests.saying import ids, said
from tutor.coach.coaching import hints_to, the_mistake, warning_of
from tutor.play import analyst, commentary, moments
from tutor.play.commentary import Company
from tutor.play.contest import Contest
from tutor.play.moments import Moment, position_now
from tutor.progress.deal_reviews import review_of, reviewed_deals, stored_review
from tutor.progress.games import SavedGame

STRONG, GREEDY, EXPERT = (PLAYERS[name] for name in ("strong", "greedy", "expert"))


def play_on(played, player, plant=lambda deal: None):
    """To the deal's end. Returns the turn in which `plant` first had a move to make."""
    deal, planted = played.deal, None
    while not deal.result:
        move = None if planted else plant(deal)
        planted = planted or (move and 1 + sum(it.seat == YOU for it in deal.turns))
        choose = choose_draw if deal.must_draw else choose_play
        make(played, move or choose(deal.view(YOU), player))
    return planted


def passing_a_meld(deal):
    if deal.must_draw and choose_draw(deal.view(YOU), STRONG) is Act.TAKE:
        return Act.DRAW
    return None


def wasting_a_joker(deal):
    """On the end of a meld, while the opponent is far from out."""
    at = position_now(deal)
    if deal.must_draw or JOKER not in at.hand or not at.opened or at.others[0].cards < 7:
        return None
    play = choose_play(deal.view(YOU), GREEDY)
    return play if play.turn.laid(at) == (JOKER,) and play.turn.kept(at) else None


def giving_a_card_away(deal):
    """To an opponent who is nearly out, in place of an idle card."""
    at = position_now(deal)
    if deal.must_draw or not at.others[0].opened or at.others[0].cards != 2:
        return None
    usual = choose_play(deal.view(YOU), STRONG).turn
    if not usual.kept(at) or gift_of(at, usual):
        return None
    gifts = (replace(usual, discard=it) for it in usual.unlaid(at) if it != JOKER)
    return next((Play(it) for it in gifts if gift_of(at, it) and is_legal(at, it)), None)


def not_knocking(deal):
    """With high deadwood, in the first turns."""
    if deal.must_draw or len(deal.stock) < 27:
        return None
    play = choose_play(deal.view(YOU), STRONG)
    at = deal.position(YOU)
    return Play(play.turn) if play.knock and at.penalty(play.turn.kept(at)) >= 9 else None


def planted_in_a_deal(game, plant, player):
    for seed in range(400):
        played = contest(game, seed)
        if number := play_on(played, player, plant):
            return played.deal, number
    raise AssertionError("no deal gave the chance")


@pytest.mark.parametrize(
    ("game", "plant", "player", "habit", "reason"),
    [
        (Game.GIN, passing_a_meld, STRONG, Habit.MISSED_TAKE, "fact-melded-with-upcard"),
        (Game.RUMMY, wasting_a_joker, STRONG, Habit.SPENT_JOKER, "choice-cards"),
        (Game.RUMMY, giving_a_card_away, STRONG, Habit.FED_OPPONENT, "gift-lay-off"),
        (Game.GIN, not_knocking, STRONG, Habit.MISSED_KNOCK, "play-knock"),
    ],
)
def test_the_review_finds_a_planted_mistake(game, plant, player, habit, reason):
    deal, number = planted_in_a_deal(game, plant, player)
    mistakes = analyst.review(moments.played(deal, 0)).mistakes
    ((moment, slip, _, cost),) = [it for it in mistakes if number in it.turns and it.habit is habit]
    assert cost.loss > cost.margin
    assert reason in ids(the_mistake(moment.position, moment.own, slip)[1])
    assert [it.cost.loss for it in mistakes] == sorted(it.cost.loss for it in mistakes)[::-1]


@pytest.mark.thorough
def test_it_flags_under_2_in_100_of_the_experts_decisions():
    decisions = flagged = 0
    for game, seed in [(game, seed) for game in (Game.RUMMY, Game.GIN) for seed in range(4)]:
        played = contest(game, seed)
        play_on(played, EXPERT)
        review = analyst.review(moments.played(played.deal, 0))
        decisions += review.decisions
        flagged += len(review.mistakes)
    assert decisions > 100
    assert flagged < 0.02 * decisions


def judged(at, table, discard, *, opening="", knocks=False):
    own = Option(Plan.OWN, turn(at, table, discard, opening), knocks)
    return {it.matter: it for it in analyst.judgement_of(Moment(1, at, own)).mistakes}


HOLD = position("JK 5C KD 9S", "QS QH QD | 2H 3H 4H", opened=True, others="13 unopened")


def test_a_good_hold_is_never_scolded_and_is_what_the_hint_says():
    advice = analyst.advice_on(HOLD)
    held = judged(HOLD, "QS QH QD | 2H 3H 4H", str(advice.ranking.best.turn.discard))
    assert not held
    better = said(hints_to(advice, None)[0], "reason-better")["better"]
    assert (better.facts["lays"], [*better.facts["cards"]]) == (False, [JOKER])


def test_the_laying_and_the_discard_are_priced_apart():
    """The queen opens no new place, so laying it is beyond doubt."""
    at = position("7S 8S 2H KD QC", "QS QH QD | 5C 6C 7C", opened=True, others="2 opened")
    laid = judged(at, "QS QH QD QC | 5C 6C 7C", "7S")
    assert (list(laid), laid[Matter.DISCARD].made.loss > 0.01) == ([Matter.DISCARD], True)
    assert said(warning_of(at, laid[Matter.DISCARD]), "coach-wait")["matter"] == "discard"


def test_a_missed_way_out_is_all_charged_to_the_laying():
    at = position("7S 8S 9S 2H", "QS QH QD", opened=True, others="3 opened")
    (slip,) = judged(at, "QS QH QD", "2H").values()
    assert (slip.matter, slip.habit, slip.better.wins) == (Matter.LAY, Habit.MISSED_GOING_OUT, 1)


def test_hint_and_warning_say_knock_where_that_is_right():
    puzzle = next(it for it in bank.decisions() if it.themes == ("the knock",) and is_bold(it))
    at, waiting = puzzle.position, puzzle.choices[1].option
    assert "play-knock" in ids(hints_to(analyst.advice_on(at), None)[0])
    slip, *_ = analyst.judgement_of(Moment(1, at, waiting)).mistakes
    assert said(warning_of(at, slip), "coach-wait")["matter"] == "knock"


def first_slip(at, table, discard, *, knocks):
    own = Option(Plan.OWN, turn(at, table, discard), knocks)
    return analyst.judgement_of(Moment(1, at, own)).slips[0]


@pytest.mark.parametrize(("style", "is_a_mistake"), [("", False), ("eager", True)])
def test_a_knock_that_suits_one_style_is_no_mistake_until_another_is_known(style, is_a_mistake):
    at = position(
        "2S 3S 4S 9S 9H 9C 9D AC 2D 3H KC",
        game="gin",
        seen="QD JH 8C 10H QC 7S 6D JC 10D 8H 7C",
        others=f"10 {style} threw QD JH 8C 10H 7S 6D",
    )
    slip = first_slip(at, "9S 9H 9C 9D | 2S 3S 4S", "KC", knocks=True)
    assert (slip.habit, slip.made.is_as_good) == (Habit.KNOCKED_TOO_SOON, False)
    assert slip.is_a_mistake == is_a_mistake


def test_a_knock_is_a_mistake_if_each_style_has_its_own_better_play():
    at = position(
        "2S 3H 4H 4D 8D 9D 10D JD AC 2C 4C",
        game="gin",
        seen="10C JC 6H QH JH 10S 7S 6D 7C 8H KD 7H KH 9H 10H 9S QS 6C KC 7D 5C 9C",
        others="10 holds 6S threw JC QH 10S 6D 8H 7H 9H 9S 6C 7D 5C 4D",
        taken="4D",
    )
    assert first_slip(at, "8D-JD | 4H 4D 4C", "3H", knocks=True).is_a_mistake


def test_a_missed_big_gin_is_found():
    hand = "AS 2S 3S 7H 7D 7C 9D 10D JD QD KD"
    at = position(hand, game="gin", rules={"big_gin": 31}, aim="points")
    (slip,) = judged(at, "AS-3S | 7H 7D 7C | 9D-QD", "KD", knocks=True).values()
    assert (round(slip.made.loss), slip.better.option.turn.discard) == (6, None)
    assert (slip.made.option.turn.discard, slip.habit) == (card("KD"), Habit.MISSED_GOING_OUT)


def test_the_review_sees_only_what_the_player_saw():
    played = contest(Game.GIN, 5, turns=3)
    for moment in moments.played(played.deal, 0).moments:
        assert len(moment.position.unseen()) == moment.position.stock + 10 - len(
            moment.position.others[0].holds
        )


def test_a_card_that_was_put_back_counts_as_a_draw_from_the_stock():
    played = contest(Game.RUMMY, 1)
    make(played, Act.TAKE)
    make(played, Act.PUT_BACK)
    assert [it.own.plan for it in moments.played(played.deal, 0).moments] == [Plan.STOCK]


def test_turns_that_the_clock_played_are_named_and_not_judged():
    played = contest(Game.ROBBER)
    while not played.deal.result:
        make(played, Act.TIME_OUT)
    review = analyst.review(moments.played(played.deal, 0))
    assert (review.decisions, review.mistakes) == (0, [])
    own = [it for it in commentary.turns_as_seen(played.deal) if it.seat == YOU]
    assert len(own) == review.left_out
    assert all(said(it.summary(Company(played.seats, YOU)), "seen-turn")["late"] for it in own)


def test_a_knock_is_mentioned():
    played = contest(Game.GIN, 1, turns=99)
    summary = commentary.last_round(played.deal)[-1].summary(Company(played.seats, YOU))
    assert ids(summary)[1] == "seat-computer"
    assert said(summary, "deed-knocked")["deadwood"]


def test_nothing_is_judged_or_remembered_when_time_runs_out():
    moment = Moment(
        1, replace(HOLD, stock=50), Option(Plan.OWN, turn(HOLD, "QS QH QD | 2H-4H", "9S"))
    )
    assert analyst.judgement_of(moment, seconds=0) is None
    assert analyst.judgement_of(moment)


@pytest.mark.parametrize("game", [Game.GIN, Game.RUMMY])
def test_a_stored_review_comes_back_the_same_and_counts_in_the_progress(tmp_path, game):
    learner = learner_in(tmp_path / "progress.sqlite3")
    saved = SavedGame.create(learner, contest(game, 2, turns=99))
    assert stored_review(learner.database, saved.id, 1) is None
    review = review_of(saved, 1)
    assert review.mistakes
    assert json.dumps(stored_review(learner.database, saved.id, 1).to_dict()) == json.dumps(
        review.to_dict()
    )
    assert [(it.game_id, it.tallies) for it in reviewed_deals(learner)] == [
        (saved.id, review.tallies)
    ]


def test_the_expert_is_an_opponent():
    played = against(Match(Game.GIN, PRESETS[Game.GIN], 2, 1), "expert")
    play_on(played, STRONG)
    assert Contest.from_dict(played.to_dict()).deal.result == played.deal.result


def test_each_part_of_a_doubly_bad_turn_is_worded_with_its_own_figures():
    hand, table = "10H JH QH KS KD KC JK 2C 7D 5S 9C", "3H 4H 5H | 8S 8D 8C"
    at = position(hand, table, opened=True, others="1 opened", aim="points")
    own = Option(Plan.OWN, turn(at, table, "JK"))
    laying, discard = (the_mistake(at, own, it) for it in judged(at, table, "JK").values())
    assert said(laying[0], "worth-less")["of"] == "mended"
    assert said(discard[0], "coach-threw") == {"card": JOKER}
    assert "play-only-discard" not in ids(discard[1])
