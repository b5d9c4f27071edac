"""Tries a turn's best few moves on the same cards, so that the net can learn how they differ.

The luck of a deal is far larger than the gap between two discards. Here most of it cancels.
"""

from typing import Annotated

from solver.compiling.jit import compiled, copy
from solver.learning.lessons import Lesson, note_the_outcome, note_the_sight
from solver.playouts.quick.judging import SURE
from solver.playouts.quick.player import draw_and_choose, make_the_choice, play_turns, takes_upcard
from solver.playouts.quick.state import Choice, Game, Kit

MOVES, MOST_COMPARISONS = 4, 2048
_CLOSE = 0.04  # in merit; a move that is further behind is seldom the best


class Comparison:
    """If fewer moves are close, the best is given again."""

    moves: Annotated[list[Lesson], MOVES]


class Comparisons:
    count: int
    made: Annotated[list[Comparison], MOST_COMPARISONS]
    numbers: Annotated[list[int], MOVES]  # of the moves being tried
    game: Game


@compiled
def compare_moves(comparisons: Comparisons, game: Game, kit: Kit) -> None:
    """For the first seat's turn: where to draw, and how to play after a draw from the stock."""
    noise, kit.noise = kit.noise, 0.0
    for has_drawn in (False, True):
        _choose(comparisons.game, game, kit, has_drawn)
        close = _list_the_close(comparisons, kit.choice) if kit.choice.is_weighed else 0
        if close > 1 and comparisons.count < MOST_COMPARISONS:
            moves = comparisons.made[comparisons.count].moves
            comparisons.count += 1
            for at in range(close):
                kit.choice.forced = comparisons.numbers[at]
                _try(comparisons.game, game, kit, has_drawn, moves[at])
            for at in range(close, MOVES):
                copy(moves[at], moves[0])
    kit.noise = noise


@compiled
def _choose(trial: Game, game: Game, kit: Kit, has_drawn: bool) -> bool:
    """Returns whether the upcard is taken."""
    copy(trial, game)
    if has_drawn:
        draw_and_choose(trial, kit)
    return not has_drawn and takes_upcard(trial, kit)


@compiled
def _list_the_close(comparisons: Comparisons, choice: Choice) -> int:
    """Best first, striking each out of `choice.merits`. Returns how many they are."""
    for count in range(MOVES):
        best = 0
        for at in range(choice.weighed):
            best = at if choice.merits[at] > choice.merits[best] else best
        if choice.merits[best] < choice.top_merit - _CLOSE:
            return count
        comparisons.numbers[count], choice.merits[best] = best + 1, -SURE
    return MOVES


@compiled
def _try(trial: Game, game: Game, kit: Kit, has_drawn: bool, lesson: Lesson) -> None:
    """The forced move, and one round after it."""
    takes = _choose(trial, game, kit, has_drawn)
    kit.choice.forced, only_draws = 0, not (has_drawn or takes)
    note_the_sight(lesson, kit.choice.sight)
    if not only_draws:
        make_the_choice(trial, kit, takes)
    note_the_outcome(lesson, kit.mind, play_turns(trial, kit, only_draws, trial.players))
