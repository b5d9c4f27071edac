"""Whole deals in compiled code, and what the net can learn from each of its moves in them."""

from typing import Annotated

from solver.compiling.jit import compiled, copy, count_bits, entry_point, zeros_below
from solver.learning.close_moves import Comparisons, compare_moves
from solver.learning.lessons import Lesson, note_the_outcome, note_the_sight
from solver.playouts.quick.cards import (
    WILD,
    copies,
    draw,
    less_card,
    put_under,
    roll,
    shuffle,
    throw,
    with_card,
)
from solver.playouts.quick.endings import result_for
from solver.playouts.quick.net import Forecast, note
from solver.playouts.quick.peeking import peek
from solver.playouts.quick.player import draw_and_choose, make_the_choice, takes_upcard
from solver.playouts.quick.scripts import is_pressed
from solver.playouts.quick.state import EXPERT, STOCK_RING, Game, Kit, Seat
from solver.search.sweep.pools import BITS, put

MOST_MOVES, MOST_DEALS = 4096, 64
_TRACE = 0.55  # the λ of TD(λ): how far a move is judged by what came later, and not by the net


class Move:
    lesson: Lesson
    seat: int
    chosen: Forecast
    forgone: Forecast  # how much better the move was that the net liked most


class Session:
    """Some deals under one set of rules."""

    deals: int
    tables: Annotated[list[Game], MOST_DEALS]  # with seats and a seed; afterwards with results
    count: int
    moves: Annotated[list[Move], MOST_MOVES]
    compares: bool
    comparisons: Comparisons
    game: Game


@compiled
def _deal(game: Game, kit: Kit) -> None:
    for card in range(BITS):
        for _ in range(copies(kit.terms.pack, card)):
            put_under(game, card)
    shuffle(game)
    for at in range(game.players):
        seat = game.seats[at]
        seat.opened = kit.terms.knocks
        for _ in range(kit.terms.hand_size):
            put(seat.hand, with_card(seat.hand, draw(game)))
    if kit.terms.has_pile:
        throw(game, draw(game))
        game.seats[0].threw = game.seats[0].threw_last = 0
    game.turn_of = roll(game, game.players)


@compiled
def _hand_over_jokers(game: Game, seat: Seat) -> None:
    """From the stock, in exchange for any cards of the hand."""
    for step in range(game.stock_size):
        at, cards = (game.stock_top + step) % STOCK_RING, seat.hand.once & ~seat.holds.once
        if game.stock[at] == WILD and seat.gets_jokers and cards:
            for _ in range(roll(game, count_bits(cards))):
                cards &= cards - 1
            game.stock[at], seat.gets_jokers = zeros_below(cards), seat.gets_jokers - 1
            put(seat.hand, with_card(less_card(seat.hand, game.stock[at]), WILD))
    seat.gets_jokers = 0
    shuffle(game)


@compiled
def _note_the_choice(session: Session, kit: Kit) -> None:
    game, choice = session.game, kit.choice
    is_the_learner = kit.noise > 0 and game.seats[game.turn_of].style == EXPERT
    if not is_the_learner or not choice.is_weighed or session.count == MOST_MOVES:
        return
    move = session.moves[session.count]
    session.count += 1
    top, own = choice.top_forecast, choice.forecast
    forgone = Forecast(top.wins - own.wins, top.ahead - own.ahead, top.behind - own.behind)
    note(move.forgone, forgone)
    peek(game, kit)
    note_the_sight(move.lesson, choice.sight)
    move.seat = game.turn_of
    copy(move.chosen, choice.forecast)


@compiled
def _look_back(session: Session, kit: Kit, first: int, seat: int) -> None:
    """A move that was only tried does not count against those before it."""
    later = result_for(session.game, seat)
    for at in range(session.count - 1, first - 1, -1):
        move = session.moves[at]
        if move.seat == seat:
            note_the_outcome(move.lesson, kit.mind, later)
            forgone, chosen = move.forgone, move.chosen
            later = Forecast(
                chosen.wins + forgone.wins + _TRACE * (later.wins - chosen.wins),
                chosen.ahead + forgone.ahead + _TRACE * (later.ahead - chosen.ahead),
                chosen.behind + forgone.behind + _TRACE * (later.behind - chosen.behind),
            )


@entry_point
def play_deals(session: Session, kit: Kit) -> None:
    game, session.count, session.comparisons.count = session.game, 0, 0
    for number in range(session.deals):
        copy(game, session.tables[number])
        _deal(game, kit)
        first, own = session.count, game.seats[0]
        while not game.is_over:
            if own.gets_jokers and game.turn_of == 0 and is_pressed(game, own):
                _hand_over_jokers(game, own)
                session.count = first  # its earlier moves did not earn them
            if session.compares and game.turn_of == 0:
                compare_moves(session.comparisons, game, kit)
            takes = takes_upcard(game, kit)
            _note_the_choice(session, kit)
            if not takes:
                draw_and_choose(game, kit)
                _note_the_choice(session, kit)
            make_the_choice(game, kit, takes)
        if own.gets_jokers or session.count == MOST_MOVES:  # no race came, or no room was left
            session.count = first
        for seat in range(game.players):
            _look_back(session, kit, first, seat)
        copy(session.tables[number], game)
