"""Phrases in which a suit leads its ranks, as in `♠AK5`."""

from collections.abc import Iterator

from solver.cards import JACK, JOKER, KING, Card
from solver.notation import spellings
from solver.notation.spellings import Mark
from solver.notation.strain import (
    COMMA,
    MOST_JOKERS,
    SLIGHT,
    Phrase,
    Typed,
    follows_a_rank,
    is_multiplied,
    parting,
    plainly_multiplies,
    word_at,
)
from solver.notation.tokens import Sign, joins


def leading_suit(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`♠A`, and `♠ JK 2`. The ranks that follow are phrases of their own."""
    suit = signs[at]
    if not _can_lead(signs, at):
        return
    jokers: list[Typed] = []
    for end, sign in enumerate(signs[at + 1 : at + MOST_JOKERS], at + 2):
        if cards := ranks_under(suit, signs, end - 1):
            first, *rest = *jokers, *cards
            strain = parting(signs[at + 1].gap) + as_a_suit(signs, at) + len(jokers)
            yield Phrase(end, (first._replace(gap=suit.gap), *rest), suit, strain)
        if cards or sign.card != JOKER or plainly_multiplies(signs, end - 1):
            return
        jokers.append(Typed(JOKER, sign, sign.gap))


def _can_lead(signs: list[Sign], at: int) -> bool:
    suit = signs[at]
    closes_a_card = suit.ends_word and not suit.starts_word
    if suit.suit is None or closes_a_card or (Mark.OF in suit.gap and follows_a_rank(signs, at)):
        return False
    return not is_also_a_rank(suit) or (suit.starts_word and suit.word[1:].isdigit())


def is_also_a_rank(suit: Sign) -> bool:
    """Cyrillic т and к are clubs only in a word like `7т`; elsewhere they are ace and king."""
    return suit.suit is not None and suit.spelling in spellings.RANKS


def as_a_suit(signs: list[Sign], at: int) -> int:
    """Among German words and letters, a lone D is sooner the queen."""
    if signs[at].spelling != "d" or not signs[at].alone:
        return 0
    return COMMA * any(it.spelling in (*spellings.GERMAN_SUITS, "b") for it in signs)


def ranks_under(suit: Sign, signs: list[Sign], at: int) -> tuple[Typed, ...]:
    """What a sign means among the ranks of one suit, as in `♠AK5`."""
    sign = signs[at]
    if suit.suit is None or _is_diamonds(signs, at):
        return ()
    if sign.spelling in spellings.JACK_AND_KING and not sign.alone:
        if is_multiplied(signs, at):
            return ()
        jack, king = Card.of(JACK, suit.suit), Card.of(KING, suit.suit)
        return Typed(jack, sign, sign.gap), Typed(king, sign, ())
    card = sign.with_suit(suit)
    return (Typed(card, sign, sign.gap),) if card else ()


def _is_diamonds(signs: list[Sign], at: int) -> bool:
    """D is the German queen too, but never in `KD` or in a word like `7D` or `D7`."""
    if signs[at].spelling != "d" or signs[at].alone:
        return False
    word = word_at(signs, at)
    one_card = (len(word) == 2 or is_multiplied(signs, at)) and any(
        sign.spelling in spellings.RANKS for sign in word
    )
    return one_card or (not signs[at].starts_word and signs[at - 1].spelling in ("k", "к"))


def void_suit(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`♥-` and `hearts: none` name no card."""
    suit = signs[at]
    if suit.suit is None or Mark.OF in suit.gap or is_also_a_rank(suit):
        return
    if any(sign.spelling in spellings.VOIDS for sign in signs[at + 1 : at + 2]):
        yield Phrase(at + 2, ())
    elif Mark.DASH in suit.gap_after and _dash_is_for_ranks(signs, at):
        usual = is_a_symbol(suit) and not (at and joins(signs[at - 1].gap))
        yield Phrase(at + 1, (), None, -SLIGHT * usual)


def _dash_is_for_ranks(signs: list[Sign], at: int) -> bool:
    """Whether the dash after a suit can take the place of its ranks. Not in `♥ - 7 8` or `7♥-`."""
    suit = signs[at]
    if not suit.starts_word and not (is_a_symbol(suit) and is_a_symbol(word_at(signs, at)[0])):
        return False
    if at + 1 == len(signs) or not joins(suit.gap_after):
        return True
    if suit.gap_after[-1] is Mark.DASH:
        return is_a_symbol(suit) and is_a_symbol(signs[at + 1])
    return any(sign.card or sign.suit is not None for sign in word_at(signs, at + 1))


def is_a_symbol(sign: Sign) -> bool:
    return sign.spelling in spellings.SUIT_SYMBOLS
