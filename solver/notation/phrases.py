"""Every way to read the next few signs as cards, before any count."""

from collections.abc import Iterator

from solver.cards import ACE, JOKER, SPADES, Card
from solver.notation import spellings
from solver.notation.ranks_first import rank_then_suits, ranks_then_suit
from solver.notation.strain import (
    SLIGHT,
    Phrase,
    Typed,
    plainly_multiplies,
    reach_across,
    strained,
    tearing,
)
from solver.notation.suit_first import leading_suit, ranks_under, void_suit
from solver.notation.tokens import Sign


def uncounted(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    if lead and (cards := ranks_under(lead, signs, at)) and not signs[at].is_plural:
        yield Phrase(at + 1, cards, lead, reach_across(signs[at].gap))
    else:
        yield from _whole_card(signs, at, lead)
    yield from _ace_of_spades(signs, at, lead)
    yield from leading_suit(signs, at)
    yield from void_suit(signs, at)
    for phrase in (*rank_then_suits(signs, at), *ranks_then_suit(signs, at)):
        yield strained(phrase, tearing(signs, at))


def _whole_card(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    sign = signs[at]
    if sign.card and not plainly_multiplies(signs, at):
        cards = (Typed(sign.card, sign, sign.gap),)
        yield Phrase(at + 1, cards, lead if sign.card == JOKER else None)


def _ace_of_spades(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    """After `Herz 7`, `As` is the ace of hearts, and `AS` could be either."""
    sign = signs[at]
    if sign.spelling in spellings.GERMAN_RANKS:
        strain = reach_across(sign.gap) + SLIGHT * (sign.word != "AS") if lead else 0
        yield Phrase(at + 1, (Typed(Card.of(ACE, SPADES), sign, sign.gap),), None, strain)
