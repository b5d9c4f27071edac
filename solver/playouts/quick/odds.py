"""How likely the next player is to hold each card, by what they took, threw and passed over.

Cards near one that they took are likelier, and cards near one that they let go are less so. The
factors were fitted to the hands of simulated deals, and differed little between games and styles.
"""

from typing import NamedTuple

from solver.compiling.jit import compiled, zeros_below
from solver.playouts.quick.cards import copies
from solver.playouts.quick.shapes import beside, of_their_ranks, partners_of, wanted_by
from solver.playouts.quick.state import Kit, Seat
from solver.search.sweep.pools import BITS, size_of

# For the card's twin, for its neighbours and its rank, and for the cards two steps away
_AFTER_A_TAKE = 0.25, 2.0, 1.6
_AFTER_A_THROW = 1.3, 0.5, 0.67
_AFTER_A_PASS = 1.2, 0.72, 0.82


class Pairs(NamedTuple):
    """How many pairs the next player is expected to hold that make a meld with a card."""

    in_all: float
    waiting: float  # those for which they have let no third card go
    melded: float  # those with a third card already, so that the meld would grow


@compiled
def reckon_the_odds(kit: Kit, seat: Seat) -> None:
    """Into `kit.odds`: the copies of each card that this seat is expected to hold."""
    odds, total = kit.odds, 1e-9
    for card in range(BITS):
        odds[card] = copies(kit.unseen, card)
    _tilt(kit, seat.holds.once, _AFTER_A_TAKE)
    _tilt(kit, seat.threw, _AFTER_A_THROW)
    _tilt(kit, _telling_passes(kit, seat) & ~seat.threw, _AFTER_A_PASS)
    for card in range(BITS):
        total += odds[card]
    share = (size_of(seat.hand) - size_of(seat.holds)) / total
    for card in range(BITS):
        odds[card] = share * odds[card] + copies(seat.holds, card)


@compiled
def likely_held(kit: Kit, cards: int) -> float:
    """How many of these cards the next player is expected to hold."""
    total = 0.0
    while cards:
        total += kit.odds[zeros_below(cards)]
        cards &= cards - 1
    return total


@compiled
def likely_pairs(kit: Kit, seat: Seat, card: int, partners: int) -> Pairs:
    """Among these partners of the card. Both are given as bits."""
    in_all = waiting = melded = 0.0
    corner, let_go = kit.terms.corner, seat.threw | _telling_passes(kit, seat)
    while partners:
        one = partners & -partners
        partners ^= one
        others = wanted_by(card | one, corner) & partners
        while others:
            other = others & -others
            others ^= other
            thirds = wanted_by(one | other, corner)
            both = kit.odds[zeros_below(one)] * kit.odds[zeros_below(other)]
            in_all += both
            waiting += both * (not thirds & let_go)
            melded += both * likely_held(kit, thirds & ~card)
    return Pairs(in_all, waiting, melded)


@compiled
def _telling_passes(kit: Kit, seat: Seat) -> int:
    """A pass is a clue only where anyone may take a card and keep it."""
    return seat.passed * (kit.terms.takes_unopened and not kit.terms.lays_taken)


@compiled
def _tilt(kit: Kit, cards: int, factors: tuple[float, float, float]) -> None:
    (twin, close, further), corner = factors, kit.terms.corner
    while cards:
        card = cards & -cards
        cards ^= card
        kit.odds[zeros_below(card)] *= twin
        partners, closest = partners_of(card, corner), beside(card, corner) | of_their_ranks(card)
        while partners:
            kit.odds[zeros_below(partners)] *= close if partners & -partners & closest else further
            partners &= partners - 1
