"""Cards, and how they are written."""

from collections.abc import Iterable

SUITS = range(4)
SPADES = SUITS[0]
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
HIGH_ACE = 14  # a place in a run, not a rank
RANKS = range(ACE, KING + 1)

SUIT_LETTERS = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
_RANK_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Card(int):
    """A card. It is a small number, so that it hashes fast and can name a bit of a mask."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return Card(suit << 4 | (ACE if rank == HIGH_ACE else rank))

    @property
    def rank(self) -> int:
        return self & 15

    @property
    def suit(self) -> int:
        return self >> 4

    def __repr__(self) -> str:
        return "JK" if self == JOKER else rank_letter(self.rank) + SUIT_LETTERS[self.suit]


Cards = tuple[Card, ...]
JOKER = Card(4 << 4)
NATURALS = tuple(Card.of(rank, suit) for suit in SUITS for rank in RANKS)


def rank_letter(rank: int) -> str:
    return _RANK_LETTERS.get(rank, str(rank))


def place_value(place: int) -> int:
    """What a place in a run is worth."""
    return 11 if place == HIGH_ACE else min(place, 10)


def written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def naturals_mask(cards: Iterable[Card]) -> int:
    """One bit for each natural card present."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask & ~(1 << JOKER)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` in their order, less one copy for each card of `gone` that is among them."""
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)
