"""Reads cards as people type them. docs/notation.md lists the forms."""

from collections.abc import Iterator
from typing import NamedTuple

from solver import spellings
from solver.cards import ACE, HIGH_ACE, JACK, JOKER, KING, Card, written
from solver.errors import AmbiguousError, PositionError, UnreadableError, quoted
from solver.signs import Sign, cut_into_signs

MAX_TEXT = 10_000
_MAX_SIGNS = 500  # a whole pack takes 220


class _Typed(NamedTuple):
    card: Card
    after_dash: bool


_Reading = tuple[_Typed, ...]


class _Advance(NamedTuple):
    """One way to read the next few signs."""

    signs_used: int
    cards: _Reading
    leading_suit: Sign | None  # the suit that bare ranks belong to from here on


def read_cards(text: str) -> tuple[Card, ...]:
    """Follows every way to read the text, and accepts it only if they all agree."""
    check_length(text)
    signs = cut_into_signs(text)
    if len(signs) > _MAX_SIGNS:
        raise PositionError(f"{quoted(text)} names more cards than there are in the pack.")
    reached: dict[int, dict[Sign | None, list[_Reading]]] = {0: {None: [()]}}
    for at in range(len(signs)):
        for suit, readings in reached.get(at, {}).items():
            for used, cards, next_suit in _advances(signs, at, suit):
                known = reached.setdefault(at + used, {}).setdefault(next_suit, [])
                known += [r + cards for r in readings if r + cards not in known]
                del known[2:]  # two readings are enough to refuse
    if len(signs) not in reached:
        raise _stuck_at(signs[max(reached)])
    first, *others = dict.fromkeys(
        _fill_ranges(reading) for readings in reached[len(signs)].values() for reading in readings
    )
    if others:
        raise AmbiguousError(
            f"{quoted(text)} could be {written(first)} or {written(others[0])}; "
            "write each card with its own suit."
        )
    return first


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise PositionError(
            f"A text may have {MAX_TEXT:,} characters at most, and this one has {len(text):,}."
        )


def _advances(signs: list[Sign], at: int, suit: Sign | None) -> Iterator[_Advance]:
    sign = signs[at]
    if short_range := _short_range(signs, at):
        yield _Advance(3, short_range, None)
        if signs[at + 2].ends_word and not signs[at + 2].starts_word:
            return
    if suit and (cards := _ranks_under(suit, signs, at)):
        yield _Advance(1, cards, suit)
    elif sign.card:
        yield _Advance(
            1, (_Typed(sign.card, sign.after_dash),), suit if sign.card == JOKER else None
        )
    if at + 1 == len(signs):
        return
    if card := _rank_then_suit(sign, signs[at + 1]):
        yield _Advance(2, (_Typed(card, sign.after_dash),), None)
    closes_a_card = sign.ends_word and not sign.starts_word
    if sign.suit is not None and not closes_a_card and (cards := _ranks_under(sign, signs, at + 1)):
        yield _Advance(2, (_Typed(cards[0].card, sign.after_dash), *cards[1:]), sign)


def _rank_then_suit(rank: Sign, suit: Sign) -> Card | None:
    opens_a_card = suit.starts_word and not suit.ends_word
    number = rank.rank_beside(suit)
    if suit.suit is None or number is None or opens_a_card:
        return None
    return Card.of(number, suit.suit)


def _short_range(signs: list[Sign], at: int) -> _Reading:
    """`4-8H`, where the first card borrows the suit of the second."""
    if at + 2 >= len(signs) or not signs[at].alone or not signs[at + 1].after_dash:
        return ()
    if signs[at].after_dash or (at + 3 < len(signs) and signs[at + 3].after_dash):
        return ()
    first, last = (_rank_then_suit(sign, signs[at + 2]) for sign in signs[at : at + 2])
    return (_Typed(first, False), _Typed(last, True)) if first and last else ()


def _ranks_under(suit: Sign, signs: list[Sign], at: int) -> _Reading:
    """What a sign means after a leading suit, as in `♠AK5`."""
    sign = signs[at]
    rank = sign.rank_beside(suit)
    if suit.suit is None or _is_diamonds(signs, at):
        return ()
    if sign.spelling == "jk" and not sign.alone:
        jack, king = Card.of(JACK, suit.suit), Card.of(KING, suit.suit)
        return (_Typed(jack, sign.after_dash), _Typed(king, False))
    return (_Typed(Card.of(rank, suit.suit), sign.after_dash),) if rank else ()


def _is_diamonds(signs: list[Sign], at: int) -> bool:
    """D is the German queen too, but never in `KD` or in a word like `7D` or `D7`."""
    sign = signs[at]
    if sign.spelling != "d" or sign.alone:
        return False
    if sign.starts_word:
        return signs[at + 1].ends_word and signs[at + 1].spelling in spellings.RANKS
    before = signs[at - 1]
    one_card = before.starts_word and sign.ends_word and before.spelling in spellings.RANKS
    return one_card or before.spelling == "k"


def _fill_ranges(reading: _Reading) -> tuple[Card, ...]:
    chains: list[list[Card]] = []
    for card, after_dash in reading:
        if after_dash and chains:
            chains[-1].append(card)
        else:
            chains.append([card])
    return tuple(card for chain in chains for card in _fill_range(chain))


def _fill_range(chain: list[Card]) -> list[Card]:
    """Just two cards of one suit joined by a dash are a range; other dashes only separate."""
    first, last = chain[0], chain[-1]
    if len(chain) != 2 or first.suit != last.suit or first == last:
        return chain
    end = HIGH_ACE if last.rank == ACE else last.rank
    step = 1 if first.rank < end else -1
    return [Card.of(place, first.suit) for place in range(first.rank, end + step, step)]


def _stuck_at(sign: Sign) -> PositionError:
    word = quoted(sign.word)
    if sign.spelling == "j":
        lone = word if sign.alone else f"The J in {word}"
        return AmbiguousError(
            f"{lone} could be a jack with no suit or a joker; write JS, JH, JD or JC, or JK."
        )
    if sign.suit is not None:
        return UnreadableError(f"{word} is not a card: it has a suit with no rank.")
    if sign.spelling in spellings.FOREIGN_RANKS:
        return UnreadableError(f"{word} is not a card: that rank needs a suit symbol, as in B♠.")
    return UnreadableError(f"{word} is not a card: it has a rank with no suit.")
