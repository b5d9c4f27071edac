"""The grammar of typed cards: every way to read the next few signs.

Each way has a strain, which grows with the punctuation that it must reach across and with how
unusual its form is. `notation` takes the reading of least strain, and refuses a tie.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from solver.cards import ACE, JACK, JOKER, KING, QUEEN, SPADES, Card
from solver.notation import spellings
from solver.notation.spellings import Mark
from solver.notation.tokens import Gap, Sign, joins

_SLIGHT, _COMMA, _STOP, _LAST_RESORT = 1, 2, 4, 20
_STOPS = {Mark.SLASH, Mark.STOP, Mark.OPEN, Mark.CLOSE}
_COPIES, _MOST_JOKERS = 2, 6
_NEAR = 16  # signs: a suit and all its ranks
_LONGEST_LIST = _COPIES * KING + _MOST_JOKERS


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


class _Count(NamedTuple):
    end: int
    times: int
    strain: int = 0


def phrases_at(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    for phrase in _uncounted(signs, at, lead):
        if not _needs_a_count(phrase):
            yield phrase
        yield from _counted_after(signs, phrase)
    yield from _counted_before(signs, at, lead)


def _uncounted(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    if lead and (cards := _ranks_under(lead, signs, at)) and not signs[at].is_plural:
        yield Phrase(at + 1, cards, lead, _reach(signs[at].gap))
    else:
        yield from _whole_card(signs, at, lead)
    yield from _ace_of_spades(signs, at, lead)
    yield from _leading_suit(signs, at)
    yield from _void(signs, at)
    for phrase in (*_rank_then_suits(signs, at), *_ranks_then_suit(signs, at)):
        yield _strained(phrase, _tearing(signs, at))


# Spacing


def _reach(gap: Gap) -> int:
    """The strain of sharing one suit across this gap."""
    if Mark.LABEL in gap:
        return _LAST_RESORT
    return _STOP if _STOPS.intersection(gap) else _COMMA if Mark.COMMA in gap else 0


def _parting(gap: Gap) -> int:
    """The strain of this gap inside one card, which is far rarer than between two."""
    return 3 * _reach(gap)


def _tearing(signs: list[Sign], at: int) -> int:
    """The strain of giving different suits to ranks typed as one, as in `789♥` and `7-8-9H`."""
    gap = signs[at].gap
    if not _follows_a_rank(signs, at) or _reach(gap):
        return 0
    if not signs[at].starts_word:
        before = takewhile(lambda sign: not sign.ends_word, reversed(signs[:at]))
        return _COMMA * all(sign.rank and sign.spelling != "d" for sign in before)
    return _COMMA * (Mark.SPACE not in gap or Mark.TO in gap)


def _only_spaces(gap: Gap) -> bool:
    return {*gap} <= {Mark.SPACE}


def _strained(phrase: Phrase, strain: int) -> Phrase:
    return phrase._replace(strain=phrase.strain + strain)


def _follows_a_rank(signs: list[Sign], at: int) -> bool:
    return at > 0 and signs[at - 1].rank is not None and signs[at - 1].spelling != "d"


def _are_neighbours(one: Sign, other: Sign, within: int = 1) -> bool:
    if one.rank is None or other.rank is None:
        return False
    return 0 < min((one.rank - other.rank) % KING, (other.rank - one.rank) % KING) <= within


def _word_at(signs: list[Sign], at: int) -> list[Sign]:
    """The signs of one word, or the nearest ones of a long word."""
    start = end = at
    while start > max(0, at - _NEAR) and not signs[start].starts_word:
        start -= 1
    while end < min(len(signs) - 1, at + _NEAR) and not signs[end].ends_word:
        end += 1
    return signs[start : end + 1]


# A card in one sign


def _whole_card(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    sign = signs[at]
    if sign.card and not _plainly_multiplies(signs, at):
        cards = (Typed(sign.card, sign, sign.gap),)
        yield Phrase(at + 1, cards, lead if sign.card == JOKER else None)


def _ace_of_spades(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    """After `Herz 7`, `As` is the ace of hearts, and `AS` could be either."""
    sign = signs[at]
    if sign.spelling in spellings.GERMAN_RANKS:
        strain = _reach(sign.gap) + _SLIGHT * (sign.word != "AS") if lead else 0
        yield Phrase(at + 1, (Typed(Card.of(ACE, SPADES), sign, sign.gap),), None, strain)


# A suit, then its ranks


def _leading_suit(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`♠A`, and `♠ JK 2`. The ranks that follow are phrases of their own."""
    suit = signs[at]
    if not _can_lead(signs, at):
        return
    jokers: list[Typed] = []
    for end, sign in enumerate(signs[at + 1 : at + _MOST_JOKERS], at + 2):
        if cards := _ranks_under(suit, signs, end - 1):
            first, *rest = *jokers, *cards
            strain = _parting(signs[at + 1].gap) + _as_a_suit(signs, at) + len(jokers)
            yield Phrase(end, (first._replace(gap=suit.gap), *rest), suit, strain)
        if cards or sign.card != JOKER or _plainly_multiplies(signs, end - 1):
            return
        jokers.append(Typed(JOKER, sign, sign.gap))


def _can_lead(signs: list[Sign], at: int) -> bool:
    suit = signs[at]
    closes_a_card = suit.ends_word and not suit.starts_word
    if suit.suit is None or closes_a_card or (Mark.OF in suit.gap and _follows_a_rank(signs, at)):
        return False
    return not _is_also_a_rank(suit) or (suit.starts_word and suit.word[1:].isdigit())


def _is_also_a_rank(suit: Sign) -> bool:
    """Cyrillic т and к are clubs only in a word like `7т`; elsewhere they are ace and king."""
    return suit.suit is not None and suit.spelling in spellings.RANKS


def _as_a_suit(signs: list[Sign], at: int) -> int:
    """Among German words and letters, a lone D is sooner the queen."""
    if signs[at].spelling != "d" or not signs[at].alone:
        return 0
    return _COMMA * any(it.spelling in (*spellings.GERMAN_SUITS, "b") for it in signs)


def _ranks_under(suit: Sign, signs: list[Sign], at: int) -> tuple[Typed, ...]:
    """What a sign means among the ranks of one suit, as in `♠AK5`."""
    sign = signs[at]
    if suit.suit is None or _is_diamonds(signs, at):
        return ()
    if sign.spelling in spellings.JACK_AND_KING and not sign.alone:
        if _is_multiplied(signs, at):
            return ()
        jack, king = Card.of(JACK, suit.suit), Card.of(KING, suit.suit)
        return Typed(jack, sign, sign.gap), Typed(king, sign, ())
    card = sign.with_suit(suit)
    return (Typed(card, sign, sign.gap),) if card else ()


def _is_diamonds(signs: list[Sign], at: int) -> bool:
    """D is the German queen too, but never in `KD` or in a word like `7D` or `D7`."""
    if signs[at].spelling != "d" or signs[at].alone:
        return False
    word = _word_at(signs, at)
    one_card = (len(word) == 2 or _is_multiplied(signs, at)) and any(
        sign.spelling in spellings.RANKS for sign in word
    )
    return one_card or (not signs[at].starts_word and signs[at - 1].spelling in ("k", "к"))


def _void(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`♥-` and `hearts: none` name no card."""
    suit = signs[at]
    if suit.suit is None or Mark.OF in suit.gap or _is_also_a_rank(suit):
        return
    if any(sign.spelling in spellings.VOIDS for sign in signs[at + 1 : at + 2]):
        yield Phrase(at + 2, ())
    elif Mark.DASH in suit.gap_after and _dash_is_for_ranks(signs, at):
        usual = _is_a_symbol(suit) and not (at and joins(signs[at - 1].gap))
        yield Phrase(at + 1, (), None, -_SLIGHT * usual)


def _dash_is_for_ranks(signs: list[Sign], at: int) -> bool:
    """Whether the dash after a suit can take the place of its ranks. Not in `♥ - 7 8` or `7♥-`."""
    suit = signs[at]
    if not suit.starts_word and not (_is_a_symbol(suit) and _is_a_symbol(_word_at(signs, at)[0])):
        return False
    if at + 1 == len(signs) or not joins(suit.gap_after):
        return True
    if suit.gap_after[-1] is Mark.DASH:
        return _is_a_symbol(suit) and _is_a_symbol(signs[at + 1])
    return any(sign.card or sign.suit is not None for sign in _word_at(signs, at + 1))


def _is_a_symbol(sign: Sign) -> bool:
    return sign.spelling in spellings.SUIT_SYMBOLS


# Ranks, then their suit


def _can_close(signs: list[Sign], start: int, at: int) -> bool:
    """Whether the sign at `at` can be the suit of the ranks from `start` on."""
    suit = signs[at]
    if suit.suit is None:
        return False
    if not suit.starts_word:
        return True
    opens_a_card = any(sign.suit is None or sign.rank for sign in _word_at(signs, at)[1:])
    lacks_ranks = _is_a_symbol(suit) and _splits_ranks(signs, start)  # the ♥ in `♠AK5 ♥ ♦789`
    return not (opens_a_card or lacks_ranks or _is_also_a_rank(suit))


def _splits_ranks(signs: list[Sign], at: int) -> bool:
    return not signs[at].starts_word and _follows_a_rank(signs, at)


def _rank_then_suits(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`7♠`, and what grows out of it: `7♠♥♦` and `7♠-9`."""
    rank, strain = signs[at], 0
    typed: tuple[Typed, ...] = ()
    for end, suit in enumerate(signs[at + 1 : at + 1 + 4 * _COPIES], at + 2):
        card = rank.with_suit(suit)
        if not card or not _can_close(signs, at, end - 1):
            return
        strain += _reach(suit.gap) if typed else _parting(suit.gap) + _as_a_suit(signs, end - 1)
        typed += (Typed(card, rank, () if typed else rank.gap),)
        if len(typed) == 1:
            yield Phrase(end, typed, None, strain)
            yield from _range_end(signs, Phrase(end, typed, None, strain + _SLIGHT))
        elif _share_a_rank(signs[at + 1 : end]):
            yield Phrase(end, typed, None, strain + _SLIGHT)


def _share_a_rank(suits: list[Sign]) -> bool:
    """Suits of one kind. In `7♠ ♥` and `7SS` a rank is sooner missing than shared."""
    for kind in (spellings.SUIT_LETTERS, spellings.SUIT_INITIALS, spellings.SUIT_SYMBOLS):
        if len({suit.spelling in kind for suit in suits}) > 1:
            return False
    if not _is_a_symbol(suits[0]) and len({suit.suit for suit in suits}) < len(suits):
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


def _ranks_then_suit(signs: list[Sign], at: int) -> Iterator[Phrase]:
    """`7 8 9 of hearts`, `7-JK-9H` and `789♥`."""
    if signs[at].rank is None and signs[at].spelling not in spellings.JACK_AND_KING:
        return
    for end in range(at + 1, min(at + _LONGEST_LIST + 1, len(signs))):
        if signs[end - 1].rank is None and signs[end - 1].card != JOKER:
            return
        cards = _listed(signs, at, end) if _can_close(signs, at, end) else ()
        if len(cards) > 1 and _is_a_list(signs, at, end, cards):
            strain = _parting(signs[end].gap) + _as_a_suit(signs, end)
            strain += sum(_reach(typed.gap) for typed in cards[1:])
            yield Phrase(end + 1, cards, None, strain + _oddness(signs, at, end, cards))


def _listed(signs: list[Sign], start: int, suit_at: int) -> tuple[Typed, ...]:
    cards: tuple[Typed, ...] = ()
    for at, sign in enumerate(signs[start:suit_at], start):
        if sign.is_plural or _plainly_multiplies(signs, at) or (cards and Mark.OF in sign.gap):
            return ()
        if ranks := _ranks_under(signs[suit_at], signs, at):
            cards += ranks
        elif cards and sign.card == JOKER:
            cards += (Typed(JOKER, sign, sign.gap),)
        else:
            return ()
    return cards


def _is_a_list(signs: list[Sign], start: int, suit_at: int, cards: tuple[Typed, ...]) -> bool:
    """Whether these ranks are meant to share the suit, and none has merely lost its own."""
    ranks, suit = signs[start:suit_at], signs[suit_at]
    reaches = {_reach(sign.gap) for sign in ranks[1:]}
    if _LAST_RESORT in reaches or (_STOP in reaches and len(reaches) > 1):
        return False
    if _splits_ranks(signs, start) or _may_hide_a_joker(ranks, suit, cards):
        return False
    if suit.spelling in spellings.SUIT_INITIALS and any(map(_is_also_a_rank, ranks[1:])):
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
    if start < 2 or _reach(signs[start].gap) > _reach(signs[start].gap_after):
        return False
    rank, last_suit = signs[start - 2 : start]
    single = rank.starts_word and not _follows_a_rank(signs, start - 2)
    return (
        single and last_suit.suit not in (None, suit.suit) and _are_neighbours(rank, signs[start])
    )


def _oddness(signs: list[Sign], start: int, suit_at: int, cards: tuple[Typed, ...]) -> int:
    """In `♥7 8 9 KS` the bare ranks stay with the hearts, but `♠A 7 8 9♥` is in doubt."""
    if not signs[start].starts_word or signs[start + 1].spelling == "d":
        return max(_SLIGHT, _as_a_suit(signs, start + 1))
    if not _is_spaced(signs[start:suit_at]):
        return 0
    if start and _are_neighbours(signs[start - 1], signs[start]):
        return _SLIGHT
    if len(cards) > 2 and _is_a_run(cards):
        return 0
    has_joker = any(typed.card == JOKER for typed in cards)
    suit = signs[suit_at]
    return _SLIGHT * (has_joker or not suit.starts_word or suit.spelling in spellings.SUIT_LETTERS)


def _is_spaced(ranks: list[Sign]) -> bool:
    return any(sign.starts_word and not joins(sign.gap) for sign in ranks[1:])


def _is_a_run(cards: tuple[Typed, ...]) -> bool:
    ranks = [(at, typed.card.rank) for at, typed in enumerate(cards) if typed.card != JOKER]
    return any(len({(rank - step * at) % KING for at, rank in ranks}) == 1 for step in (1, -1))


# Counts


def _needs_a_count(phrase: Phrase) -> bool:
    return len(phrase.cards) == 1 and phrase.cards[0].sign.is_plural


def _repeated(phrase: Phrase, count: _Count, gap: Gap) -> Phrase:
    typed = phrase.cards[0]._replace(gap=(), counted=count.times > 1)
    too_many = count.times > (_MOST_JOKERS if typed.card == JOKER else _COPIES)
    cards = (typed._replace(gap=gap), *[typed] * (count.times - 1))
    strain = phrase.strain + count.strain + _LAST_RESORT * too_many
    return Phrase(max(phrase.end, count.end), cards, phrase.lead, strain)


def _counted_after(signs: list[Sign], phrase: Phrase) -> Iterator[Phrase]:
    """`7H x2`."""
    if len(phrase.cards) == 1 and phrase.end < len(signs) and _only_spaces(signs[phrase.end].gap):
        count = _multiplier(signs, phrase.end, after_card=True)
        if count:
            yield _repeated(phrase, count, phrase.cards[0].gap)


def _counted_before(signs: list[Sign], at: int, lead: Sign | None) -> Iterator[Phrase]:
    """`2x 7H`, `two jokers` and `three kings of spades, hearts and clubs`."""
    sign = signs[at]
    multiplier = _multiplier(signs, at, after_card=False)
    start = multiplier.end if multiplier else at + 1
    if start == len(signs) or not (multiplier or _times(sign)):
        return
    allowed = {Mark.SPACE, Mark.OF} if sign.spelling in spellings.PAIRS else {Mark.SPACE}
    if not allowed.issuperset(signs[start].gap):
        return
    for phrase in _uncounted(signs, start, lead):
        bare_rank = phrase.end == start + 1 and signs[start].rank is not None
        if bare_rank and not (multiplier and not sign.alone):
            continue
        if len(phrase.cards) == 1 and (count := multiplier or _number(signs, at, phrase)):
            yield _repeated(phrase, count, sign.gap)
        elif len(phrase.cards) == _times(sign) > 1 and signs[start].is_plural:
            first, *rest = phrase.cards
            yield phrase._replace(cards=(first._replace(gap=sign.gap), *rest))


def _multiplier(signs: list[Sign], at: int, *, after_card: bool) -> _Count | None:
    """`2x` usually comes before its card, and `x2` after it."""
    first = signs[at]
    if first.spelling in spellings.MULTIPLES:
        return _Count(at + 1, spellings.MULTIPLES[first.spelling], _SLIGHT * after_card)
    if at + 1 == len(signs) or not _only_spaces(first.gap_after):
        return None
    cross_first = first.spelling in spellings.TIMES
    cross_at, number = (at, signs[at + 1]) if cross_first else (at + 1, first)
    if signs[cross_at].spelling not in spellings.TIMES or not _is_a_digit(number):
        return None
    usual = cross_first == after_card
    if _plainly_multiplies(signs, cross_at):
        return _Count(at + 2, int(number.spelling), _SLIGHT * (not usual))
    if not usual or not (number.ends_word if after_card else number.starts_word):
        return None
    like_a_joker = _follows_a_rank(signs, at) and "x" not in signs[cross_at].word
    return _Count(at + 2, int(number.spelling), _SLIGHT * like_a_joker)


def _is_a_digit(sign: Sign) -> bool:
    return len(sign.spelling) == 1 and sign.spelling.isdigit()


def _plainly_multiplies(signs: list[Sign], at: int) -> bool:
    """Whether an x or a star cannot be a joker: `2x`, `x2`, `2x7H` and `♥7x2`."""
    if signs[at].spelling not in spellings.TIMES:
        return False
    if signs[at].card is None:
        return True
    word = _word_at(signs, at)
    if not {"x", "х", "2"}.intersection(signs[at].word):  # ♦ 6 7* is a run
        return False
    if len(word) > 1 and word[1] is signs[at] and _is_a_digit(word[0]):
        return len(word) == 2 or any(sign.card or sign.suit is not None for sign in word[2:])
    if len(word) == 2:
        return _is_a_digit(word[1])
    doubles = 2 < len(word) <= 4 and word[-2] is signs[at] and word[-1].spelling == "2"
    return doubles and word[-3].rank != 4  # ♠4X2 is a run as well


def _is_multiplied(signs: list[Sign], at: int) -> bool:
    near = range(max(0, at - 2), min(len(signs), at + 3))
    return any(signs[to].word is signs[at].word and _plainly_multiplies(signs, to) for to in near)


def _times(sign: Sign) -> int:
    if not sign.starts_word:
        return 0
    if sign.spelling == spellings.ARTICLE:
        return int(sign.alone)
    return spellings.COUNTS.get(sign.spelling) or spellings.NUMBERS.get(sign.spelling, 0)


def _number(signs: list[Sign], at: int, phrase: Phrase) -> _Count | None:
    """The word before a card as its count, though it may name a rank too."""
    number, (typed,) = signs[at], phrase.cards
    strain: int | None
    if number.rank is None or typed.sign.is_plural:
        strain = 0
    elif number.spelling == spellings.ARTICLE:
        strain = _as_an_article(signs, at)
    elif typed.card == JOKER:
        strain = _as_a_count_of_jokers(signs, at)
    else:
        strain = _as_a_count_of_naturals(number, signs[at + 1])
    return None if strain is None else _Count(at + 1, _times(number), strain)


def _as_an_article(signs: list[Sign], at: int) -> int | None:
    """`and a joker` has no ace, `♠K A joker` has one, and `A 7 of hearts` is in doubt."""
    article, following = signs[at : at + 2]
    small, opens = article.word.islower(), at == 0 or _reach(article.gap) > 0
    if following.is_spelled_out and following.suit is None:
        if not opens and _follows_a_rank(signs, at):
            return _SLIGHT * (not small)
        return -_SLIGHT if small or opens else 0
    if following.spelling.isdigit() and Mark.OF in following.gap_after:
        return -_SLIGHT * small
    return _COMMA if small and opens else None


def _as_a_count_of_jokers(signs: list[Sign], at: int) -> int | None:
    """`♠A 2 JK` and `Herz 4 5 6 Joker` are runs, but `Herz 7 2 Joker` is in doubt."""
    number, joker = signs[at : at + 2]
    if joker.spelling in spellings.TIMES or joker.stands_for or _times(number) > _MOST_JOKERS:
        return None
    if not _follows_a_rank(signs, at):
        return 0
    runs_on = _times(number) > _COPIES and _are_neighbours(signs[at - 1], number, within=2)
    if runs_on:
        return _reach(number.gap) or _SLIGHT  # after a comma it is in doubt
    return _SLIGHT * (not joker.is_spelled_out)


def _as_a_count_of_naturals(number: Sign, following: Sign) -> int | None:
    """`zwei Pik Dame` and `2 Pik Dame` are counts, but `2 7H` may have lost a suit."""
    if number.is_spelled_out:
        return 0
    if _times(number) > _COPIES or not following.is_spelled_out:
        return None
    return 0 if following.suit is None else _COMMA
