import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import PositionError
from solver.cards import JOKER, NATURALS, SUIT_LETTERS, SUIT_SYMBOLS, rank_letter, written
from solver.errors import AmbiguousError, UnreadableError
from solver.notation import read_cards
from tests.making import position
from tests.shared_cases import rows


@pytest.mark.parametrize("row", rows("notation"), ids=lambda row: row["typed"])
def test_a_shared_case(row):
    if "cards" in row:
        assert written(position(row["typed"]).hand) == row["cards"]
        return
    with pytest.raises(PositionError) as refusal:
        position(row["typed"])
    assert all(word in str(refusal.value) for word in row["refusal_names"])


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("8H-5H", "8H 7H 6H 5H"),
        ("A-3S Q-AS", "AS 2S 3S QS KS AS"),
        ("4H – 6H", "4H 5H 6H"),
        ("♥4-6", "4H 5H 6H"),
        ("♠A 4-6H", "AS 4H 5H 6H"),
        ("4H-8S", "4H 8S"),
        ("7S-9S-JS", "7S 9S JS"),
        ("7S-7S", "7S 7S"),
        ("JK-JK", "JK JK"),
        ("♠QJK", "QS JS KS"),
        ("♠Q JK A", "QS JK AS"),
        ("♠A KD", "AS KD"),
        ("♥5 D7", "5H 7D"),
        ("♥K D", "KH QH"),
        ("♥8910", "8H 9H 10H"),
        ("DKD5", "KD 5D"),
        ("Karo As, Herz König, 7 Pik", "AD KH 7S"),
        ("QUEENOFHEARTS and joker", "QH JK"),
        ("Семёрка треф, король червей", "7C KH"),
        ("['7S', '8S']", "7S 8S"),
        ("\ufeff７Ｓ\u00a08s\u200b", "7S 8S"),
    ],
)
def test_more_forms(typed, cards):
    assert written(read_cards(typed)) == cards


@pytest.mark.parametrize("typed", ["7S 8", "♠A 5♥ 7", "S", "BS", "1S", "7 8 9 S", "7S?"])
def test_what_is_no_card_is_not_guessed(typed):
    with pytest.raises(UnreadableError):
        read_cards(typed)


def test_two_readings_are_both_named():
    with pytest.raises(AmbiguousError, match=r"7H QH 8H or 7H 8D|7H 8D or 7H QH 8H"):
        read_cards("♥7D8")


FORMS = [
    lambda card: str(card).lower(),
    lambda card: SUIT_LETTERS[card.suit] + rank_letter(card.rank),
    lambda card: rank_letter(card.rank) + SUIT_SYMBOLS[card.suit] + "\ufe0f",
    lambda card: f"{rank_letter(card.rank)} {SUIT_LETTERS[card.suit]}",
    lambda card: card.name,
]


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.sampled_from([*NATURALS, JOKER]), st.sampled_from(FORMS)), max_size=14),
    st.sampled_from([" ", ", ", ";", "\n"]),
)
def test_notation_round_trips(typed, separator):
    cards = tuple(card for card, _ in typed)
    assert read_cards(written(cards)) == read_cards(written(cards).replace(" ", "")) == cards
    mixed = separator.join("JK" if card == JOKER else form(card) for card, form in typed)
    assert read_cards(mixed) == cards
