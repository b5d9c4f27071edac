"""Deals cards to a guessed hand, so that they fit what its owner took, passed over and threw.

The shares were fitted to the hands of simulated deals. The benchmark `guesses` checks them.
"""

from typing import Annotated

from solver.compiling.jit import compiled, count_bits
from solver.playouts.quick.cards import WILD, draw_anywhere, put_under, roll, with_card
from solver.playouts.quick.shapes import partners_of, wanted_by
from solver.playouts.quick.state import EXPERT, Game, Seat, Terms
from solver.search.sweep.pools import in_runs, in_sets, put, size_of

TURNS_BACK = 8  # older turns say little about the hand
_LOOKS = 12  # draws, as the cards that fit may all be gone
_LOOKS_FOR_PARTNERS = 60  # the same, for each pack
_EXPERTS_TAKES, _SCRIPTS_TAKES = 4, 8  # one in so many makes no meld
_TAKES_WITH_A_JOKER = 2  # one in so many may have a joker for a partner
_JOKER_AFTER_A_PASS = 0.83  # as likely as before, since a joker makes more upcards worth taking
_PARTNER_AFTER_A_THROW = 0.65  # the same, for a card that would have made a pair with the discard
_SIDES = 1000


class Since:
    """What a player did from one turn on, with a bit for each card."""

    passed: int
    threw: int


class Known:
    """What was seen of another player."""

    cards: int
    hidden: int  # of those
    draws: int  # that have improved the hand, with a discard after each
    thrown_lately: int  # a bit for each
    since: Annotated[list[Since], TURNS_BACK]  # the last turn, the last two, and so on


@compiled
def fill(game: Game, terms: Terms, seat: Seat, known: Known, cards: int) -> None:
    """With cards that were there before the first draw."""
    while size_of(seat.hand) < cards:
        put(seat.hand, with_card(seat.hand, likely_card(game, terms, seat, known, known.draws)))


@compiled
def likely_card(game: Game, terms: Terms, seat: Seat, known: Known, turns_ago: int) -> int:
    """From the stock: one that the player may have held since then."""
    for _ in range(_LOOKS):
        card = draw_anywhere(game)
        if _may_have_held(game, terms, seat, known.since[min(turns_ago, TURNS_BACK - 1)], card):
            return card
        put_under(game, card)
    return draw_anywhere(game)


@compiled
def meld_what_was_taken(game: Game, terms: Terms, seat: Seat, known: Known) -> None:
    """A card is seldom taken unless it makes a meld, so its two partners are dealt first."""
    taken, corner = seat.holds.once, terms.corner
    since = known.since[min(known.draws // 2, TURNS_BACK - 1)]
    while taken and game.stock_size:
        card = taken & -taken
        taken ^= card
        if not roll(game, _EXPERTS_TAKES if seat.style == EXPERT else _SCRIPTS_TAKES):
            continue
        partners, jokers = partners_of(card, corner), seat.hand.jokers
        joker = (terms.pack.jokers > 0 and not roll(game, _TAKES_WITH_A_JOKER)) << WILD
        for _ in range(_LOOKS_FOR_PARTNERS * terms.packs):
            hand = seat.hand.once
            is_melded = card & (in_runs(hand, corner) | in_sets(hand)) or seat.hand.jokers > jokers
            if is_melded or size_of(seat.hand) >= known.cards:
                break
            thirds, drawn = wanted_by(hand & partners | card, corner), draw_anywhere(game)
            helps = (thirds | joker if thirds else partners) >> drawn & 1
            if helps and _may_have_held(game, terms, seat, since, drawn):
                put(seat.hand, with_card(seat.hand, drawn))
            else:
                put_under(game, drawn)


@compiled
def _may_have_held(game: Game, terms: Terms, seat: Seat, since: Since, card: int) -> bool:
    """Not if it makes a meld with a card that the player let go; else as chance has it."""
    hand, corner = seat.hand.once, terms.corner
    if card == WILD:
        odds = _JOKER_AFTER_A_PASS ** count_bits(since.passed)
    elif (
        wanted_by(hand | 1 << card, corner)
        & ~wanted_by(hand, corner)
        & (since.passed | since.threw)
    ):
        return False
    else:
        odds = _PARTNER_AFTER_A_THROW ** count_bits(partners_of(1 << card, corner) & since.threw)
    return odds == 1 or roll(game, _SIDES) < _SIDES * odds
