from dataclasses import replace

import pytest

from solver import PositionError, solve
from solver.notation.parser import read_cards
from solver.rules.games import Game
from solver.rules.melds import as_it_lies
from solver.rules.presets import PRESETS
from tests.making import position, robber
from tests.shared_cases import SOLVABLE, solved
from tutor.coach import rulebook, words
from tutor.coach.advice import advise_discard, advise_draw, with_informed_discard
from tutor.coach.hints import hints
from tutor.coach.narration import tell
from tutor.coach.openings import other_ways_to_open
from tutor.coach.reasons import explain

ROBBERY = robber("JD 8S 8H 2C KS", "8D 9D 10D")
GIN = "4S 4C 4D 5S 5C 5D 2C 3C 9H"


def told(at):
    return [step.text for step in tell(at, solve(at).turn)]


def test_steps_in_words():
    assert told(ROBBERY) == [
        "Lay off your JD on 8D 9D 10D, making 8D 9D 10D JD. Now it can spare 8D.",
        "Take 8D from 8D 9D 10D JD, and lay it with your 8S and 8H: 8S 8H 8D.",
        "Discard KS: it is not near a meld in your hand, and it sheds 10 penalty points.",
    ]


def test_the_opening_comes_first_with_its_sum():
    assert told(position("4S 4H 4D 9C-JC 2H 7D"))[1].endswith("29 + 12 = 41, and you need 40.")


def test_a_remnant_is_told_which_step_it_waits_for():
    assert told(robber("5C KD", "5D-7D | 5H-7H | 5S-7S"))[0].endswith("waiting for step 2.")


@pytest.mark.parametrize(
    ("at", "sentence"),
    [
        (
            ROBBERY,
            "lays 1 card. If you also extend one end to rob the other, as here, it lays 3 cards.",
        ),
        (ROBBERY, "You keep 2C: no meld that you can make now can hold it."),
        (
            position("5S 6S 7S 7H 7D KC QD", opened=True),
            "You could lay 5S in 5S 6S 7S, but at best that leaves 7H and 7D unlaid, and you would "
            "shed 3 penalty points less.",
        ),
        (
            position("5S-9S 8H 8D 9H 9D KC 2D", opened=True),
            "The biggest meld, 5S 6S 7S 8S 9S, is a trap",
        ),
        (
            position("2H 2D JK QS KS AS 5D 9C 7H"),
            "You keep 2H and 2D: you cannot both open and lay them.",
        ),
        (position("KS KH KD 2C 3C 4C 9D 7H"), "KS KH KD (30): 39 points, 1 short of 40."),
        (position(f"{GIN} AC KH", game="gin"), "You can knock: 9 deadwood"),
        (position(f"{GIN} QD KH", game="gin"), "You cannot knock yet: 24 deadwood"),
        (position(f"{GIN} AC 4H", game="gin"), "That is gin"),
    ],
)
def test_why_and_why_not(at, sentence):
    assert sentence in " ".join(explain(solve(at)))


def test_other_openings_have_their_value_and_what_they_leave():
    (way,) = other_ways_to_open(solve(position("AS AH AD KS QS 2C 5H", rules={"threshold": 30})))
    assert "QS KS AS, worth 31" in way
    assert "AH 5H AD 2C (29 penalty points)" in way


def test_hints_give_away_a_little_more_each():
    assert hints(solve(ROBBERY)) == [
        "3 cards can be laid.",
        "Start from the card that is hard to place: 8S.",
        "With your 8H, 8S needs the table's 8D. Where can the rest of 8D 9D 10D go?",
        "Add your JD to 8D 9D 10D, and it can spare 8D. That lets you make 8S 8H 8D.",
    ]


def test_the_coach_has_whole_sentences_for_every_kind_of_case():
    for case in SOLVABLE[::4]:
        best = solved(case.position)
        texts = [words.headline(best), *explain(best), *hints(best)]
        texts += [step.text for step in tell(best.position, best.turn)]
        assert all(text.endswith((".", "?")) and "None" not in text for text in texts), case


def test_an_unproven_turn_is_never_called_best():
    best = replace(solve(ROBBERY), optimal=False)
    assert (words.verdict(best), explain(best)) == (words.UNPROVEN, [])
    assert words.UNPROVEN in hints(best)[0]


@pytest.mark.parametrize(
    ("at", "take", "sentence"),
    [
        (position("KS KH KD 2C 9D", upcard="KC"), True, "That is allowed"),
        (position("KS KH KD KC 2C 9D", "5H-7H", upcard="8H"), False, "You may not take 8H"),
        (robber("2C 9D", upcard="KC"), False, "You may take KC, but"),
        (robber("2C 9D", upcard="JK"), True, "Take the joker"),
        (position(f"{GIN} KH", game="gin", upcard="AC"), True, "you keep 9 deadwood"),
        (position(f"{GIN} KH", game="gin", upcard="QS"), False, "Leave QS"),
    ],
)
def test_the_upcard(at, take, sentence):
    advice = advise_draw(at)
    assert advice.take is take
    assert sentence in advice.text
    assert advice.text.endswith("These odds look one draw ahead, no further.")


def test_draw_advice_in_gin_needs_the_hand_before_the_draw():
    with pytest.raises(PositionError, match="10 cards"):
        advise_draw(position(f"{GIN} QD KH", game="gin"))


def test_discards_are_ranked_by_outs_and_warn_of_lay_offs():
    choices = advise_discard(solve(position("KS KH KD 9C 10C 8H", "5H-7H")))
    assert str(choices[0].card) == "8H"
    assert "could lay 8H on 5H 6H 7H" in choices[0].text
    assert [c.odds.copies for c in choices] == sorted(
        (c.odds.copies for c in choices), reverse=True
    )


def test_the_informed_discard_sees_what_the_quick_rule_does_not():
    best = solve(position("10H KS 2C", "6H-8H", opened=True))
    informed, _ = with_informed_discard(best, advise_discard(best))
    assert informed.key == best.key
    assert str(informed.turn.discard) == "KS"


def test_the_rulebooks_captions_are_true():
    sections = [section for chapter in rulebook.CHAPTERS.values() for section in chapter]
    piles = [(it.tiles, *pile) for it in sections for pile in it.piles.items()]
    for tiles, cards, caption in piles:
        games = (Game.TILES, Game.TILES) if tiles else (Game.RUMMY, Game.ROBBER)
        rummy, robbers = (as_it_lies(read_cards(cards, tiles=tiles), PRESETS[it]) for it in games)
        legal = not caption.startswith("✗")
        assert bool(rummy) == (legal and caption != "Robber's only")
        assert bool(robbers) == (legal and caption != "rummy only")
        assert not caption.isdigit() or rummy.value == int(caption)
