"""A turn, by the net or by a script: the draw, the choice, and the move."""

from solver.compiling.jit import compiled, copy, zeros_below
from solver.playouts.quick.cards import (
    WILD,
    copies,
    draw,
    just,
    less_card,
    skip_a_draw,
    take_upcard,
    throw,
    upcard,
    with_card,
)
from solver.playouts.quick.deadwood import least_deadwood, shedding_most
from solver.playouts.quick.endings import end_turn, knock, result_for
from solver.playouts.quick.judging import (
    SURE,
    as_it_is,
    begin_choosing,
    hidden_hand,
    less_a_card,
    settle,
    weigh,
    weigh_deadwood,
    weigh_layings,
)
from solver.playouts.quick.net import Forecast
from solver.playouts.quick.peeking import peek
from solver.playouts.quick.scripts import (
    follow_script,
    has_a_use_for,
    knock_or_throw,
    lowers_deadwood,
)
from solver.playouts.quick.state import ALL, EXPERT, NO_CARD, NOTHING, STOCK, Game, Kit, Seat
from solver.playouts.quick.ways import look_at, look_before_the_draw
from solver.search.sweep.pools import Pool, apart_from, held, in_pairs, put, size_of


@compiled
def play_turns(game: Game, kit: Kit, only_draws: bool, turns: int) -> Forecast:
    """The last of the turns is the first seat's, and its forecast ends the playout."""
    for turns_left in range(turns + only_draws - 1, -1, -1):
        if game.is_over:
            break
        takes = not only_draws and takes_upcard(game, kit)
        if not takes:
            draw_and_choose(game, kit)
        if not turns_left:
            peek(game, kit)
        make_the_choice(game, kit, takes)
        only_draws = False
    last = kit.choice.forecast
    return result_for(game, 0) if game.is_over else Forecast(last.wins, last.ahead, last.behind)


@compiled
def takes_upcard(game: Game, kit: Kit) -> bool:
    """If it does, `kit.choice` holds the rest of the turn."""
    seat, terms, choice = game.seats[game.turn_of], kit.terms, kit.choice
    choice.is_weighed = False
    if not game.pile_size or not (seat.opened or terms.takes_unopened):
        return False
    card, hand = upcard(game), held(seat.hand)
    if not _is_worth_a_look(game, kit, seat, card):
        return False
    begin_choosing(game, kit)
    if seat.style >= EXPERT and terms.knocks:
        weigh(game, kit, STOCK, hidden_hand(terms, hand.once, NO_CARD, True, False), game.table)
    _choose(game, kit, with_card(hand, card), card)
    if choice.merit == -SURE or terms.knocks:
        return choice.merit > -SURE and choice.way != STOCK
    if size_of(kit.ways[choice.way].hand) <= terms.discards:
        return True
    is_useful, left = has_a_use_for(kit, seat, card), size_of(kit.look.left)
    if seat.style < EXPERT and not (is_useful and choice.way == NOTHING):
        return is_useful
    without_it = less_a_card(kit.look, with_card(hand, card), seat.opened, card, True)
    if is_useful or not copies(kit.look.loose, card):
        copy(kit.chosen_way, kit.ways[choice.way])
        look_before_the_draw(kit, game.table, hand, seat.opened)
        copy(kit.ways[choice.way], kit.chosen_way)
        without_it = as_it_is(kit.look, hand, seat.opened, NO_CARD, True)
    if seat.style < EXPERT:
        return left <= without_it.left
    weigh(game, kit, STOCK, without_it, game.table)
    return choice.way != STOCK


@compiled
def draw_and_choose(game: Game, kit: Kit) -> None:
    """With no pile, the draw comes after the choice."""
    seat = game.seats[game.turn_of]
    if game.pile_size:
        seat.passed |= just(upcard(game)).once
    if kit.terms.has_pile:
        put(seat.hand, with_card(seat.hand, draw(game)))
    begin_choosing(game, kit)
    _choose(game, kit, held(seat.hand), NO_CARD)


@compiled
def make_the_choice(game: Game, kit: Kit, takes: bool) -> None:
    seat, terms, choice = game.seats[game.turn_of], kit.terms, kit.choice
    if takes:
        put(seat.hand, with_card(seat.hand, upcard(game)))
        take_upcard(game)
    if terms.knocks:
        end_the_move(game, kit, held(seat.hand), True, takes)
        return
    way = kit.ways[choice.way]
    copy(game.table, way.table)
    end_the_move(game, kit, held(way.hand), way.opened, takes)


@compiled
def end_the_move(game: Game, kit: Kit, hand: Pool, opened: bool, is_idle: bool) -> None:
    """`hand` is what was not laid. The discard and the knock are those of `kit.choice`."""
    seat, terms, discard = game.seats[game.turn_of], kit.terms, kit.choice.discard
    passes, was_opened = size_of(hand) == size_of(seat.hand), seat.opened
    if discard != NO_CARD:
        hand = less_card(hand, discard)
        throw(game, discard)
    put(seat.holds, apart_from(seat.holds, apart_from(seat.hand, hand)))
    put(seat.hand, hand)
    seat.opened = opened
    if not terms.has_pile:
        is_idle = passes and not game.stock_size
        if passes and game.stock_size:
            put(seat.hand, with_card(hand, draw(game)))
        else:
            skip_a_draw(game)
    if kit.choice.knocks:
        knock(game, terms, least_deadwood(terms, hand.once), discard == NO_CARD)
    else:
        end_turn(game, terms, was_opened, is_idle)


@compiled
def _is_worth_a_look(game: Game, kit: Kit, seat: Seat, card: int) -> bool:
    terms, table = kit.terms, game.table
    if terms.knocks:
        return seat.style >= EXPERT or lowers_deadwood(game, terms, seat, card)
    near = seat.hand.once | table.cards.once * terms.rearranges | 1 << card
    return (
        card == WILD or (in_pairs(near, terms.corner) | table.fits | table.frees) >> card & 1 == 1
    )


@compiled
def _choose(game: Game, kit: Kit, hand: Pool, taken: int) -> None:
    """`kit.choice` stays as it was if no turn can be played with the taken card."""
    seat, terms = game.seats[game.turn_of], kit.terms
    barred = 1 << taken if taken != NO_CARD and copies(hand, taken) == 1 else 0
    if terms.knocks:
        _choose_a_hidden_turn(game, kit, seat, hand.once, barred)
        return
    look_at(kit, game.table, hand, seat.opened, taken if terms.lays_taken else NO_CARD)
    for way in (ALL, NOTHING):
        last = held(kit.ways[way].hand)
        discard = zeros_below(last.once) if last.once else WILD if last.jokers else NO_CARD
        may_go = discard == NO_CARD or not barred >> discard & 1
        if kit.ways[way].is_possible and size_of(last) <= terms.discards and may_go:
            settle(kit, way, discard, False)
            return
    if seat.style >= EXPERT:
        weigh_layings(game, kit, barred)
    else:
        follow_script(game, kit, seat, barred)


@compiled
def _choose_a_hidden_turn(game: Game, kit: Kit, seat: Seat, hand: int, barred: int) -> None:
    terms, discard = kit.terms, shedding_most(kit.terms, hand, barred)
    if terms.big_gin and not least_deadwood(terms, hand).loose:
        settle(kit, ALL, NO_CARD, True)
    elif not least_deadwood(terms, hand & ~(1 << discard)).loose:
        settle(kit, ALL, discard, True)
    elif seat.style >= EXPERT:
        weigh_deadwood(game, kit, hand, barred)
    else:
        knock_or_throw(game, kit, seat, hand, barred)
