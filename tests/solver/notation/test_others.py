import pytest

from solver import Position, PositionError
from tests.making import card, position

TWO = [{"cards": 5, "opened": True, "holds": ["8H", "9H"], "threw": ["KS"]}, {"cards": 13}]


@pytest.mark.parametrize(
    "others",
    [
        TWO,
        [{"cards": "5", "opened": "yes", "holds": "8♥ 9♥", "threw": "king of spades"}, 13],
        "5 opened holds 8H 9H threw KS | 13",
        " 5 cards, Opened, threw: ks, holds: 8h, 9h\n13 cards\n",
        '[{"cards": 5, "opened": true, "holds": "8H 9H", "threw": "KS"}, {"cards": 13}]',
    ],
)
def test_every_way_to_write_the_others_gives_the_same(others):
    at = position("2S 9D", others=others, stock="40")
    assert (at.to_dict()["others"], at.stock) == (TWO, 40)
    assert (
        Position.from_dict(at.to_dict())
        == at
        == position("2S 9D", stock=40, others=" | ".join(map(str, at.others)))
    )


def test_held_cards_are_not_unseen_but_thrown_ones_may_be():
    unseen = position("2S 9D", others=TWO).unseen()
    assert (unseen[card("8H")], unseen[card("KS")]) == (1, 2)


def test_a_card_both_seen_and_held_is_one_card_if_the_pack_has_no_second():
    assert position("AS-10S", game="gin", seen="8H KD", others="holds 8H").seen == (card("KD"),)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"others": "5 holds 2S 2S"}, "2S appears 3 times"),
        ({"others": "1 holds 8H 9H"}, "1 card cannot hold 8H and 9H"),
        ({"others": "60 | 60"}, "120 cards that you cannot see, but the pack has only 106"),
        ({"others": "13", "stock": 100}, "113 cards"),
        ({"others": "1 | 1 | 1 | 1 | 1 | 1"}, "2 to 6 players, not 7"),
        ({"others": [{"card": 3}]}, 'the nearest is "cards"'),
        ({"others": [{"cards": 0}]}, "from 1 to 162"),
        ({"others": "many"}, "Another player looks like"),
        ({"others": "[{"}, "Another player looks like"),
        ({"others": [[1]]}, "Another player looks like"),
        ({"others": "threw JK", "rules": {"jokers": 0}}, "thrown JK, but the pack has none"),
        ({"stock": -1}, "stock setting must be a whole number"),
    ],
)
def test_a_view_that_cannot_be_is_refused(more, words):
    with pytest.raises(PositionError, match=words):
        position("2S 9D", **more)
