"""One decision: each choice is played out against the same guesses."""

from typing import Annotated

from solver.compiling.jit import compiled, copy, entry_point
from solver.playouts.quick.cards import (
    draw,
    shuffle,
    skip_a_draw,
    take_upcard,
    throw,
    weight,
    with_card,
)
from solver.playouts.quick.deadwood import Shown
from solver.playouts.quick.discarding import merit_of_throwing
from solver.playouts.quick.endings import end_turn, knock, lead
from solver.playouts.quick.hidden import Known, guess_hand
from solver.playouts.quick.laying_off import survey
from solver.playouts.quick.player import FREE, play_turn, wants_upcard
from solver.playouts.quick.state import MOST_SEATS, NO_CARD, Game, Kit, Table
from solver.search.sweep.pools import Pool, put

MOST_CHOICES = 32
_STEPS_A_TURN = 16  # a turn takes as long as so many steps of the sweep
BATCH = 128  # guesses in one call; between calls Python looks at the clock


class Start:
    """A choice. With a `source`, only that is chosen; else this is how the turn ends."""

    source: int
    hand: Pool
    opened: bool
    table: Table
    took: bool
    draws: bool  # in place of laying
    discard: int
    knocks: bool
    sets: int  # the cards that a knock shows in them
    runs: int
    is_in_the_race: bool
    leads: Annotated[list[float], BATCH]
    wins: Annotated[list[int], BATCH]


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
        put(game.thrown, with_card(game.thrown, game.pile[at]))


@compiled
def _make_the_choice(game: Game, kit: Kit, start: Start) -> None:
    seat, was_opened = game.seats[0], game.seats[0].opened
    put(seat.hand, start.hand)
    seat.opened = start.opened
    copy(game.table, start.table)
    survey(game.table, kit.terms)
    is_idle = start.took or (start.draws and not game.stock_size)
    if start.took:
        take_upcard(game)
    elif start.draws and game.stock_size:
        put(seat.hand, with_card(seat.hand, draw(game)))
    elif not kit.terms.has_pile:
        skip_a_draw(game)
    if start.discard != NO_CARD:
        throw(game, start.discard)
    if start.knocks:
        loose = seat.hand.once & ~start.sets & ~start.runs
        shown = Shown(start.sets, start.runs, loose, weight(kit.terms, loose))
        knock(game, kit.terms, shown, start.discard == NO_CARD)
    else:
        end_turn(game, kit.terms, was_opened, is_idle)


@entry_point
def play_out(study: Study, kit: Kit, seed: int, guesses: int, most_turns: int) -> int:
    """Fills in each racing choice's results, and returns the work done.

    Each playout stops after `most_turns`, which lets a test watch one turn by turn.
    """
    game, kit.turns, kit.sweep.steps = study.game, 0, 0
    for number in range(guesses):
        _guess(study, kit, (seed + number) * 0x2545F4914F6CDD1D)
        for choice in range(study.count):
            start = study.starts[choice]
            if start.is_in_the_race:
                copy(game, study.guess)
                source, turns = start.source, most_turns
                if source == FREE:
                    _make_the_choice(game, kit, start)
                while turns and not game.is_over:
                    play_turn(game, kit, source)
                    source, turns = FREE, turns - 1
                start.leads[number], start.wins[number] = lead(game), game.winner == 0
    return kit.turns * _STEPS_A_TURN + kit.sweep.steps


@entry_point
def merit_of(study: Study, kit: Kit, spare: Pool, card: int) -> float:
    """How much the quick player would like to throw this card, in outs."""
    survey(study.seen.table, kit.terms)
    return merit_of_throwing(study.seen, kit.terms, study.seen.seats[0], spare, card)


@entry_point
def would_take(study: Study, kit: Kit) -> bool:
    survey(study.seen.table, kit.terms)
    return wants_upcard(study.seen, kit, study.seen.seats[0])
