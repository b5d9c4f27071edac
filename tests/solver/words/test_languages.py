"""Here the wording is the point."""

import pickle
from datetime import date

import pytest

from puzzles.puzzle import Kind
from puzzles.themes import EVERY_THEME, TECHNIQUE_KEYS
from solver import Position, solve
from solver.advice.habits import Habit
from solver.cards import JOKER, NATURALS, TILES
from solver.notation.parser import read_cards
from solver.rules.games import Game
from solver.rules.presets import PRESETS, house_rules_of
from solver.words.catalogue import codes
from solver.words.language import first_known, language
from solver.words.message import Message, in_portions, paragraph, rounded
from tests.making import position, robber, tiles
from tests.saying import refused
from tutor.coach.habit_words import words_for
from tutor.coach.house_rules import picture, setting
from tutor.coach.narration import tell
from tutor.coach.titles import KINDS, theme_title

EN, RU, DE = map(language, ("en", "ru", "de"))
COUNTS = (1, 2, 5, 11, 21)


@pytest.mark.parametrize(
    ("id", "fact", "is_tiles", "forms"),
    [
        ("known-stock", "cards", False, "карта карты карт карт карта"),
        ("known-stock", "cards", True, "фишка фишки фишек фишек фишка"),
        ("hint-laid", "laid", False, "карту карты карт карт карту"),
        ("hint-laid", "laid", True, "фишку фишки фишек фишек фишку"),
        ("fault-hand-too-large", "most", False, "карты карт карт карт карты"),
        ("fault-holds-more", "size", False, "картой картами картами картами картой"),
        ("fault-holds-more", "size", True, "фишкой фишками фишками фишками фишкой"),
        ("clue-sum", "total", False, "очко очка очков очков очко"),
        ("advice-aim-target", "target", False, "очка очков очков очков очка"),
    ],
)
def test_russian_nouns_agree_with_their_numbers(id, fact, is_tiles, forms):
    for count, form in zip(COUNTS, forms.split(), strict=True):
        facts = {"size": 99, "needed": 99, "cards": [JOKER]} | {fact: count}
        words = RU.say(Message(id, **facts), tiles=is_tiles).replace(",", " ").replace(".", " ")
        assert f" {count} {form} " in words


@pytest.mark.parametrize(
    ("id", "facts", "russian", "german"),
    [
        ("step-lay-off", {"own": [JOKER]}, "Подложите своего джокера к", "Lege deinen Joker an"),
        ("step-take-and-lay", {"own": [JOKER]}, "с вашим джокером:", "dazu deinen Joker."),
        ("step-spare", {"cards": [JOKER]}, "забрать джокера.", "den Joker entbehren"),
        ("clue-belongs", {"cards": [JOKER]}, "рядом с джокером из", "zu dem Joker aus"),
        ("clue-left", {"cards": [JOKER]}, "остаётся только джокер.", "Nur der Joker bleibt"),
        ("grade-in-place-of", {"needless": [JOKER]}, "Вместо джокера", "statt dem Joker"),
        ("step-spare", {"cards": read_cards("QH JS")}, "забрать Д♥ и В♠.", "D♥ und B♠ entbehren"),
    ],
)
def test_a_card_has_the_case_that_its_step_needs(id, facts, russian, german):
    meld = read_cards("7S 8S 9S")
    rest = {"onto": meld, "meld": meld, "sources": [meld], "count": 1, "card": meld[0]}
    message = Message(id, missed=meld, **rest | facts)
    assert (russian in RU.say(message), german in DE.say(message)) == (True, True)


def test_a_turn_is_told_in_each_language_and_in_its_games_pieces():
    cards, box = robber("JD 8S 8H 2C KS", "8D 9D 10D"), tiles("B11 K8 R8 O2", "B8 B9 B10")
    first, rack = (tell(it, solve(it).turn)[0].text for it in (cards, box))
    assert RU.say(first).startswith("Подложите В♦ с руки к 8♦ 9♦ 10♦: получится 8♦ 9♦ 10♦ В♦.")
    assert RU.say(rack).startswith("Подложите 11✚ с подставки к 8✚ 9✚ 10✚")
    assert DE.say(first).startswith("Lege B♦ aus deiner Hand an 8♦ 9♦ 10♦ an.")


def test_tiles_have_their_own_words_but_a_users_text_is_left_alone():
    said = paragraph(Message("play-draw"), Message("fault-more-than-a-pack", text="my hand 7S"))
    assert EN.say(said, tiles=True) == (
        'Draw from the pool. "my hand 7S" names more tiles than there are in the box.'
    )
    assert EN.say(said.for_game(PRESETS[Game.RUMMY]), tiles=True) == str(said)


@pytest.mark.parametrize("code", codes())
def test_whatever_is_shown_can_be_typed_back_in(code):
    speaker = language(code)
    for pack, is_tiles in ((NATURALS, False), (TILES, True)):
        for write in (speaker.face, speaker.plain):
            for cards in (*([it] for it in pack), pack[:13], pack[9::13], (*pack[-3:], JOKER)):
                typed = " ".join(map(write, cards))
                assert list(read_cards(typed, tiles=is_tiles)) == list(cards), typed
        assert read_cards("★", tiles=is_tiles) == (JOKER,)
    for game in Game:
        assert Game(speaker.say(game.full_name)) is game


def test_numbers_and_dates_follow_the_language():
    figures = [(it.number(rounded(1234.46)), it.day(date(2027, 3, 5))) for it in (EN, RU, DE)]
    assert figures == [
        ("1,234.5", "5 Mar 2027"),
        ("1\u00a0234,5", "5 мар. 2027"),
        ("1.234,5", "5. März 2027"),
    ]
    assert str(rounded(-0.01)) == "0.0"


@pytest.mark.parametrize("code", codes())
def test_every_rule_theme_and_habit_has_its_words(code):
    said = [*map(theme_title, (*EVERY_THEME, *TECHNIQUE_KEYS.values())), *map(KINDS.get, Kind)]
    for game, rules in PRESETS.items():
        said += [it for habit in Habit for it in words_for(habit, rules)[:3] if it]
        for rule in house_rules_of(game):
            said += [rule.span, setting(rule, game, rules)]
            said += [it.caption for it in picture(rule, rules)]
    assert all(map(language(code).say, said))


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["de_AT.UTF-8"], "de"), (["fr-FR", " RU;q=0.8", "en"], "ru"), ([None, "../ru", "C"], "en")],
)
def test_the_first_language_that_we_have_is_taken(wishes, code):
    assert first_known(wishes).code == code


def test_a_refusal_stays_english_and_keeps_its_message_in_another_process():
    with refused("fault-set-twin", cards=read_cards("7S 7S 7D")) as caught:
        Position.from_dict(position("2C").to_dict() | {"table": "7S 7S 7D"})
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), again.message) == (type(caught.value), caught.value.message)
    assert str(again) == "7S 7S 7D is not a set: it has two spades."
    assert RU.say(again.message) == "7♠ 7♠ 7♦ — не набор: в нём две пики."


def test_a_long_paragraph_comes_in_portions_that_keep_an_inner_one_whole():
    one, pair = Message("reason-either"), paragraph(*[Message("reason-cut-short")] * 2)
    portions = in_portions(paragraph(one, one, pair, one, one), 3)
    assert portions == [paragraph(one, one), paragraph(pair, one), paragraph(one)]
    assert in_portions(one, 3) == [paragraph(one)]
