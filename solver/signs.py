"""Cuts typed text into signs: ranks, suits and whole cards, with how they were spaced."""

import re
import unicodedata
from dataclasses import dataclass

from solver import spellings
from solver.cards import ACE, SPADES, Card
from solver.errors import UnreadableError, quoted

_SPELLINGS = {
    *spellings.RANKS,
    *spellings.FOREIGN_RANKS,
    *spellings.SUIT_LETTERS,
    *spellings.SUIT_WORDS,
    *spellings.CARDS,
    *spellings.FILLERS,
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))
_WORD_OR_DASH = re.compile(
    rf"[{spellings.DASHES}]|[^\s{re.escape(spellings.DASHES + spellings.SEPARATORS)}]+"
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")


@dataclass(frozen=True)
class Sign:
    spelling: str
    word: str  # the whole word as it was typed, for messages
    starts_word: bool
    ends_word: bool
    after_dash: bool

    @property
    def alone(self) -> bool:
        return self.starts_word and self.ends_word

    @property
    def card(self) -> Card | None:
        if self.spelling == "as":
            return Card.of(ACE, SPADES)
        return spellings.CARDS.get(self.spelling)

    @property
    def suit(self) -> int | None:
        return spellings.SUIT_LETTERS.get(self.spelling, spellings.SUIT_WORDS.get(self.spelling))

    def rank_beside(self, suit: "Sign") -> int | None:
        """The rank that this sign means when it goes with that suit."""
        if self.spelling == "as":
            return ACE if suit.spelling in spellings.GERMAN_SUITS else None
        if self.spelling in spellings.FOREIGN_RANKS and suit.spelling in spellings.SUIT_WORDS:
            return spellings.FOREIGN_RANKS[self.spelling]
        return spellings.RANKS.get(self.spelling)


def cut_into_signs(text: str) -> list[Sign]:
    signs = []
    after_dash = False
    # Beside a German suit, As may be any ace and not the ace of spades. The reader decides.
    german = any(suit in text.casefold() for suit in spellings.GERMAN_SUITS)
    for word in _WORD_OR_DASH.findall(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))):
        if word in spellings.DASHES:
            after_dash = True
            continue
        parts = ["as"] if german and word.casefold() == "as" else _cut_word(word)
        for index, part in enumerate(parts):
            signs.append(Sign(part, word, index == 0, index == len(parts) - 1, after_dash))
            after_dash = False
    return signs


def _cut_word(word: str) -> list[str]:
    plain = word.casefold().replace("ё", "е")
    if spellings.KNIGHTS.intersection(plain):
        raise UnreadableError(f"{quoted(word)} shows a knight, which rummy does not use.")
    parts: list[str] = _SIGN.findall(plain)
    if "".join(parts) != plain:
        raise UnreadableError(
            f"{quoted(word)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit "
            "(S, H, D, C), or JK for a joker."
        )
    return [part for part in parts if part not in spellings.FILLERS]
