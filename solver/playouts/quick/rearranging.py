"""Laying cards where the table may be rearranged: the sweep, with little effort."""

from solver.compiling.jit import compiled, copy, zeros_below
from solver.playouts.quick.cards import just, less_card, penalty
from solver.playouts.quick.laying_off import survey
from solver.playouts.quick.melding import lay_out
from solver.playouts.quick.state import Kit, Way
from solver.search.sweep.pools import (
    Pool,
    apart_from,
    held,
    less,
    put,
    size_of,
    together,
    without_jokers,
)
from solver.search.sweep.ranks import Task, lay_most, leaving

_EFFORT = 6000  # steps; going out with fifty tiles seldom takes more
_A_CARD = 64  # in penalty points


@compiled
def rearrange(way: Way, kit: Kit) -> None:
    left = least_left(kit, way.hand, way.table.cards)
    if not size_of(left) and kit.terms.spares_a_discard:
        left = _all_but_one(kit, way.hand, way.table.cards)
    put(way.table.cards, together(way.table.cards, apart_from(way.hand, left)))
    put(way.hand, left)


@compiled
def rearrange_unguarded(way: Way, kit: Kit) -> None:
    """Melds the hand with the melds that have no joker. Spare jokers stay in the hand."""
    table, hand, loose = way.table, held(way.hand), Pool(0, 0, 0, 0)
    for at in range(table.count):
        loose = together(loose, Pool(table.melds[at].cards * (not table.melds[at].wild), 0, 0, 0))
    left = _left_by_the_sweep(kit, hand, loose)
    if kit.terms.spares_a_discard and not size_of(left):
        hand = apart_from(hand, _all_but_one(kit, hand, loose))
        left = _left_by_the_sweep(kit, hand, loose)
    if size_of(left) == size_of(hand) - hand.jokers:
        return
    guarded = 0
    for at in range(table.count):
        if table.melds[at].wild:
            copy(table.melds[guarded], table.melds[at])
            guarded += 1
    table.count = guarded + kit.sweep.count
    for at in range(kit.sweep.count):
        lay_out(kit.terms, table.melds[guarded + at], kit.sweep.melds[at])
    laid = less(apart_from(hand, left), 0, kit.sweep.spare_jokers)
    put(table.cards, together(table.cards, laid))
    put(way.hand, apart_from(way.hand, laid))
    survey(table, kit.terms)


@compiled
def least_left(kit: Kit, hand: Pool, table: Pool) -> Pool:
    """Spare jokers are taken to fit somewhere."""
    left = _left_by_the_sweep(kit, hand, table)
    if not kit.sweep.is_settled and lays_everything(kit, hand, table):
        return Pool(0, 0, 0, 0)
    is_bare = not table.once and size_of(left) == size_of(hand) - hand.jokers
    return together(left, Pool(0, 0, 0, hand.jokers * is_bare))


@compiled
def _left_by_the_sweep(kit: Kit, hand: Pool, table: Pool) -> Pool:
    naturals, sweep = without_jokers(hand), kit.sweep
    all_of_it = _A_CARD * size_of(naturals) + penalty(kit.terms, naturals)
    if not lay_most(sweep, kit.book, hand, table, Task(_A_CARD, 1, all_of_it, 0, _EFFORT)):
        return naturals
    left = without_jokers(together(hand, table))
    for at in range(sweep.count):
        left = less(left, sweep.melds[at].cards, 0)
    return left


@compiled
def lays_everything(kit: Kit, hand: Pool, table: Pool) -> bool:
    """Far quicker than `least_left`, and surer."""
    return lay_most(kit.sweep, kit.book, hand, table, leaving(0, _EFFORT))


@compiled
def _all_but_one(kit: Kit, hand: Pool, table: Pool) -> Pool:
    """The card to go out with; failing that, the whole hand stays."""
    cards = hand.once | (hand.jokers > 0)  # the joker's bit is the lowest
    while cards:
        card = zeros_below(cards)
        if lays_everything(kit, less_card(hand, card), table):
            return just(card)
        cards &= cards - 1
    return held(hand)
