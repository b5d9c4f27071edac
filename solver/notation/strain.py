"""A phrase of typed cards, and the strain of reading it so.

Strain grows with the punctuation that a phrase must reach across and with how unusual its form is.
`parser` takes the reading of least strain, and refuses a tie.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from solver.cards import KING, Card
from solver.notation import spellings
from solver.notation.spellings import Mark
from solver.notation.tokens import Gap, Sign

SLIGHT, COMMA, STOP, LAST_RESORT = 1, 2, 4, 20
_STOPS = {Mark.SLASH, Mark.STOP, Mark.OPEN, Mark.CLOSE}
COPIES, MOST_JOKERS = 2, 6
_NEAR = 16  # signs: a suit and all its ranks
LONGEST_LIST = COPIES * KING + MOST_JOKERS


class Typed(NamedTuple):
    card: Card
    sign: Sign  # its rank, or all of it
    gap: Gap
    counted: bool = False
    ends_range: bool = False


class Phrase(NamedTuple):
    end: int
    cards: tuple[Typed, ...]
    lead: Sign | None = None  # the suit that bare ranks belong to from here on
    strain: int = 0


def cards_in(reading: Iterable[Typed]) -> tuple[Card, ...]:
    return tuple(typed.card for typed in reading)


def reach_across(gap: Gap) -> int:
    """The strain of sharing one suit across this gap."""
    if Mark.LABEL in gap:
        return LAST_RESORT
    return STOP if _STOPS.intersection(gap) else COMMA if Mark.COMMA in gap else 0


def parting(gap: Gap) -> int:
    """The strain of this gap inside one card, which is far rarer than between two."""
    return 3 * reach_across(gap)


def tearing(signs: list[Sign], at: int) -> int:
    """The strain of giving different suits to ranks typed as one, as in `789♥` and `7-8-9H`."""
    gap = signs[at].gap
    if not follows_a_rank(signs, at) or reach_across(gap):
        return 0
    if not signs[at].starts_word:
        before = takewhile(lambda sign: not sign.ends_word, reversed(signs[:at]))
        return COMMA * all(sign.rank and sign.spelling != "d" for sign in before)
    return COMMA * (Mark.SPACE not in gap or Mark.TO in gap)


def only_spaces(gap: Gap) -> bool:
    return {*gap} <= {Mark.SPACE}


def strained(phrase: Phrase, strain: int) -> Phrase:
    return phrase._replace(strain=phrase.strain + strain)


def follows_a_rank(signs: list[Sign], at: int) -> bool:
    return at > 0 and signs[at - 1].rank is not None and signs[at - 1].spelling != "d"


def are_neighbours(one: Sign, other: Sign, within: int = 1) -> bool:
    if one.rank is None or other.rank is None:
        return False
    return 0 < min((one.rank - other.rank) % KING, (other.rank - one.rank) % KING) <= within


def word_at(signs: list[Sign], at: int) -> list[Sign]:
    """The signs of one word, or the nearest ones of a long word."""
    start = end = at
    while start > max(0, at - _NEAR) and not signs[start].starts_word:
        start -= 1
    while end < min(len(signs) - 1, at + _NEAR) and not signs[end].ends_word:
        end += 1
    return signs[start : end + 1]


def is_a_digit(sign: Sign) -> bool:
    return len(sign.spelling) == 1 and sign.spelling.isdigit()


def plainly_multiplies(signs: list[Sign], at: int) -> bool:
    """Whether an x or a star cannot be a joker: `2x`, `x2`, `2x7H` and `♥7x2`."""
    if signs[at].spelling not in spellings.TIMES:
        return False
    if signs[at].card is None:
        return True
    word = word_at(signs, at)
    if not {"x", "х", "2"}.intersection(signs[at].word):  # ♦ 6 7* is a run
        return False
    if len(word) > 1 and word[1] is signs[at] and is_a_digit(word[0]):
        return len(word) == 2 or any(sign.card or sign.suit is not None for sign in word[2:])
    if len(word) == 2:
        return is_a_digit(word[1])
    doubles = 2 < len(word) <= 4 and word[-2] is signs[at] and word[-1].spelling == "2"
    return doubles and word[-3].rank != 4  # ♠4X2 is a run as well


def is_multiplied(signs: list[Sign], at: int) -> bool:
    near = range(max(0, at - 2), min(len(signs), at + 3))
    return any(signs[to].word is signs[at].word and plainly_multiplies(signs, to) for to in near)
