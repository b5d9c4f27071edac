"""Which card the quick player throws. All worth is counted in outs."""

from solver.compiling.jit import compiled, count_bits, zeros_below
from solver.playouts.quick.cards import WILD, copies
from solver.playouts.quick.melding import wanted_by
from solver.playouts.quick.state import NO_CARD, Game, Seat, Terms
from solver.search.sweep.pools import ALL_CARDS, EACH_SUIT, Pool, size_of, together

_HIGH_CARDS = 0b11_1110_0000_0010 * EACH_SUIT  # from the nine up, and the ace
_A_HIGH_OUT = 0.35  # more than a low one, before the opening
_A_LAY_OFF = 6.0
_NEAR_A_LAY_OFF = 1.0


@compiled
def least_useful(game: Game, terms: Terms, seat: Seat, spare: Pool, barred: int) -> int:
    """One of the spare cards if it can be, and a joker last. `barred` cards may not go."""
    cards = spare.once & ~barred or seat.hand.once & ~barred
    best, most = WILD if seat.hand.jokers else NO_CARD, -1e9
    in_sight, a_point = _in_sight(game, seat), _a_point(game, seat)
    while cards:
        card = zeros_below(cards)
        merit = _merit(game, terms, seat, spare, card, in_sight) + a_point * terms.penalty[card]
        if merit > most:
            best, most = card, merit
        cards &= cards - 1
    return best


@compiled
def merit_of_throwing(game: Game, terms: Terms, seat: Seat, spare: Pool, card: int) -> float:
    merit = _merit(game, terms, seat, spare, card, _in_sight(game, seat))
    return merit + _a_point(game, seat) * terms.penalty[card]


@compiled
def is_threatened(game: Game, seat: Seat) -> bool:
    for step in range(1, game.players):
        other = game.seats[(game.turn_of + step) % game.players]
        if other.opened and size_of(other.hand) <= seat.style.threat:
            return True
    return False


@compiled
def _merit(game: Game, terms: Terms, seat: Seat, spare: Pool, card: int, in_sight: Pool) -> float:
    """The outs that the other spare cards keep, less what the table offers this one."""
    is_last_copy = copies(spare, card) <= 1
    wanted = wanted_by(spare.once & ~(is_last_copy << card), terms.corner)
    outs = float(_unseen(terms, in_sight, wanted))
    if not seat.opened:
        outs += _A_HIGH_OUT * _unseen(terms, in_sight, wanted & _HIGH_CARDS)
    fits = game.table.fits | game.table.frees
    near = (fits << 1 | fits >> 1) & ALL_CARDS & ~game.table.cards.once
    return outs - _A_LAY_OFF * (fits >> card & 1) - _NEAR_A_LAY_OFF * (near >> card & is_last_copy)


@compiled
def _a_point(game: Game, seat: Seat) -> float:
    return seat.style.a_point_under_threat if is_threatened(game, seat) else seat.style.a_point


@compiled
def _in_sight(game: Game, seat: Seat) -> Pool:
    return together(together(game.thrown, game.table.cards), seat.hand)


@compiled
def _unseen(terms: Terms, in_sight: Pool, cards: int) -> int:
    seen = count_bits(cards & in_sight.once) + count_bits(cards & in_sight.twice)
    return terms.packs * count_bits(cards) - seen - count_bits(cards & in_sight.thrice)
