"""Ranks the choices of a position by playing each out."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from solver import compiling
from solver.advice.layings import Solver, in_bulk
from solver.advice.options import draw_options, turn_options
from solver.analysis.outs import after_drawing
from solver.errors import FaultError
from solver.faults import Fault
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Estimate, Option
from solver.playouts.styles import edge
from solver.rules.position import Position

if TYPE_CHECKING:
    from solver.playouts.race import Trial


class Decision:
    """Before the draw if the position has an upcard, and else after it."""

    def __init__(self, position: Position, solver: Solver = in_bulk) -> None:
        _check_a_choice_is_due(position)
        taken = None if position.upcard else position.taken
        self.outlook = outlook_of(replace(position, goal=position.rules.goal, taken=taken))
        self.position = position = self.outlook.position
        compiling.load(compiling.SWEEP)
        compiling.load(compiling.PLAYOUTS)
        from solver.playouts.bench import Bench

        self.bench, self._solver = Bench(self.outlook), solver

    @cached_property
    def options(self) -> list[Option]:
        if self.position.upcard:
            return draw_options(self.bench)
        return turn_options(self.position, self.bench, self._solver)

    def add(self, own: Option) -> None:
        """A player's own turn. It takes the place of one that is like it."""
        like = next((it for it in self.options if own.is_like(it, self.position)), None)
        own = like._replace(turn=own.turn) if like else own
        self.options = [own if it is like else it for it in self.options] + [own] * (not like)

    def enter(self, options: Sequence[Option]) -> None:
        position, upcard = self.position, self.position.upcard
        self.bench.enter(
            options, after_drawing(position, upcard, from_pile=True) if upcard else position
        )

    def best(self, playouts: int | None, seed: int) -> Option:
        """With no playouts, if there is no choice."""
        return self.ranked(playouts, seed)[0].option if self.options[1:] else self.options[0]

    def ranked(
        self, playouts: int | None, seed: int, among: Sequence[Option] = ()
    ) -> list[Estimate]:
        from solver.playouts.race import race

        options = sorted(among or self.options, key=lambda option: option.doubt)
        options = options[: max(1, playouts // 2)] if playouts else options
        playouts = playouts or self.usual_playouts(options)
        self.enter(options)
        return list(map(self.corrected, race(self.bench, options, playouts, _spread(seed))))

    def trial(self, options: Sequence[Option], playouts: int, seed: int) -> "Trial":
        from solver.playouts.race import Trial

        self.enter(options)
        return Trial(self.bench, options, playouts, _spread(seed))

    def usual_playouts(self, options: Sequence[Option]) -> int:
        from solver.playouts.race import usual_playouts

        self.enter(options)
        return usual_playouts(self.bench, options)

    def corrected(self, estimate: Estimate) -> Estimate:
        """With the chance of winning of one who plays better than the quick player."""
        odds, wins = edge(self.position.rules, len(self.outlook.opponents) + 1), estimate.wins
        return estimate._replace(wins=odds * wins / (odds * wins + (1 - wins)))


def _spread(seed: int) -> int:
    """Neighbouring seeds share no guesses."""
    return random.Random(f"advice {seed}").getrandbits(60)


def _check_a_choice_is_due(position: Position) -> None:
    rules = position.rules
    if not rules.melds_in_hand:
        return
    if position.table:
        raise FaultError(Fault.KNOCKED_ALREADY)
    if len(position.hand) != rules.hand_size + (not position.upcard):
        raise FaultError(Fault.NO_CHOICE_DUE, dealt=rules.hand_size, drawn=rules.hand_size + 1)
