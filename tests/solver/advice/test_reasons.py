import random
import re
from dataclasses import replace
from functools import cache
from itertools import chain, count, islice
from unittest.mock import patch

import pytest

from puzzles import bank
from puzzles.decisions.mining import decisions_of_a_deal
from solver import advise, solve
from solver.advice.best_play import checked, rank
from solver.advice.figures import about, the_gap
from solver.advice.knocking import safest_turn
from solver.advice.layings import layings
from solver.advice.reasons import comparing
from solver.advice.reasons.facts import After, Kind
from solver.advice.reasons.outs import kept_with_the_upcard, melding_outs
from solver.advice.reasons.rivals import reasons_for
from solver.advice.reasons.sentences import in_words
from solver.advice.reasons.tipping import changed
from solver.advice.weighing import Decision
from solver.cards import JOKER, names
from solver.deadline import time_limit
from solver.notation.parser import read_cards
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Aim
from solver.rules.games import Game
from solver.rules.melds import cards_of, worth_of
from solver.rules.presets import PRESETS
from solver.rules.turn import Turn
from solver.words.catalogue import codes
from solver.words.language import language
from solver.words.message import Message, paragraph
from tests.making import card, position, robber, turn
from tests.saying import ids, said
from tests.solver.advice.recounting import Recount

A_GAME = 250
# For the better choice, each of these is higher, and every other kind is lower.
HIGHER = {
    "goes_out",
    "jokers",
    "melded",
    "layable",
    "can_open",
    "may_lay_off",
    "hand_rummy",
    "twins",
}
HIGHER |= {"like_thrown", "ending_draws", "freeing_draws", "better_draws", "lighter_draws"}
HIGHER |= {"useful_draws", "knocking_draws"}
HIGHER |= {kind for kind in Kind if kind.endswith("_outs")}


def from_deals(game):
    for seed in count():
        for at in decisions_of_a_deal(game, PRESETS[game], random.Random(f"reasons {seed}"))[:6]:
            decision = Decision(at)
            estimates = [checked(at, it) for it in decision.ranked(100 * at.rules.has_pile, 0)]
            yield from reasons_for(decision.position, estimates)


@cache
def reasons_in(game):
    """The bank's, and then those of the advice in simulated deals."""
    puzzles = (it for it in bank.decisions() if it.position.game is game)
    banked = (comparing.compare(it.position, *it.choices) for it in puzzles)
    with patch.object(comparing, "what_tips_it", lambda reason: reason):
        return list(islice(chain(banked, from_deals(game)), A_GAME))


@pytest.mark.parametrize("game", Game)
def test_every_counted_fact_is_found_again_by_other_means(game):
    for reason in reasons_in(game):
        at, options = reason.position, [side.option for side in reason.sides]
        if reason.stuck:
            whole = Recount(at, Option(Plan.STOCK, Turn(at.table)))
            whole.opened |= not at.rules.play_on
            assert len(whole.left_by_the_model(at.hand, at.taken)) == len(reason.stuck)
        for fact in filter(None, (*reason.facts, reason.risk, reason.outs)):
            for counted, option, other in zip(fact[1:], options, options[::-1], strict=True):
                spared = other.turn and other.turn.discard
                side = Recount(at, option, reason.stuck, counted.cards, spared)
                if at.upcard and fact.kind in (Kind.FITS, Kind.POINTS, Kind.JOKERS):
                    side.lays(After(at, option, option).table)
                again = getattr(side, fact.kind)()
                wanted = tuple(counted) if isinstance(again, tuple) else counted.number
                assert again == wanted, (fact, at.to_dict(), in_words(reason))


@pytest.mark.parametrize("game", Game)
def test_no_reason_argues_for_the_other_move_and_few_have_no_facts(game):
    reasons = reasons_in(game)
    for fact in (fact for reason in reasons for fact in reason.facts):
        assert fact.better.number != fact.rival.number
        assert (fact.better.number > fact.rival.number) == (fact.kind in HIGHER)
    texts = list(map(in_words, reasons))
    assert sum("computer's judgement" in str(text) for text in texts) < len(texts) / 20
    worded = (language(code).say(text) for code in codes() for text in texts)
    assert not [text for text in worded if re.search(r"None|\(\)| [.,]|  ", text)]
    for reason, text in zip(reasons, texts, strict=True):
        assert ("reason-better" in ids(text)) != reason.rival.is_as_good


def between(at, *options):
    return comparing.compare(at, *(Estimate(it, 0, 0.5, 0.1, 0.01, 0, Aim.WIN) for it in options))


def against(at, table, discard, opening=""):
    own = Option(Plan.OWN, turn(at, table, discard, opening))
    first, *others = rank(at, own, 2000).estimates
    mine = next(it for it in others if it.option.is_like(own, at))
    return in_words(comparing.compare(at, first, mine))


def test_the_plainest_mistake_has_its_reason():
    at = position("QS KS AS 9C 9D 9S 10S 10H 2H 3H 3H 4D 6D 7C")
    why, throwing = against(at, "", "QS"), Message("choice-throwing", card=card("QS"))
    assert said(why, "fact-melded")["meld"] == read_cards("QS KS AS")
    assert said(why, "fact-melded")["rival"] == said(why, "fact-can-open")["rival"] == throwing


def test_all_the_points_at_stake_are_named_and_an_assumption_is_called_one():
    hand = "KS KH KD QS QH QD 2C 5D 8H 3S 9C 6S JC 4H"
    table = "2H-8H | 3C-8C"
    reasons = advise(position(hand, table, others="2 opened", aim="points")).reasons
    (told,) = [it for it in reasons if it.rival.option.plan is Plan.NOTHING]
    (points,) = [it for it in told.facts if it.kind is Kind.POINTS]
    assert points.rival.number - points.better.number >= 60
    assert said(in_words(told), "reason-threat").items() >= {("cards", 2), ("assumed", False)}
    guessed = advise(position(hand, table, aim="points"))
    assert said(guessed.why[0], "reason-threat").items() >= {("cards", 3), ("assumed", True)}


def test_waiting_names_its_gain_its_risk_and_a_change_that_does_tip_the_advice():
    at = position("10S JS QS 4H 4D 4C 2S 7H 8H KD 9C 6D AC 3D", aim="points")
    reason = advise(at).reasons[0]
    assert (reason.better.option.plan, reason.facts[0].kind) == (Plan.NOTHING, Kind.FITS)
    assert said(in_words(reason), "reason-price-of-waiting")["more"] == 42
    assert rank(changed(outlook_of(at), reason.tipping)).best.laid(at)


def test_outs_are_named_with_the_jokers_among_them():
    at = robber("5S 6S 9H KD 2C", "QS QH QD", upcard="JC", others="9 opened")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert "12 of the 101 unseen cards (the jokers and 4S 7S QC)" in str(why)


def test_a_card_that_melds_only_at_the_cost_of_another_meld_is_not_said_to_make_none():
    at = position("3C 4C 4S 4H 9D 10D KS", game="robber", upcard="2C")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert str(said(why, "fact-upcard-no-gain")["meld"]) == "2C 3C 4C"


def test_out_of_time_a_reason_claims_nothing():
    first, *_, last = rank(at := position("2S 5S 6S 9H KD"), playouts=50).estimates
    with time_limit(0):
        assert "reason-cut-short" in ids(in_words(comparing.compare(at, first, last)))


def test_the_price_of_keeping_a_joker_is_the_jokers_whatever_is_thrown():
    price = said(advise(robber("JK 9C KD", "4H-6H")).why, "reason-price-of-waiting")
    assert (price["waiting"].facts, price["more"]) == ({"lays": False, "cards": (JOKER,)}, 20)


def test_a_card_that_was_thrown_is_not_called_kept():
    why = against(position("7H 9C", "4H-6H", opened=True), "4H-6H", "7H")
    assert ids(why)[:3] == ["reason-better", "choice-going-out", "choice-throwing"]


def test_big_gin_has_its_own_bonus():
    at = position("AS-3S 4H 4D 4C 7D-10D", game="gin", upcard="JD", rules={"big_gin": 31})
    assert said(advise(at).why, "fact-gin") == {"upcard": card("JD"), "big": True, "bonus": 31}


@pytest.mark.parametrize(
    ("loss", "margin", "aim", "words"),
    [
        (3.14, 0.9, Aim.POINTS, "2 to 4 points"),
        (16.3, 7.2, Aim.POINTS, "10 to 25 points"),
        (0.042, 0.001, Aim.WIN, "about 4 wins in 100 deals"),
        (0.004, 0.002, Aim.MATCH, "at most 1 win in 100 matches"),
    ],
)
def test_a_gap_has_no_more_precision_than_its_margin(loss, margin, aim, words):
    assert str(the_gap(Estimate(Option(Plan.STOCK), 0, 0.5, loss, margin, 0, aim))) == words


def test_only_what_is_certain_is_all_or_nothing():
    words = ["0%", "under 5%", "about 55%", "over 95%", "100%"]
    assert [str(about(it)) for it in (0, 0.004, 0.567, 0.99, 1)] == words


@pytest.mark.parametrize("others", ["9 opened", "3 opened"])
def test_with_an_empty_pool_no_reason_speaks_of_a_draw(others):
    hand, table = "R1 R2 R3 K5 O9 B13", "R4 R5 R6 | K7 O7 B7"
    why = advise(position(hand, table, game="tiles", opened=True, stock=0, others=others), 200).why
    assert "reason-left-over" in ids(why[0])
    assert "draw" not in str(paragraph(*why))


def test_waiting_is_compared_with_an_opening_that_spends_no_joker_needlessly():
    at = position("3S 3S 9S 9H QH 8D 9D JD QD KD 5C 9C KC JK", game="robber")
    reason = advise(at).reasons[0]
    assert not reason.better.option.laid(at)
    assert JOKER not in reason.rival.option.laid(at)
    named = said(in_words(reason), "choice-opening-with")["melds"]
    assert named == reason.rival.option.turn.opening


def test_a_taken_card_is_not_said_to_spend_a_joker_or_to_open_with_the_tables_melds():
    at = position("8H 9H 10H JH 2S 5C 7D KD 4S 6C 9C 3D JK", "3S 3H 3C", upcard="QH")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert list(map(str, said(why, "reason-must-lay")["melds"])) == ["8H 9H 10H JH QH"]
    assert "fact-upcard-spends" not in ids(why)


def test_the_outs_of_an_opened_hand_include_what_fits_the_table():
    at = robber("7S 2D 9D", "JS JD JK | 2C 3C 4C | 4H JK 6H 7H", upcard="4C", others="13 unopened")
    (fact,) = advise(at).reasons[0].facts
    assert set(fact.better.cards) == set(read_cards("JK 3H 5H 8H JH AC 5C JC"))


def test_a_pair_with_no_outs_says_which_are_gone_and_which_help_anyway():
    at = position("8S 8H 6C 7C 7S 2D 3D 4D KH QH 9D", game="gin", seen="5C")
    idle = said(between_throwing(at, "6C", "8H"), "fact-idle-pair")
    assert (list(idle["gone"]), list(idle["shared"])) == ([card("5C")], [card("8C")])


def between_throwing(at, *cards):
    turns = (Turn(at.table, discard=card(it)) for it in cards)
    return in_words(between(at, *(Option(Plan.MOST, it) for it in turns)))


def test_a_hand_that_holds_an_opening_is_not_told_that_it_cannot_open():
    why = between_throwing(position("KS KH KD 4C 5C 6C 2H 9D 7S"), "4C", "6C")
    assert "fact-opening-worth" not in ids(why)


def test_two_discards_are_not_counted_as_each_others_partners():
    at = position("5H 6H 6S KD 2C 9C 10C", seen="4H 4H")
    assert "fact-idle-pair" not in ids(between_throwing(at, "5H", "6H"))


def test_a_reason_is_put_into_words_with_no_time_left():
    at = position("5C 6C", "QS QH QD | 2H 3H 4H | 9S 9D 9C", opened=True, upcard="5H")
    reason = between(at, Option(Plan.STOCK), Option(Plan.PILE))
    unsearched = reason._replace(sides=tuple(map(replace, reason.sides)))
    with time_limit(0):
        assert "fact-ending-draws" in ids(in_words(unsearched))


def test_the_outs_with_the_upcard_are_counted_after_the_discard_that_keeps_the_most():
    at = position("9S 10S 2H 3H 4H 5D 6D AC 2C KS", game="gin", upcard="KC")
    taking = After(at, Option(Plan.PILE, Turn((), discard=card("10S"))), Option(Plan.STOCK))
    assert kept_with_the_upcard(taking.position).seen[-1] in read_cards("AC 2C")
    assert set(read_cards("8S KH")) <= set(melding_outs(taking).cards)
    assert card("3C") not in melding_outs(taking).cards


def test_a_take_that_breaks_up_a_pair_says_which_outs_it_costs():
    at = position("9S 10S 5D 6D 2H 3H 4H JC QC KC", game="gin", upcard="AS")
    cost = said(
        in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE))), "fact-upcard-costs-outs"
    )
    assert (cost["thrown"], cost["outs"].facts["count"], cost["fewer"]) == (card("10S"), 7, 5)


def test_a_way_out_shows_the_joker_that_it_frees():
    at = position("JS 2H 8H 2C", "5S 5H JK | 8D 9D 10D", opened=True)
    why = between_throwing(at, "8H", "2H")
    assert said(why, "example-drawing")["out"] in read_cards("5D 5C")
    making = said(why, "example-making")
    assert making["way"] == "joker"
    assert sorted(read_cards("2H 2C JK")) in [sorted(it.cards) for it in making["melds"]]
    assert said(why, "example-throwing")["card"] == card("JS")


def test_a_way_out_begins_with_the_opening():
    at = position("QS KS AS 9H 9D 9C 5C 6C 2D", "2H 3H 4H", game="robber", upcard="KD")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert worth_of(said(why, "example-opening")["melds"], at.rules) >= at.rules.threshold


def test_a_reason_to_wait_names_only_the_new_places_that_laying_would_open():
    at = position("5H KD 9S 2C 7D JS", "2H 3H 4H", opened=True, rules={"jokers": 0})
    laying = Option(Plan.MOST, turn(at, "2H-5H", "KD"))
    why = in_words(between(at, Option(Plan.NOTHING, turn(at, "2H-4H", "KD")), laying))
    assert names(said(why, "fact-fits")["cards"].facts["cards"]) == ["6H"]


def test_an_upcard_whose_twin_would_end_the_deal_is_said_not_to_go_straight_back():
    at = robber("6S", "3S 4S 5S", upcard="10D")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert said(why, "fact-not-straight-back")["upcard"] == card("10D")


def test_a_forced_opening_is_not_called_early_if_the_spared_jokers_would_nearly_end_it():
    at = position("10S JS QS AH 3H 8H 8D 4C 9C 9C JK JK JK", upcard="5H")
    why = in_words(between(at, Option(Plan.STOCK), Option(Plan.PILE)))
    assert "reason-must-lay" in ids(why)
    assert "reason-still-left" not in ids(why)


@pytest.mark.parametrize(
    ("table", "laid", "remark"),
    [
        ("K3 O3 B3", "K3 O3 B3 R3", "reason-opens-nothing"),
        ("K3 O3 JK", "K3 O3 JK R3", "reason-loose-joker"),
        ("O4 O5 O6 JK", "O4-O6 | R3 JK R5", "reason-takes-the-joker"),
        ("R4-R6", "R3-R6", None),
    ],
)
def test_a_small_lay_says_what_it_leaves_the_others(table, laid, remark):
    at = position("R3 R5 K10 O12 B7", table, game="tiles", opened=True)
    laying = Option(Plan.KEEP_CARD, turn(at, laid, None))
    why = in_words(between(at, laying, Option(Plan.NOTHING, Turn(at.table))))
    remarks = {"reason-opens-nothing", "reason-loose-joker", "reason-takes-the-joker"}
    assert remarks.intersection(ids(why)) == {remark} - {None}


def test_no_part_that_frees_a_joker_is_among_the_choices_in_tiles():
    at = position("O12 K5 R1 R2 R3 B9 O6", "R12 B12 JK | K2-K4", game="tiles", opened=True)
    parts = [names(it.laid(at)) for it in layings(at, solve(at).turn) if it.plan is Plan.KEEP_CARD]
    assert ["K5"] in parts
    assert ["O12"] not in parts


def test_a_larger_table_is_shown_by_what_the_others_could_take_from_it():
    at = position("B9 K1 O5 R13", "K9 R9 O9", game="tiles", opened=True)
    assert names(said(drawing_and_not_laying(at), "fact-could-take")["cards"]) == [
        "K9",
        "R9",
        "O9",
        "B9",
    ]


def test_a_high_discard_is_said_to_help_a_player_who_has_yet_to_open():
    hand = "2S 9S 4H QH"
    for others, helps in (("13 unopened", True), ("9 opened", False)):
        at = position(hand, "8C 9C 10C", opened=True, others=others)
        turns = (Option(Plan.MOST, Turn(at.table, discard=card(it))) for it in ("2S", "QH"))
        pair = (Estimate(it, 0, 0.5, 0.03, 0.01, 0, Aim.WIN) for it in turns)
        assert comparing.compare(at, *pair).cites(Kind.WORTH_TO_NEXT) == helps


def test_a_tie_between_two_discards_is_named_and_a_third_is_compared():
    at = position("KS KH 5C 2H 3H 4H 7D 8D 9D AC 2S", game="gin")
    choices = zip(("KS", "KH", "5C"), (0, 0.001, 0.02), strict=True)
    estimates = [
        Estimate(Option(Plan.MOST, safest_turn(at, card(it))), 0, 0.5, loss, 0.005, 0, Aim.WIN)
        for it, loss in choices
    ]
    (reason,) = reasons_for(at, estimates)
    assert (reason.rival, reason.facts[0].kind) == (estimates[2], Kind.POINTS)
    assert said(in_words(reason), "reason-as-good-to-throw")["card"] == card("KH")


def test_a_discard_that_is_not_chosen_for_its_outs_says_how_they_stand():
    hand, others = "2S 3S 4S 9H 9D KC 6C", "13 unopened holds QC"
    at = robber(hand, "5H 5D 5C", others=others)
    assert said(between_throwing(at, "6C", "KC"), "reason-either-way")["gain"] == Kind.ENDING_OUTS
    cost = said(between_throwing(at, "9H", "KC"), "reason-costs-outs")
    assert cost["more"] > cost["outs"].facts["count"]


def test_a_draw_that_the_table_takes_after_rearranging_is_not_called_useless():
    table = "R1-R5 | O7 B7 K7"
    at = position("R6 K13 B10 O2", table, game="tiles", opened=True)
    laying = Option(Plan.MOST, turn(at, "R1-R6 | O7 B7 K7", None))
    reason = between(at, laying, Option(Plan.NOTHING, Turn(at.table)))
    (useless,) = [it.rival.cards for it in reason.facts if it.kind is Kind.USELESS_DRAWS]
    assert "R3" not in names(useless)  # R1 R2 R3 and R3 R4 R5 R6
    assert "B13" in names(useless)


def test_a_freeing_draw_is_shown_by_an_example():
    at = position("R6 K13 B13 O9", "R1-R5 | O7 B7 K7", game="tiles", opened=True)
    laying = Option(Plan.MOST, turn(at, "R1-R6 | O7 B7 K7", None))
    why = in_words(between(at, Option(Plan.NOTHING, Turn(at.table)), laying))
    example = said(why, "example-freeing")
    assert {example["out"], example["freed"]} <= set(example["melds"][0].cards)


def test_a_spare_copy_that_is_thrown_leaves_its_twin_among_the_kept_cards():
    at = position("5C-8C 8C 4H 9S", "JS JH JC", opened=True)
    waiting = Option(Plan.NOTHING, turn(at, "JS JH JC", "8C"))
    laying = Option(Plan.MOST, turn(at, "JS JH JC | 5C-8C", "8C"))
    assert said(in_words(between(at, waiting, laying)), "choice-keeping-back")["count"] == 4


def test_a_stored_choice_to_take_has_its_outs_though_it_knows_no_discard():
    at = position("KS 2H 8H AD 4D 6D 7D 3C 6C 9C", game="gin", upcard="8C")
    why = in_words(between(at, Option(Plan.PILE), Option(Plan.STOCK)))
    assert said(why, "fact-outs-with-upcard")["thrown"] == card("KS")
    assert said(why, "fact-deadwood-then") == {"now": 56, "then": 54}
    assert "fact-as-light-draws" not in ids(why)  # it would count with another discard


def test_going_out_needs_no_word_on_the_turns_to_come():
    at = position("R10 R11 R12 B5 O5 K5", game="tiles")
    out = Option(Plan.GO_OUT, solve(at).turn)
    why = in_words(between(at, out, Option(Plan.NOTHING, Turn(at.table))))
    assert "fact-goes-out" in ids(why)
    assert "reason-opens-the-table" not in ids(why)


def test_penalty_points_are_not_offered_for_a_gap_in_wins():
    why = between_throwing(position("5H 5D 9C 2S", "QS QH QD", opened=True), "9C", "2S")
    assert "fact-cheaper-to-keep" not in ids(why)


def test_a_part_that_is_laid_names_its_melds_and_a_smaller_part_that_is_as_good():
    at = position("R6 K1 K2 K3 O11 O12 O13 B9", "R1-R5", game="tiles", opened=True)
    part, least, most = (
        Option(plan, turn(at, table, None))
        for plan, table in (
            (Plan.KEEP_CARD, "R1-R6 | K1-K3"),
            (Plan.KEEP_CARD, "R1-R6"),
            (Plan.MOST, "R1-R6 | K1-K3 | O11-O13"),
        )
    )
    for loss, smaller in ((0.01, ["R6"]), (0.08, [])):
        choices = zip((part, least, most), (0, loss, 0.2), strict=True)
        estimates = [Estimate(it, 0, 0.5, behind, 0, 0, Aim.WIN) for it, behind in choices]
        reason = reasons_for(at, estimates)[0]
        assert names(reason.as_good) == smaller
    assert list(map(str, said(in_words(reason), "reason-a-part-is-enough")["melds"])) == [
        "R1 R2 R3 R4 R5 R6",
        "K1 K2 K3",
    ]


def drawing_and_not_laying(at):
    return in_words(
        between(at, Option(Plan.NOTHING, Turn(at.table)), Option(Plan.MOST, solve(at).turn))
    )


def test_stuck_tiles_are_counted_and_named_as_the_rival_leaves_them():
    at = position("R8 R9 R10 K10 O10 B1", "B4-B6", game="tiles", opened=True)
    laying = Option(Plan.MOST, turn(at, "B4-B6 | K10 R10 O10", None))
    why = in_words(between(at, Option(Plan.NOTHING, Turn(at.table)), laying))
    assert said(why, "reason-left-over")["count"] == 3
    assert names(said(why, "reason-fullest-leaves")["left"]) == ["R8", "R9", "B1"]


def test_every_meld_of_a_large_lay_is_named_even_one_that_the_table_has_already():
    hand = "K7 R7 O7 B1 B2 B3 K11 K12 K13 R2 R3 R4 O9 O10 O11 B9"
    why = drawing_and_not_laying(position(hand, "K7 R7 O7", game="tiles", opened=True))
    melds = said(why, "reason-rival-makes")["melds"]
    assert sorted(names(cards_of(melds))) == sorted(hand.split()[:-1])


def test_a_draw_that_frees_a_tile_is_shown_even_where_much_must_move():
    hand, table = "K7 K10 K11 K12 R2 R3 R11 O1 O12 B3 B4 B11 B12", "K8 O8 B8 | K3-K6 | K13 R13 B13"
    why = drawing_and_not_laying(position(hand, table, game="tiles", opened=True))
    example = said(why, "example-freeing-in-part")
    assert names(example["left"]) == ["K10", "R2", "O1"]
    assert {*names([example["out"]]), "B4"} <= set(names(cards_of(example["melds"])))


@pytest.mark.parametrize(("held", "is_said"), [(17, False), (18, True)])
def test_an_opponent_is_called_a_hoarder_only_with_many_more_tiles_than_were_dealt(held, is_said):
    others = f"{held} opened"
    at = position("R8 R9 R10 K1 O5 B13", "B4-B6", game="tiles", opened=True, others=others)
    assert ("reason-hoarder" in ids(drawing_and_not_laying(at))) == is_said


def test_an_opening_that_ends_the_turn_is_not_said_to_use_the_table():
    at = position("KS KH KD QS QH QD 5H 9C 2D 7S 4C JD 3S", "2H 3H 4H", rules={"play_on": False})
    opening = Option(Plan.MOST, solve(at).turn)
    waiting = Option(Plan.NOTHING, Turn(at.table, discard=card("9C")))
    why = in_words(between(at, waiting, opening))
    assert "reason-stuck" not in ids(why)
    assert said(why, "reason-left-over")["count"] == 5  # of six that fit nowhere, one is thrown


def test_a_reason_for_a_very_large_hand_is_put_into_words_with_no_time_left():
    at = position("2H-9H 2H-9H 2S-9S 2D-9D JK JK KC QD")
    turns = (Turn(at.table, discard=card(it)) for it in ("5H", "5S"))
    reason = between(at, *(Option(Plan.NOTHING, it) for it in turns))
    with time_limit(0):
        assert "reason-better" in ids(in_words(reason))
