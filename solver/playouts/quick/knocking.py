"""The quick player's turn where melds stay in the hand."""

from solver.compiling.jit import compiled, zeros_below
from solver.playouts.quick.cards import draw, less_card, take_upcard, throw, upcard, with_card
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.discarding import least_useful
from solver.playouts.quick.endings import end_turn, knock
from solver.playouts.quick.state import NO_CARD, Game, Seat, Terms
from solver.search.sweep.pools import Pool, highest_card, put

_LATE = 8  # cards in the stock; then there is no time to wait for gin


@compiled
def play_hidden_turn(game: Game, terms: Terms, takes: bool) -> None:
    seat = game.seats[game.turn_of]
    card = upcard(game) if takes else draw(game)
    if takes:
        take_upcard(game)
    put(seat.hand, with_card(seat.hand, card))
    hand, barred = seat.hand.once, takes << card
    shown = least_deadwood(terms, hand)
    if terms.big_gin and not shown.loose:
        knock(game, terms, shown, True)
        return
    discard = _shedding_most(terms, hand, shown.loose, barred)
    after = least_deadwood(terms, hand & ~(1 << discard))
    knocks = after.deadwood <= _knocks_at(game, terms, seat)
    if not knocks:
        discard = least_useful(game, terms, seat, Pool(shown.loose, 0, 0, 0), barred)
    put(seat.hand, less_card(seat.hand, discard))
    throw(game, discard)
    if knocks:
        knock(game, terms, after, False)
    else:
        end_turn(game, terms, True, takes)


@compiled
def lowers_deadwood(game: Game, terms: Terms, seat: Seat, card: int) -> bool:
    """By making a meld, or by enough for a knock."""
    hand = seat.hand.once | 1 << card
    shown = least_deadwood(terms, hand)
    after = shown.deadwood - (terms.penalty[highest_card(shown.loose)] if shown.loose else 0)
    if shown.loose >> card & 1 and after > _knocks_at(game, terms, seat):
        return False
    return after < least_deadwood(terms, seat.hand.once).deadwood


@compiled
def _knocks_at(game: Game, terms: Terms, seat: Seat) -> int:
    return 0 if _LATE < game.stock_size <= seat.style.waits_for_gin else terms.knock_limit


@compiled
def _shedding_most(terms: Terms, hand: int, loose: int, barred: int) -> int:
    if loose & ~barred:
        return highest_card(loose & ~barred)
    best, least, cards = NO_CARD, 1 << 30, hand & ~barred
    while cards:
        card = zeros_below(cards)
        deadwood = least_deadwood(terms, hand & ~(1 << card)).deadwood
        best, least = (card, deadwood) if deadwood < least else (best, least)
        cards &= cards - 1
    return best
