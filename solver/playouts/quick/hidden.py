"""Guesses the other hands. Dealt at random they would look hopeless, and one would dawdle."""

from solver.compiling.jit import compiled, zeros_below
from solver.playouts.quick.cards import WILD, less_card, put_under, roll, with_card
from solver.playouts.quick.clues import Known, fill, likely_card, meld_what_was_taken
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.discarding import UNLIKELY_THROW, least_useful, merit_of_throwing
from solver.playouts.quick.melding import opens, sort_hand
from solver.playouts.quick.rearranging import lays_everything, least_left
from solver.playouts.quick.shapes import wanted_by
from solver.playouts.quick.state import (
    EAGER,
    EXPERT,
    NO_CARD,
    PATIENT,
    RIVAL,
    Game,
    Kit,
    Seat,
    Terms,
)
from solver.search.sweep.pools import Pool, apart_from, held, put, size_of, without_jokers

_TRIES = 6  # then a hand is accepted, so that an odd view still gets an answer
_TRIES_FOR_A_HIDDEN_HAND = 16
_MENDINGS = 3
_A_DRAW = 12  # takes as long as so many steps of the sweep


@compiled
def guess_hand(game: Game, kit: Kit, seat: Seat, known: Known) -> None:
    """Adds cards from the stock to those that the seat is known to hold.

    A style that is not told is guessed with each try, so the styles that fit come up more often.
    A stranger may be after the win or after points, whatever the player's own aim.
    """
    holds, terms = held(seat.holds), kit.terms
    for tries_left in range((_TRIES_FOR_A_HIDDEN_HAND if terms.knocks else _TRIES) - 1, -1, -1):
        if not seat.is_told:
            seat.style, seat.greed = _guess_style(game, terms, seat, known), float(roll(game, 2))
        seat.sheds_heavy = seat.style != EXPERT and roll(game, 2) == 1
        # With no pile, the tile that was drawn last has had no chance to be laid.
        has_drawn = not terms.has_pile and (not _lays_at_once(terms, seat) or roll(game, 2) == 1)
        cards = max(known.cards - has_drawn, size_of(holds))
        if terms.knocks or not seat.opened:
            meld_what_was_taken(game, terms, seat, known)
        fill(game, terms, seat, known, cards)
        is_last = not tries_left or (seat.opened and not terms.knocks)
        if is_last:
            _mend(game, kit, seat, known, cards, holds)
        fits = _improve(game, kit, seat, known, holds, is_last)
        if is_last or (fits and _would_have_thrown(game, kit, seat, known)):
            break
        _give_back(game, seat, apart_from(seat.hand, holds))
    fill(game, terms, seat, known, known.cards)


@compiled
def _guess_style(game: Game, terms: Terms, seat: Seat, known: Known) -> int:
    """The shorter an opened hand is, the less it has been held back."""
    if terms.knocks or not seat.opened:
        return roll(game, RIVAL)
    if terms.has_pile:
        return EXPERT * roll(game, 2)
    return EAGER if roll(game, terms.hand_size) + 3 >= known.cards else PATIENT + roll(game, 2)


@compiled
def _lays_at_once(terms: Terms, seat: Seat) -> bool:
    """An expert who has opened is taken to lay all but jokers, where there is a pile."""
    if not terms.has_pile and not seat.opened:
        return seat.style != EXPERT
    return seat.style == EAGER or (seat.style == EXPERT and seat.opened and terms.has_pile)


@compiled
def _mend(game: Game, kit: Kit, seat: Seat, known: Known, cards: int, holds: Pool) -> None:
    """Replaces cards that the player would have laid."""
    for _ in range(_MENDINGS):
        laid = apart_from(_would_have_laid(game, kit, seat), holds)
        if not size_of(laid):
            return
        _give_back(game, seat, laid)
        fill(game, kit.terms, seat, known, cards)


@compiled
def _improve(game: Game, kit: Kit, seat: Seat, known: Known, holds: Pool, insists: bool) -> bool:
    """Draws and throws as often as the player has. False if they would have laid or knocked."""
    for turns_ago in range(known.draws - 1 if game.stock_size else -1, -1, -1):
        kit.work += _A_DRAW
        before, card = held(seat.hand), likely_card(game, kit.terms, seat, known, turns_ago)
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
    terms, table, hand, nothing = kit.terms, game.table, held(seat.hand), Pool(0, 0, 0, 0)
    if terms.knocks:
        shown = least_deadwood(terms, hand.once)
        knocks = shown.deadwood <= terms.knock_limit * (seat.style == EAGER)
        return Pool(hand.once & ~shown.loose, 0, 0, 0) if knocks else nothing
    if not _lays_at_once(terms, seat):
        return hand if _would_have_gone_out(game, kit, seat) else nothing
    hand = without_jokers(hand) if seat.style == EXPERT else hand
    if seat.opened and terms.rearranges:
        return apart_from(hand, least_left(kit, hand, table.cards))
    split = sort_hand(kit, hand, hand.jokers)
    melded = apart_from(hand, split.left)
    if seat.opened:
        fitting = hand.once & (table.fits | table.frees)
        return Pool(fitting | melded.once & -melded.once, 0, 0, hand.jokers)
    return melded if opens(terms, split) else nothing


@compiled
def _would_have_gone_out(game: Game, kit: Kit, seat: Seat) -> bool:
    terms, table, hand = kit.terms, game.table, held(seat.hand)
    uses_the_table = seat.opened or terms.play_on
    if terms.rearranges and uses_the_table:
        return lays_everything(kit, hand, table.cards)
    fits = (table.fits | table.frees) * uses_the_table
    return not sort_hand(kit, hand, hand.jokers).left.once & ~fits


@compiled
def _would_have_thrown(game: Game, kit: Kit, seat: Seat, known: Known) -> bool:
    if not seat.threw_last:
        return True
    card = zeros_below(seat.threw_last)
    terms, spare = kit.terms, _spare(kit, with_card(seat.hand, card))
    if not spare.once >> card & 1 or wanted_by(spare.once, terms.corner) & known.thrown_lately:
        return False
    best = least_useful(game, terms, seat, spare, 0)
    lost = merit_of_throwing(game, terms, seat, spare, best)
    return lost - merit_of_throwing(game, terms, seat, spare, card) < UNLIKELY_THROW


@compiled
def _spare(kit: Kit, hand: Pool) -> Pool:
    if kit.terms.knocks:
        return Pool(least_deadwood(kit.terms, hand.once).loose, 0, 0, 0)
    return held(sort_hand(kit, hand, hand.jokers).left)


@compiled
def _give_back(game: Game, seat: Seat, cards: Pool) -> None:
    put(seat.hand, apart_from(seat.hand, cards))
    while size_of(cards):
        card = zeros_below(cards.once) if cards.once else WILD
        put_under(game, card)
        cards = less_card(cards, card)
