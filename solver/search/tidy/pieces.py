"""Where a card can go: into a short meld, or into a tail on a meld that stays whole.

A longer tail would be a meld of its own, and a joker that no piece needs is added afterwards.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solver.cards import ACE, HIGH_ACE, JOKER, KING, SUITS, Card, Cards
from solver.rules.choices import JokerLimit
from solver.rules.melds import MAX_RUN, MAX_SET, MIN_MELD, Meld, as_it_lies
from solver.rules.ruleset import Rules
from solver.search.run_patterns import thrifty_tails
from solver.search.thrifty import thrifty_melds, with_runs_joined
from solver.search.tidy.tallies import GUARDS, JOKERS, ONE, present, suit_of, tally_of

BELOW, ABOVE, FOURTH = 1, 2, 4  # a meld's sides, each of which takes one tail
ALL_SIDES, SIDE_BITS = BELOW | ABOVE | FOURTH, 3


class Piece(NamedTuple):
    tally: int
    side: int  # for a tail, one bit among the sides of all the melds
    cards: Cards


class _Tails(NamedTuple):
    """For one side of a meld."""

    ends: int  # the cards that fit by themselves
    suits: set[int]
    by_card: dict[int, list[Piece]]


class Pieces(dict[int, list[Piece]]):
    """By the tally of one card and some jokers, the pieces that hold it and need no more jokers.

    Only those are listed that these `cards` could make.
    """

    def __init__(
        self, cards: Cards, melds: Sequence[Meld], rules: Rules, broken: Collection[int] = ()
    ) -> None:
        limit, top, jokers = rules.joker_limit, rules.top_place, cards.count(JOKER)
        self._absent = ~(present(tally_of(cards)) | JOKERS)
        self._suits, self._limit, self._top = rules.suits, limit, top
        self.corner = _corner(top)
        self.ends: list[int] = []  # for each meld, the cards that could be laid off on it
        self._tails: list[list[tuple[int, _Tails]]] = [[] for _ in SUITS]  # by their cards' suit
        for at, meld in enumerate(melds):
            self.ends.append(0)
            for side, tails in () if at in broken else _sides_of(meld, jokers, limit, top):
                self.ends[at] += tails.ends
                for suit in tails.suits:
                    self._tails[suit].append((side << SIDE_BITS * at, tails))

    def __missing__(self, wanted: int) -> list[Piece]:
        card, jokers, absent = wanted & ~JOKERS, wanted & JOKERS, self._absent
        tails = [
            Piece(tally, side, cards)
            for side, (_, _, by_card) in self._tails[suit_of(card)]
            if card in by_card
            for tally, _, cards in by_card[card]
            if not tally & absent and tally & JOKERS <= jokers
        ]
        melds = _melds_by_card(self._suits, jokers, self._limit, self._top)[card]
        self[wanted] = tails + [it for it in melds if not it[0] & absent]
        return self[wanted]


def fitting(pieces: list[Piece], loose: int, shut: int) -> list[Piece]:
    """Those that the loose cards can make."""
    guarded, found = loose | GUARDS, []
    for piece in pieces:  # faster than a comprehension, for so few
        if guarded - piece[0] & GUARDS == GUARDS and not piece[1] & shut:
            found.append(piece)
    return found


def assembled(
    whole: Sequence[Meld], pieces: Sequence[Piece], rules: Rules
) -> tuple[list[Meld], list[Meld]] | None:
    """The melds with their tails, and the new ones. None if two tails clash."""
    grown = list(whole)
    for _, side, cards in (it for it in pieces if it.side):
        at, place = divmod(side.bit_length() - 1, SIDE_BITS)
        old = grown[at].cards
        if not (meld := as_it_lies(cards + old if 1 << place == BELOW else old + cards, rules)):
            return None
        grown[at] = meld
    new = (as_it_lies(it.cards, rules) for it in pieces if not it.side)
    return grown, with_runs_joined(list(filter(None, new)), rules)


def _by_card(pieces: Iterable[Cards]) -> dict[int, list[Piece]]:
    by_card = defaultdict(list)
    for cards in pieces:
        piece = Piece(tally_of(cards), 0, cards)
        for card in set(cards) - {JOKER}:
            by_card[ONE[card]].append(piece)
    return by_card


@lru_cache(maxsize=64)
def _melds_by_card(
    suits: range, jokers: int, limit: JokerLimit, top: int
) -> dict[int, list[Piece]]:
    return _by_card(meld.cards for meld in thrifty_melds(suits, jokers, limit, top))


@lru_cache(maxsize=16)
def _corner(top: int) -> int:
    places = range(KING + 1, min(top + 1, KING + MIN_MELD))
    return tally_of(Card.of(place, suit) for place in places for suit in SUITS)


def _sides_of(meld: Meld, jokers: int, limit: JokerLimit, top: int) -> Iterator[tuple[int, _Tails]]:
    cards = meld.cards
    if meld.is_set and len(cards) < MAX_SET:
        yield FOURTH, _fourths(cards)
    if meld.is_run:
        suit, apart = meld.suit, limit.keeps_apart
        yield BELOW, _tails(suit, meld.low, -1, apart and cards[0] == JOKER, jokers, limit, top)
        high = meld.low + len(cards) - 1
        yield ABOVE, _tails(suit, high, 1, apart and cards[-1] == JOKER, jokers, limit, top)


@cache
def _fourths(cards: Cards) -> _Tails:
    fourths = [it for it in min(cards).of_its_rank() if it not in cards]
    return _tails_of(fourths, [(it,) for it in fourths])


@lru_cache(maxsize=8192)
def _tails(
    suit: int, end: int, step: int, bars_a_joker: bool, jokers: int, limit: JokerLimit, top: int
) -> _Tails:
    room = MAX_RUN if top > HIGH_ACE else top - end if step > 0 else end - ACE
    outwards = [Card.of(end + step * distance, suit) for distance in range(1, room + 1)]
    tails = (
        tuple(JOKER if mark == "J" else card for mark, card in zip(shape, outwards, strict=False))
        for shape in thrifty_tails(jokers, limit)
        if len(shape) <= room and not (bars_a_joker and shape[0] == "J")
    )
    return _tails_of(outwards[:1], (tail[::step] for tail in tails))


def _tails_of(ends: Sequence[Card], tails: Iterable[Cards]) -> _Tails:
    by_card = _by_card(tails)
    return _Tails(tally_of(ends), set(map(suit_of, by_card)), by_card)
