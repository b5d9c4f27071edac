"""The two plain styles. An eager player lays or knocks at once, and a patient one holds back."""

from solver.compiling.jit import compiled
from solver.playouts.quick.cards import WILD, copies
from solver.playouts.quick.deadwood import least_deadwood, shedding_most
from solver.playouts.quick.discarding import least_useful
from solver.playouts.quick.judging import settle
from solver.playouts.quick.state import (
    ALL,
    ALL_BUT_JOKERS,
    NO_CARD,
    NOTHING,
    PATIENT,
    Game,
    Kit,
    Seat,
    Terms,
)
from solver.playouts.styles import LAST_DRAWS
from solver.search.sweep.pools import Pool, held, put, size_of


@compiled
def follow_script(game: Game, kit: Kit, seat: Seat, barred: int) -> None:
    """Chooses among `kit.ways`, unless its way cannot be played."""
    ways, terms, way = kit.ways, kit.terms, NOTHING
    if ways[ALL].is_possible and not waits(game, terms, seat):
        keeps = seat.keeps_jokers and not is_pressed(game, seat)
        way = ALL_BUT_JOKERS if keeps and ways[ALL_BUT_JOKERS].is_possible else ALL
    if not ways[way].is_possible:
        return
    discard, hand = NO_CARD, held(seat.hand)
    if terms.discards:
        put(seat.hand, ways[way].hand)
        discard = least_useful(game, terms, seat, held(kit.look.left), barred)
        put(seat.hand, hand)
    if not terms.discards or (discard != NO_CARD and not barred >> discard & 1):
        settle(kit, way, discard, False)


@compiled
def knock_or_throw(game: Game, kit: Kit, seat: Seat, hand: int, barred: int) -> None:
    terms = kit.terms
    loose = least_deadwood(terms, hand).loose
    discard = shedding_most(terms, hand, barred)
    knocks = least_deadwood(terms, hand & ~(1 << discard)).deadwood <= knocks_at(game, terms, seat)
    if not knocks and loose & ~barred:
        discard = least_useful(game, terms, seat, Pool(loose, 0, 0, 0), barred)
    settle(kit, NOTHING, discard, knocks)


@compiled
def lowers_deadwood(game: Game, terms: Terms, seat: Seat, card: int) -> bool:
    """By making a meld, or by enough for a knock."""
    hand = seat.hand.once | 1 << card
    after = least_deadwood(terms, hand & ~(1 << shedding_most(terms, hand, 1 << card)))
    if after.loose >> card & 1 and after.deadwood > knocks_at(game, terms, seat):
        return False
    return after.deadwood < least_deadwood(terms, seat.hand.once).deadwood


@compiled
def has_a_use_for(kit: Kit, seat: Seat, card: int) -> bool:
    """After a look at the hand with that card."""
    if seat.is_careful and not (seat.opened or kit.look.opens):
        return False
    return card == WILD or not copies(kit.look.left, card)


@compiled
def waits(game: Game, terms: Terms, seat: Seat) -> bool:
    """With no pile, nobody can go out by the table before opening, so that is not put off."""
    may_wait = seat.style == PATIENT and (terms.has_pile or seat.opened)
    return may_wait and not is_pressed(game, seat)


@compiled
def knocks_at(game: Game, terms: Terms, seat: Seat) -> int:
    return 0 if seat.style == PATIENT and game.stock_size > 2 * LAST_DRAWS else terms.knock_limit


@compiled
def is_pressed(game: Game, seat: Seat) -> bool:
    for step in range(1, game.players):
        other = game.seats[(game.turn_of + step) % game.players]
        if other.opened and size_of(other.hand) <= seat.threat:
            return True
    return game.stock_size <= LAST_DRAWS
