"""Phrases in which ranks come before their suit, as in `7 8 9 of hearts`."""

from collections.abc import Iterator

from solver.cards import ACE, JOKER, KING, QUEEN
from solver.notation import spellings
from solver.notation.spellings import Mark
from solver.notation.strain import (
    COPIES,
    LAST_RESORT,
    LONGEST_LIST,
    SLIGHT,
    STOP,
    Phrase,
    Typed,
    are_neighbours,
    follows_a_rank,
    parting,
    plainly_multiplies,
    reach_across,
    word_at,
)
from solver.notation.suit_first import as_a_suit, is_a_symbol, is_also_a_rank, ranks_under
from solver.notation.tokens import Sign, joins


def _can_close(signs: list[Sign], start: int, at: int) -> bool:
    """Whether the sign at `at` can be the suit of the ranks from `start` on."""
    suit = signs[at]
    if suit.suit is None:
        return False
    if not suit.starts_word:
        return True
    opens_a_card = any(sign.suit is None or sign.rank for sign in word_at(signs, at)[1:])
    lacks_ranks = is_a_symbol(suit) and _splits_ranks(signs, start)  # the ♥ in `♠AK5 ♥ ♦789`
    return not (opens_a_card or lacks_ranks or is_also_a_rank(suit))


def _splits_ranks(signs: list[Sign], at: int) -> bool:
    return not signs[at].starts_word and follows_a_rank(signs, at)


def rank_then_suits(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`7♠`, and what grows out of it: `7♠♥♦` and `7♠-9`."""
    rank, strain = signs[at], 0
    typed: tuple[Typed, ...] = ()
    for end, suit in enumerate(signs[at + 1 : at + 1 + 4 * COPIES], at + 2):
        card = rank.with_suit(suit)
        if not card or not _can_close(signs, at, end - 1):
            return
        strain += reach_across(suit.gap) if typed else parting(suit.gap) + as_a_suit(signs, end - 1)
        typed += (Typed(card, rank, () if typed else rank.gap),)
        if len(typed) == 1:
            yield Phrase(end, typed, None, strain)
            yield from _range_end(signs, Phrase(end, typed, None, strain + SLIGHT))
        elif _share_a_rank(signs[at + 1 : end]):
            yield Phrase(end, typed, None, strain + SLIGHT)


def _share_a_rank(suits: list[Sign]) -> bool:
    """Suits of one kind. In `7♠ ♥` and `7SS` a rank is sooner missing than shared."""
    for kind in (spellings.SUIT_LETTERS, spellings.SUIT_INITIALS, spellings.SUIT_SYMBOLS):
        if len({suit.spelling in kind for suit in suits}) > 1:
            return False
    if not is_a_symbol(suits[0]) and len({suit.suit for suit in suits}) < len(suits):
        return False
    return suits[0].starts_word or len(suits) > 2 or not suits[1].starts_word


def _range_end(signs: list[Sign], start: Phrase) -> Iterator[Phrase]:
    """`9C-J`, where the last card borrows the suit of the first."""
    (first,) = start.cards
    for sign in signs[start.end : start.end + 1]:
        card = sign.with_suit(signs[start.end - 1])
        in_a_chain = joins(first.gap) or joins(sign.gap_after)
        if card and card != first.card and sign.alone and joins(sign.gap) and not in_a_chain:
            yield start._replace(end=start.end + 1, cards=(first, Typed(card, sign, sign.gap)))


def ranks_then_suit(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`7 8 9 of hearts`, `7-JK-9H` and `789♥`."""
    if signs[at].rank is None and signs[at].spelling not in spellings.JACK_AND_KING:
        return
    for end in range(at + 1, min(at + LONGEST_LIST + 1, len(signs))):
        if signs[end - 1].rank is None and signs[end - 1].card != JOKER:
            return
        cards = _listed(signs, at, end) if _can_close(signs, at, end) else ()
        if len(cards) > 1 and _is_a_list(signs, at, end, cards):
            strain = parting(signs[end].gap) + as_a_suit(signs, end)
            strain += sum(reach_across(typed.gap) for typed in cards[1:])
            yield Phrase(end + 1, cards, None, strain + _oddness(signs, at, end, cards))


def _listed(signs: list[Sign], start: int, suit_at: int) -> tuple[Typed, ...]:
    cards: tuple[Typed, ...] = ()
    for at, sign in enumerate(signs[start:suit_at], start):
        if sign.is_plural or plainly_multiplies(signs, at) or (cards and Mark.OF in sign.gap):
            return ()
        if ranks := ranks_under(signs[suit_at], signs, at):
            cards += ranks
        elif cards and sign.card == JOKER:
            cards += (Typed(JOKER, sign, sign.gap),)
        else:
            return ()
    return cards


def _is_a_list(signs: list[Sign], start: int, suit_at: int, cards: tuple[Typed, ...]) -> bool:
    """Whether these ranks are meant to share the suit, and none has merely lost its own."""
    ranks, suit = signs[start:suit_at], signs[suit_at]
    reaches = {reach_across(sign.gap) for sign in ranks[1:]}
    if LAST_RESORT in reaches or (STOP in reaches and len(reaches) > 1):
        return False
    if _splits_ranks(signs, start) or _may_hide_a_joker(ranks, suit, cards):
        return False
    if suit.spelling in spellings.SUIT_INITIALS and any(map(is_also_a_rank, ranks[1:])):
        return all(sign.starts_word for sign in ranks) if _is_spaced(ranks) else _is_a_run(cards)
    if joins(cards[-1].gap) and not (len(cards) > 2 and joins(cards[-2].gap)):
        in_a_chain = joins(suit.gap_after) or (start > 0 and joins(cards[-2].gap))
        return not in_a_chain
    if suit.starts_word or not _is_spaced(ranks):
        return True
    return (len(cards) > 2 or _is_a_run(cards)) and not _may_go_with_last_card(signs, start, suit)


def _may_hide_a_joker(ranks: list[Sign], suit: Sign, cards: tuple[Typed, ...]) -> bool:
    """The J in `5 J 7 of hearts`, and the JK in `JKQS`."""
    if any(sign.spelling == "j" and sign.alone for sign in ranks[:-1]):
        return not any(typed.card.rank in (10, QUEEN, KING) for typed in cards)
    *earlier, last = (sign.spelling in spellings.JACK_AND_KING and not sign.alone for sign in ranks)
    before_the_top = earlier[1:] and earlier[-1] and ranks[-1].rank in (KING, ACE)
    if any(earlier) and not before_the_top:
        return True
    return last and not earlier and suit.spelling in spellings.SUIT_LETTERS


def _may_go_with_last_card(signs: list[Sign], start: int, suit: Sign) -> bool:
    """The 8 in `7S 8 9H`."""
    if start < 2 or reach_across(signs[start].gap) > reach_across(signs[start].gap_after):
        return False
    rank, last_suit = signs[start - 2 : start]
    single = rank.starts_word and not follows_a_rank(signs, start - 2)
    return single and last_suit.suit not in (None, suit.suit) and are_neighbours(rank, signs[start])


def _oddness(signs: list[Sign], start: int, suit_at: int, cards: tuple[Typed, ...]) -> int:
    """In `♥7 8 9 KS` the bare ranks stay with the hearts, but `♠A 7 8 9♥` is in doubt."""
    if not signs[start].starts_word or signs[start + 1].spelling == "d":
        return max(SLIGHT, as_a_suit(signs, start + 1))
    if not _is_spaced(signs[start:suit_at]):
        return 0
    if start and are_neighbours(signs[start - 1], signs[start]):
        return SLIGHT
    if len(cards) > 2 and _is_a_run(cards):
        return 0
    has_joker = any(typed.card == JOKER for typed in cards)
    suit = signs[suit_at]
    return SLIGHT * (has_joker or not suit.starts_word or suit.spelling in spellings.SUIT_LETTERS)


def _is_spaced(ranks: list[Sign]) -> bool:
    return any(sign.starts_word and not joins(sign.gap) for sign in ranks[1:])


def _is_a_run(cards: tuple[Typed, ...]) -> bool:
    ranks = [(at, typed.card.rank) for at, typed in enumerate(cards) if typed.card != JOKER]
    return any(len({(rank - step * at) % KING for at, rank in ranks}) == 1 for step in (1, -1))
