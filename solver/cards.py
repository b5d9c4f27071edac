"""Cards, and how they are written. A tile is a card whose suit is a colour."""

from collections.abc import Iterable

SUITS, COLOURS = range(4), range(4, 8)
SPADES = SUITS[0]
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
HIGH_ACE = 14  # a place in a run, not a rank; a run that wraps has places beyond it
RANKS = range(ACE, KING + 1)

SUIT_LETTERS = "SHDCKROB"
SUIT_SYMBOLS = "♠♥♦♣■●▲✚"  # a tile's shape tells its colour to those who cannot see it
_RANK_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Card(int):
    """A card. It is a small number, so that it hashes fast and can name a bit of a mask."""

    __slots__ = ()

    @staticmethod
    def of(place: int, suit: int) -> "Card":
        return Card(suit << 4 | (place - 1) % KING + 1)

    @property
    def rank(self) -> int:
        return self & 15

    @property
    def suit(self) -> int:
        return self >> 4

    @property
    def is_tile(self) -> bool:
        return self >> 4 in COLOURS

    @property
    def index(self) -> str:
        """The rank, as a natural card shows it."""
        return str(self.rank) if self.is_tile else _RANK_LETTERS.get(self.rank, str(self.rank))

    def of_its_rank(self) -> "Cards":
        return tuple(Card.of(self.rank, suit) for suit in (COLOURS if self.is_tile else SUITS))

    def __repr__(self) -> str:
        if self == JOKER:
            return "JK"
        letter = SUIT_LETTERS[self.suit]
        return letter + self.index if self.is_tile else self.index + letter


Cards = tuple[Card, ...]
JOKER = Card(8 << 4)
NATURALS = tuple(Card.of(rank, suit) for suit in SUITS for rank in RANKS)
TILES = tuple(Card.of(rank, colour) for colour in COLOURS for rank in RANKS)
_BITS = {card: 1 << card for card in (*NATURALS, *TILES)} | {JOKER: 0}
_OF_A_BYTE = [Card(byte) for byte in range(JOKER + 1)]
_AS_A_BYTE = [bytes([byte]) for byte in _OF_A_BYTE]
BY_CODE = {str(card): card for card in (*NATURALS, *TILES, JOKER)}
_CODES = {card: code for code, card in BY_CODE.items()}


def written(cards: Iterable[Card]) -> str:
    return " ".join(names(cards))


def names(cards: Iterable[Card]) -> list[str]:
    return [_CODES[card] for card in cards]


def naturals_mask(cards: Iterable[Card]) -> int:
    """One bit for each natural card present."""
    mask = 0
    for card in cards:
        mask |= _BITS[card]
    return mask


def decoded(codes: bytes) -> Cards:
    """Each byte is a card's number."""
    return tuple([_OF_A_BYTE[byte] for byte in codes])


def without(cards: Iterable[int], gone: Iterable[int]) -> Cards:
    """`cards` in their order, less one copy for each card of `gone` that is among them."""
    rest = bytes(cards)  # far quicker to search than a list
    for card in gone:
        rest = rest.replace(_AS_A_BYTE[card], b"", 1)
    return decoded(rest)
