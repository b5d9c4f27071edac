"""The net's inputs about what the next player may want: the discard, and later cards."""

import math

from solver.cards import ACE
from solver.compiling.jit import compiled, count_bits, zeros_below
from solver.playouts.quick import inputs as the
from solver.playouts.quick.cards import WILD, how_many, next_seat
from solver.playouts.quick.nearness import Nearness
from solver.playouts.quick.net import Sight, see, see_count
from solver.playouts.quick.odds import likely_held, likely_pairs
from solver.playouts.quick.shapes import beside, melds_with, of_their_ranks, partners_of, wanted_by
from solver.playouts.quick.state import Game, Kit, Seat
from solver.search.sweep.pools import ranks_of


@compiled
def see_the_discard(sight: Sight, game: Game, kit: Kit, discard: int, fits: int) -> None:
    """How likely the next player is to want it, by what they took and threw."""
    see(sight, the.THROWS_A_JOKER, 1.0 * (discard == WILD))
    if discard == WILD:
        return
    following = next_seat(game)
    card, corner, holds = 1 << discard, kit.terms.corner, following.holds.once
    see(sight, the.THROWN_POINTS, kit.terms.penalty[discard] / 10)
    see(sight, the.THROWN_FITS, 1.0 * (fits & card != 0))
    see(sight, the.THROWN_IS_LIVE, melds_with(card, kit.unseen.once | holds, corner) / 4)
    see(sight, the.THROWN_MELDS_WITH_HELD, 1.0 * (wanted_by(holds, corner) & card != 0))
    see(sight, the.THROWN_NEAR_HELD, 1.0 * (partners_of(holds, corner) & card != 0))
    see(sight, the.THREW_ITS_RANK, 1.0 * (following.threw & of_their_ranks(card) & ~card != 0))
    see(sight, the.THREW_ITS_NEIGHBOUR, 1.0 * count_bits(following.threw & beside(card, corner)))
    see(sight, the.THREW_ITS_TWIN, 1.0 * (following.threw & card != 0))
    _see_the_pile(sight, game.thrown.once, card, corner)
    _see_the_odds(sight, kit, following, card)


@compiled
def _see_the_pile(sight: Sight, pile: int, card: int, corner: int) -> None:
    """Its cards were thrown or passed over, so their like is seldom wanted."""
    see(sight, the.PILE_HAS_ITS_RANK, count_bits(pile & of_their_ranks(card) & ~card) / 2)
    see(sight, the.PILE_HAS_ITS_NEIGHBOURS, 1.0 * count_bits(pile & beside(card, corner)))
    see(sight, the.PILE_HAS_ITS_TWIN, 1.0 * (pile & card != 0))


@compiled
def _see_the_odds(sight: Sight, kit: Kit, following: Seat, card: int) -> None:
    """Of the cards and pairs in their hand that go with this card, which is given as its bit."""
    corner, ring, nearer = kit.terms.corner, card, card
    partners, alike = partners_of(card, corner), of_their_ranks(card) & ~card
    see(sight, the.HOLDS_ITS_TWIN, 2 * likely_held(kit, card))
    see(sight, the.HOLDS_ITS_RANK, 2 * likely_held(kit, alike))
    for place in range(the.HOLDS_IN_ITS_SUIT[0], the.HOLDS_IN_ITS_SUIT[1] + 1):
        ring = beside(ring, corner) & ~nearer
        nearer |= ring
        see(sight, place, 2 * likely_held(kit, ring))
    for at, cards in enumerate((alike, partners & ~alike)):
        pairs = likely_pairs(kit, following, card, cards)
        see(sight, the.PAIRS[0] + at, 2 * math.sqrt(pairs.in_all))
        see(sight, the.WAITING_PAIRS[0] + at, 2 * math.sqrt(pairs.waiting))
        see(sight, the.MELDED_PAIRS[0] + at, 2 * math.sqrt(pairs.melded))
    see_count(sight, the.THROWN_RANK, zeros_below(ranks_of(card)) - ACE)
    see(sight, the.THROWN_NEAR_THEIR_LAST, 1.0 * (following.threw_last & partners != 0))


@compiled
def see_the_later_risks(sight: Sight, kit: Kit, near: Nearness) -> None:
    """That they hold or will keep the hand's outs, and that they want its later discards."""
    corner, wanted, total = kit.terms.corner, 0.0, 0.0
    outs, idle, safest = near.completing & kit.unseen.once, near.idle, math.inf
    while outs:
        card = outs & -outs
        wanted += how_many(kit.unseen, card) * likely_held(kit, partners_of(card, corner))
        outs ^= card
    while idle:
        risk = likely_held(kit, partners_of(idle & -idle, corner))
        safest, total = min(safest, risk), total + risk
        idle &= idle - 1
    see(sight, the.HOLDS_COMPLETING, likely_held(kit, near.completing) / 2)
    see(sight, the.HOLDS_HELPING, likely_held(kit, near.helping & ~near.completing) / 4)
    see(sight, the.WANTS_COMPLETING, wanted / 12)
    see(sight, the.SAFEST_IDLE, min(safest, total) / 2)
    see(sight, the.RISK_OF_IDLE, total / 6)
