"""Cuts typed text into signs: ranks, suits, counts and whole cards, with what stood between."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from solver.cards import JOKER, Card
from solver.errors import AmbiguousError, FaultError, UnreadableError
from solver.faults import Fault
from solver.notation import spellings
from solver.notation.spellings import Mark

Gap = tuple[Mark, ...]


def _any_of(choices: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))


# These may be run together. English plurals may not: `kingspades` has no `kings` in it.
_PARTS = {
    *spellings.RANKS,
    *(plural for plural in spellings.PLURAL_RANKS if not plural.endswith("s")),
    *spellings.FOREIGN_RANKS,
    *spellings.SUITS_BY_SPELLING,
    *spellings.CARDS,
    *spellings.TIMES,
    *spellings.JOINING_WORDS,
}
_WHOLE_WORDS = {
    *spellings.PLURAL_RANKS,
    *spellings.PLURAL_JOKERS,
    *spellings.COUNTS,
    *spellings.MULTIPLES,
    *spellings.VOIDS,
    *spellings.SMALL_WORDS,
}
_PART = re.compile(rf"{_any_of(spellings.PLURAL_JOKERS)}(?!.)|1(?=10)|{_any_of(_PARTS)}")
PIECE = re.compile(rf"\.\.+|[^\s{re.escape(''.join(spellings.PUNCTUATION))}]+|.", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_NO_RANK = re.compile(r"(?<!\d)(?:1[4-9]|[2-9]1|110)(?!\d)")


@dataclass(frozen=True)
class Sign:
    spelling: str
    word: str  # the whole word as it was typed, for messages
    starts_word: bool
    ends_word: bool
    gap: Gap  # before it
    gap_after: Gap = ()
    stands_for: Card | None = None

    @property
    def alone(self) -> bool:
        return self.starts_word and self.ends_word

    @property
    def is_spelled_out(self) -> bool:
        return len(self.spelling) > 2

    @property
    def is_plural(self) -> bool:
        return self.spelling in spellings.PLURAL_RANKS or self.spelling in spellings.PLURAL_JOKERS

    @property
    def card(self) -> Card | None:
        if self.spelling in spellings.PLURAL_JOKERS:
            return JOKER
        return spellings.CARDS.get(self.spelling)

    @property
    def suit(self) -> int | None:
        return spellings.SUITS_BY_SPELLING.get(self.spelling)

    @property
    def rank(self) -> int | None:
        """The rank that this sign can mean, given the right suit."""
        return (
            spellings.RANKS.get(self.spelling)
            or spellings.PLURAL_RANKS.get(self.spelling)
            or spellings.FOREIGN_RANKS.get(self.spelling)
            or spellings.GERMAN_RANKS.get(self.spelling)
        )

    def with_suit(self, suit: "Sign") -> Card | None:
        """The card that this sign names when it goes with that suit."""
        if self.rank is None or suit.suit is None:
            return None
        if self.spelling in spellings.FOREIGN_RANKS and suit.spelling in spellings.SUIT_LETTERS:
            return None
        if self.spelling in spellings.GERMAN_RANKS and suit.spelling not in spellings.GERMAN_SUITS:
            return None
        return Card.of(self.rank, suit.suit)


def joins(gap: Gap) -> bool:
    """Whether a range may span this gap. A dash that opens a line is a bullet."""
    return Mark.TO in gap or (Mark.DASH in gap and {*gap} <= {Mark.DASH, Mark.SPACE})


def cut_into_signs(text: str) -> list[Sign]:
    pieces = list(_pieces(text))
    signs = with_gaps(pieces)
    ends = (*signs[0].gap, *signs[-1].gap_after) if signs else pieces
    if Mark.TO in ends:
        raise UnreadableError(Fault.OPEN_RANGE, text=text)
    return list(_fold_stand_ins(signs))


def with_gaps(pieces: Iterable[Sign | Mark]) -> list[Sign]:
    """The signs, each with the marks before and after it."""
    signs: list[Sign] = []
    gaps: list[list[Mark]] = [[]]
    for piece in pieces:
        if isinstance(piece, Mark):
            gaps[-1].append(piece)
        else:
            signs.append(piece)
            gaps.append([])
    return [
        replace(sign, gap=tuple(gaps[at]), gap_after=tuple(gaps[at + 1]))
        for at, sign in enumerate(signs)
    ]


def _pieces(text: str) -> Iterator[Sign | Mark]:
    text = _tidied(text)
    # Beside a German suit, As may be any ace and not the ace of spades. The grammar decides.
    german = any(suit in text.casefold() for suit in spellings.GERMAN_SUITS)
    for word in PIECE.findall(text):
        if mark := spellings.PUNCTUATION.get(word[:2]):
            yield mark
        elif word.isspace():
            yield Mark.SPACE
        else:
            yield from _word_pieces(word, german)


def _tidied(text: str) -> str:
    text = "\n".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).splitlines())
    for idiom, rest in spellings.IDIOMS.items():
        text = re.sub(idiom, rest, text, flags=re.IGNORECASE)
    return re.sub(spellings.SHORT_PLURAL, _long_plural, text, flags=re.IGNORECASE)


def _long_plural(short: re.Match[str]) -> str:
    rank = spellings.RANKS.get(short[1].lower())
    return next((word for word, its in spellings.PLURAL_RANKS.items() if its == rank), short[0])


def _word_pieces(word: str, german: bool) -> Iterator[Sign | Mark]:
    plain = word.casefold().replace("ё", "е")
    whole = plain in _WHOLE_WORDS or (german and plain in spellings.GERMAN_RANKS)
    parts = [plain] if whole else _cut_word(word, plain)
    places = [at for at, part in enumerate(parts) if part not in spellings.SMALL_WORDS]
    for at, part in enumerate(parts):
        yield spellings.SMALL_WORDS.get(part) or Sign(
            part, word, starts_word=at == places[0], ends_word=at == places[-1], gap=()
        )


def _cut_word(word: str, plain: str) -> list[str]:
    if spellings.KNIGHTS.intersection(plain):
        raise UnreadableError(Fault.KNIGHT, word=word)
    parts: list[str] = _PART.findall(plain)
    if "".join(parts) != plain:
        raise UnreadableError(Fault.NOT_A_CARD, word=word)
    if number := _NO_RANK.search(plain):
        raise UnreadableError(Fault.NO_SUCH_RANK, word=word, rank=number[0])
    return parts


def check_labels(text: str) -> None:
    """`Hand: 7H Table: 4C 5C 6C` must not become one pile."""
    pieces = list(_pieces(text))
    places = [at for at, piece in enumerate(pieces) if isinstance(piece, Sign)]
    if places and Mark.PLACE in pieces[places[0] : places[-1]]:
        raise FaultError(Fault.LABEL_INSIDE, text=text)


def _fold_stand_ins(signs: list[Sign]) -> Iterator[Sign]:
    """`JK(7D)` and `JK=7D` become one sign."""
    at = 0
    while at < len(signs):
        sign = signs[at]
        role = _role(sign, signs[at + 1 : at + 4]) if sign.card == JOKER else []
        at += 1 + len(role)
        if role:
            sign = _joker_in_role(sign, role)
            signs[at : at + 1] = [replace(it, gap=sign.gap_after) for it in signs[at : at + 1]]
        elif Mark.STANDS_FOR in sign.gap_after:
            raise UnreadableError(Fault.NOT_A_JOKER, word=sign.word)
        yield sign


def _role(joker: Sign, after: list[Sign]) -> list[Sign]:
    """Of the signs after a joker, those that say which card it stands for."""
    if not after:
        return []
    marks = [mark for mark in after[0].gap if mark is not Mark.SPACE]
    if Mark.STANDS_FOR in marks:
        return after[:1] if after[0].card else after[:2]
    if marks == [Mark.OPEN] and Mark.CLOSE in after[0].gap_after:
        return after[:1]
    if marks == [Mark.OPEN] and after[1:] and Mark.CLOSE in after[1].gap_after:
        return [] if after[0].card or after[1].card else after[:2]
    if after[0].word == "as" and after[2:]:
        _check_as(joker, after)
    return []


def _check_as(joker: Sign, after: list[Sign]) -> None:
    """Among words or capitals, `as` is the English word as likely as the ace of spades."""
    like_a_word = joker.is_spelled_out or not after[2].word.islower()
    if like_a_word and all({*sign.gap} <= {Mark.SPACE} for sign in after):
        raise AmbiguousError(Fault.AS_OR_ACE)


def _joker_in_role(joker: Sign, role: list[Sign]) -> Sign:
    first, last = role[0], role[-1]
    card = first.card or first.with_suit(last) or last.with_suit(first)
    if card is None or card == JOKER or (len(role) == 1 and not first.card):
        raise UnreadableError(Fault.BAD_STAND_IN, word=first.word)
    gap_after = list(last.gap_after)
    if Mark.OPEN in first.gap and Mark.CLOSE in gap_after:
        gap_after[gap_after.index(Mark.CLOSE)] = Mark.SPACE
    return replace(joker, spelling="joker", stands_for=card, gap_after=tuple(gap_after))
