"""Which card a script throws, in the league and in guessing hands. Worth is counted in outs."""

from solver.compiling.jit import compiled, count_bits, zeros_below
from solver.playouts.quick.cards import WILD, copies, how_many, next_seat
from solver.playouts.quick.shapes import partners_of, wanted_by
from solver.playouts.quick.state import NO_CARD, Game, Seat, Terms
from solver.search.sweep.pools import ALL_CARDS, EACH_SUIT, Pool, together

_HIGH_CARDS = 0b11_1110_0000_0010 * EACH_SUIT  # from the nine up, and the ace
_A_HIGH_OUT = 0.35  # more than a low one, before the opening
UNLIKELY_THROW = 2.5  # so much worse than the best one
_A_LAY_OFF = 6.0
_NEAR_A_LAY_OFF = _NEAR_A_TAKEN_CARD = 1.0
_A_POINT, _A_POINT_OF_DEADWOOD = 0.02, 0.5


@compiled
def least_useful(game: Game, terms: Terms, seat: Seat, spare: Pool, barred: int) -> int:
    """One of the spare cards if it can be, and a joker last. `barred` cards may not go."""
    cards = spare.once & seat.hand.once & ~barred or seat.hand.once & ~barred
    best, most = WILD if seat.hand.jokers else NO_CARD, -1e9
    while cards:
        card = zeros_below(cards)
        merit = merit_of_throwing(game, terms, seat, spare, card)
        if merit > most:
            best, most = card, merit
        cards &= cards - 1
    return best


@compiled
def merit_of_throwing(game: Game, terms: Terms, seat: Seat, spare: Pool, card: int) -> float:
    """Its points, and the outs that the other spare cards keep, less what the table offers it."""
    if terms.knocks and seat.sheds_heavy:
        return UNLIKELY_THROW * terms.penalty[card]  # so that no lighter card is likely
    in_sight = together(together(game.thrown, game.table.cards), seat.hand)
    is_last_copy = copies(spare, card) <= 1
    wanted = wanted_by(spare.once & ~(is_last_copy << card), terms.corner)
    outs = float(_unseen(terms, in_sight, wanted))
    outs += terms.penalty[card] * (_A_POINT_OF_DEADWOOD if terms.knocks else _A_POINT)
    if not seat.opened:
        outs += _A_HIGH_OUT * _unseen(terms, in_sight, wanted & _HIGH_CARDS)
    if seat.is_careful:
        taken = next_seat(game).holds.once
        outs -= _NEAR_A_TAKEN_CARD * (partners_of(taken, terms.corner) >> card & 1)
    fits = game.table.fits | game.table.frees
    near = (fits << 1 | fits >> 1) & ALL_CARDS & ~game.table.cards.once
    return outs - _A_LAY_OFF * (fits >> card & 1) - _NEAR_A_LAY_OFF * (near >> card & is_last_copy)


@compiled
def _unseen(terms: Terms, in_sight: Pool, cards: int) -> int:
    return terms.packs * count_bits(cards) - how_many(in_sight, cards)
