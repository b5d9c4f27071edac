"""Guesses the other hands. Dealt at random they would look hopeless, and one would dawdle."""

from solver.compiling.jit import compiled, zeros_below
from solver.playouts.quick.cards import (
    WILD,
    draw_anywhere,
    less_card,
    put_under,
    with_card,
)
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.discarding import least_useful, merit_of_throwing
from solver.playouts.quick.melding import opens, sort_hand, wanted_by
from solver.playouts.quick.rearranging import least_left
from solver.playouts.quick.state import NO_CARD, Game, Kit, Seat
from solver.search.sweep.pools import Pool, apart_from, held, put, size_of

_TRIES, _TRIES_WITHOUT_A_TABLE = (
    5,
    25,
)  # then a hand is accepted, so that an odd view still gets an answer
_MENDINGS = 4
_UNLIKELY_THROW = 2.5  # outs


class Known:
    """What was seen of another player."""

    cards: int
    draws: int  # from the stock, with a discard after each
    last_thrown: int
    thrown_lately: int  # a bit for each


@compiled
def guess_hand(game: Game, kit: Kit, seat: Seat, known: Known) -> None:
    """Adds cards from the stock to those that the seat is known to hold."""
    holds = held(seat.hand)
    for tries_left in range((_TRIES_WITHOUT_A_TABLE if kit.terms.knocks else _TRIES) - 1, -1, -1):
        _fill(game, seat, known.cards)
        is_last = not tries_left or (seat.opened and not kit.terms.knocks)
        if is_last:
            _mend(game, kit, seat, known, holds)
        fits = _improve(game, kit, seat, known, holds, is_last)
        if is_last or (fits and _would_have_thrown(game, kit, seat, known)):
            return
        _give_back(game, seat, apart_from(seat.hand, holds))


@compiled
def _mend(game: Game, kit: Kit, seat: Seat, known: Known, holds: Pool) -> None:
    """Replaces cards that the player would have laid."""
    for _ in range(_MENDINGS):
        laid = apart_from(_would_have_laid(game, kit, seat), holds)
        if not size_of(laid):
            return
        _give_back(game, seat, laid)
        _fill(game, seat, known.cards)


@compiled
def _improve(game: Game, kit: Kit, seat: Seat, known: Known, holds: Pool, insists: bool) -> bool:
    """Draws and throws as often as the player has. False if they would have laid or knocked."""
    for _ in range(known.draws if game.stock_size else 0):
        kit.turns += 1
        before, card = held(seat.hand), draw_anywhere(game)
        put(seat.hand, with_card(before, card))
        thrown = least_useful(game, kit.terms, seat, _spare(kit, seat.hand), holds.once)
        put(seat.hand, less_card(seat.hand, card if thrown == NO_CARD else thrown))
        if insists and size_of(_would_have_laid(game, kit, seat)):
            put(seat.hand, before)
            thrown = card
        put_under(game, card if thrown == NO_CARD else thrown)
    return insists or not size_of(_would_have_laid(game, kit, seat))


@compiled
def _would_have_laid(game: Game, kit: Kit, seat: Seat) -> Pool:
    terms, hand, nothing = kit.terms, held(seat.hand), Pool(0, 0, 0, 0)
    if terms.knocks:
        shown = least_deadwood(terms, hand.once)
        return (
            Pool(hand.once & ~shown.loose, 0, 0, 0)
            if shown.deadwood <= terms.knock_limit
            else nothing
        )
    if seat.opened and terms.rearranges:
        return apart_from(hand, least_left(kit, hand, game.table.cards))
    split = sort_hand(kit, hand, hand.jokers)
    melded = apart_from(hand, split.left)
    if seat.opened:
        fitting = hand.once & (game.table.fits | game.table.frees)
        return Pool(fitting | melded.once & -melded.once, 0, 0, hand.jokers)
    waits = seat.style.holds_back and size_of(split.left) > 1
    return melded if opens(terms, split) and not waits else nothing


@compiled
def _would_have_thrown(game: Game, kit: Kit, seat: Seat, known: Known) -> bool:
    card = known.last_thrown
    if card in (NO_CARD, WILD):
        return True
    terms, spare = kit.terms, _spare(kit, with_card(seat.hand, card))
    if not spare.once >> card & 1 or wanted_by(spare.once, terms.corner) & known.thrown_lately:
        return False
    best = least_useful(game, terms, seat, spare, 0)
    lost = merit_of_throwing(game, terms, seat, spare, best)
    return lost - merit_of_throwing(game, terms, seat, spare, card) < _UNLIKELY_THROW


@compiled
def _spare(kit: Kit, hand: Pool) -> Pool:
    if kit.terms.knocks:
        return Pool(least_deadwood(kit.terms, hand.once).loose, 0, 0, 0)
    return held(sort_hand(kit, hand, hand.jokers).left)


@compiled
def _fill(game: Game, seat: Seat, cards: int) -> None:
    while size_of(seat.hand) < cards:
        put(seat.hand, with_card(seat.hand, draw_anywhere(game)))


@compiled
def _give_back(game: Game, seat: Seat, cards: Pool) -> None:
    put(seat.hand, apart_from(seat.hand, cards))
    while size_of(cards):
        card = zeros_below(cards.once) if cards.once else WILD
        put_under(game, card)
        cards = less_card(cards, card)
