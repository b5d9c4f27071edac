"""Ranks the choices of a position by playing each out."""

import random
from dataclasses import replace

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

        self.bench = Bench(self.outlook)
        if position.upcard:
            self.options = draw_options(self.bench)
        else:
            self.options = turn_options(position, self.bench, solver)

    def add(self, own: Option) -> None:
        """A player's own turn. It takes the place of one that is like it."""
        like = next((it for it in self.options if own.is_like(it, self.position)), None)
        own = like._replace(turn=own.turn) if like else own
        self.options = [own if it is like else it for it in self.options] + [own] * (not like)

    def enter(self, options: list[Option]) -> None:
        position, upcard = self.position, self.position.upcard
        self.bench.enter(
            options, after_drawing(position, upcard, from_pile=True) if upcard else position
        )

    def best(self, playouts: int | None, seed: int) -> Option:
        """With no playouts, if there is no choice."""
        return self.ranked(playouts, seed)[0].option if self.options[1:] else self.options[0]

    def ranked(self, playouts: int | None, seed: int) -> list[Estimate]:
        from solver.playouts.race import race, usual_playouts

        options = sorted(self.options, key=lambda option: option.doubt)
        options = options[: max(1, playouts // 2)] if playouts else options
        self.enter(options)
        playouts = playouts or usual_playouts(self.bench, options)
        own_seed = random.Random(f"advice {seed}").getrandbits(60)  # neighbours share no guesses
        odds = edge(self.position.rules, len(self.outlook.opponents) + 1)
        return [
            it._replace(wins=odds * it.wins / (odds * it.wins + (1 - it.wins)))
            for it in race(self.bench, options, playouts, own_seed)
        ]


def _check_a_choice_is_due(position: Position) -> None:
    rules = position.rules
    if not rules.melds_in_hand:
        return
    if position.table:
        raise FaultError(Fault.KNOCKED_ALREADY)
    if len(position.hand) != rules.hand_size + (not position.upcard):
        raise FaultError(Fault.NO_CHOICE_DUE, dealt=rules.hand_size, drawn=rules.hand_size + 1)
