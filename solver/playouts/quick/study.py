"""One decision: each choice is played on for a little while against the same guesses."""

from typing import Annotated

from solver.compiling.jit import compiled, copy, entry_point
from solver.playouts.quick.cards import draw, shuffle, take_upcard, upcard, weight, with_card
from solver.playouts.quick.clues import Known
from solver.playouts.quick.deadwood import Shown
from solver.playouts.quick.endings import knock
from solver.playouts.quick.hidden import guess_hand
from solver.playouts.quick.judging import as_it_is, begin_choosing, hidden_hand, settle, weigh
from solver.playouts.quick.laying_off import survey
from solver.playouts.quick.net import Forecast, note
from solver.playouts.quick.player import end_the_move, play_turns
from solver.playouts.quick.state import MOST_SEATS, NO_CARD, NOTHING, Game, Kit, Table
from solver.playouts.quick.ways import look_before_the_draw
from solver.search.sweep.pools import Pool, held, put

MOST_CHOICES = 32
BATCH = 128  # guesses in one call at most; between calls Python looks at the clock


class Ending:
    """Where a playout stopped."""

    is_over: bool
    gains: Annotated[list[int], MOST_SEATS]


class Start:
    """A choice. It is how the turn ends, unless it is only to draw from the stock."""

    only_draws: bool
    unlaid: Pool
    hand: Pool  # less the discard
    opened: bool
    table: Table
    took: bool
    draws: bool  # from the stock, and has yet to see the card
    discard: int
    knocks: bool
    sets: int  # the cards that a knock shows in them
    runs: int
    is_in_the_race: bool
    results: Annotated[list[Forecast], BATCH]
    endings: Annotated[list[Ending], BATCH]


class Study:
    seen: Game  # all unseen cards are in its stock
    known: Annotated[list[Known], MOST_SEATS]
    buried: int  # unseen cards in the pile, whose first places are kept for them
    count: int
    starts: Annotated[list[Start], MOST_CHOICES]
    guess: Game
    game: Game


@compiled
def _guess(study: Study, kit: Kit, seed: int) -> None:
    game = study.guess
    copy(game, study.seen)
    game.chance = seed
    survey(game.table, kit.terms)
    for seat in range(1, game.players):
        game.turn_of = seat
        guess_hand(game, kit, game.seats[seat], study.known[seat])
    game.turn_of = 0
    shuffle(game)
    for at in range(study.buried):
        game.pile[at] = draw(game)


@compiled
def _start_with(game: Game, kit: Kit, start: Start) -> None:
    seat = game.seats[0]
    if start.knocks:
        loose = start.hand.once & ~start.sets & ~start.runs
        shown = Shown(start.sets, start.runs, loose, weight(kit.terms, loose))
        knock(game, kit.terms, shown, start.discard == NO_CARD)
        return
    if start.took:
        put(seat.hand, with_card(seat.hand, upcard(game)))
        take_upcard(game)
    copy(game.table, start.table)
    survey(game.table, kit.terms)
    settle(kit, NOTHING, start.discard, False)
    end_the_move(game, kit, held(start.unlaid), start.opened, start.took)


@compiled
def _note_the_ending(ending: Ending, game: Game) -> None:
    ending.is_over = game.is_over
    for seat in range(game.players):
        ending.gains[seat] = game.gains[seat]


@entry_point
def play_out(study: Study, kit: Kit, seed: int, guesses: int, turns: int) -> int:
    """Fills in each racing choice's results, and returns the work done.

    A playout has so many `turns` after the one that is being chosen.
    """
    game, kit.work, kit.sweep.steps = study.game, 0, 0
    for number in range(guesses):
        _guess(study, kit, (seed + number) * 0x2545F4914F6CDD1D)
        for choice in range(study.count):
            start = study.starts[choice]
            if start.is_in_the_race:
                copy(game, study.guess)
                if not start.only_draws:
                    _start_with(game, kit, start)
                note(start.results[number], play_turns(game, kit, start.only_draws, turns))
                _note_the_ending(start.endings[number], game)
    return kit.work + kit.sweep.steps


@entry_point
def glance(study: Study, kit: Kit) -> None:
    """The net's own forecast for each choice, with no playout, as its first result."""
    game, terms = study.game, kit.terms
    copy(game, study.seen)
    for seat in range(1, game.players):  # the net reads only the size of another hand
        put(game.seats[seat].hand, Pool(0, 0, 0, study.known[seat].cards))
        game.stock_size -= study.known[seat].hidden
    game.stock_size -= study.buried
    for choice in range(study.count):
        start = study.starts[choice]
        hand = held(start.hand)
        begin_choosing(game, kit)
        if terms.knocks:
            after = hidden_hand(terms, hand.once, start.discard, start.draws, start.knocks)
        else:
            survey(start.table, terms)
            look_before_the_draw(kit, start.table, hand, start.opened)
            after = as_it_is(kit.look, hand, start.opened, start.discard, start.draws)
        weigh(game, kit, NOTHING, after, start.table)
        own = kit.choice.forecast
        note(start.results[0], Forecast(own.wins, own.ahead, own.behind))
        _note_the_ending(start.endings[0], game)
