"""Ranks the choices of a position: by the net, and by playing each on for a little while."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from solver import compiling
from solver.advice.layings import Solver, in_bulk
from solver.advice.options import draw_options, options_that_play_on, turn_options
from solver.analysis.outs import after_drawing
from solver.errors import PositionError
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Aim
from solver.rules.position import Position

if TYPE_CHECKING:
    from solver.playouts.figures import Figures
    from solver.playouts.race import Trial

_ENDINGS = 128  # guesses, to value a turn that ends the deal
_MOST = 0.5  # of those guesses
_OWN_SEED = -1
_FEWEST_TRIES = 20  # playouts; with less time than that, a sure deal is not passed up
_WORTH_A_RISK = 3.0  # in gravity: one match in a hundred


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
        upcard = position.upcard
        self._drawn = after_drawing(position, upcard, from_pile=True) if upcard else position

    @cached_property
    def options(self) -> list[Option]:
        if self.position.upcard:
            options = draw_options(self._drawn, self.by_instinct)
        else:
            options = turn_options(self.position, self.by_instinct, self._solver)
        if self.position.aim_in_force is not Aim.MATCH or not options[0].goes_out(self._drawn):
            return options
        if self._ends_in_a_loss(options[0]):
            return self._with_playing_on(options)
        return [it._replace(is_pointless=it.plan is Plan.STOCK) for it in options]

    def _ends_in_a_loss(self, out: Option) -> bool:
        """Whether going out loses the match at once, on most guesses."""
        from solver.playouts.figures import WORTH

        self.bench.enter([out], self._drawn)
        return bool((self._endings(0)[:, WORTH] == 0).mean() > _MOST)

    def _with_playing_on(self, options: list[Option]) -> list[Option]:
        """Only if going out is clearly worse, in a race of its own that no caller's seed moves."""
        (out, *rest), upcard = options, self.position.upcard
        assert out.turn
        others = options_that_play_on(self._drawn, out.turn, self.by_instinct, self._solver)
        others = [it._replace(plan=Plan.PILE) if upcard else it for it in others]
        estimates = self.ranked(None, _OWN_SEED, [*others, out]) if others else []
        tried = (it for it in estimates if it.option is out and it.playouts >= _FEWEST_TRIES)
        if not any(it.sure_gravity > _WORTH_A_RISK for it in tried):
            return options
        return [estimates[0].option, *rest] if upcard else [*others, out]

    def add(self, own: Option) -> None:
        """A player's own turn. It takes the place of one that is like it."""
        like = next((it for it in self.options if own.is_like(it, self.position)), None)
        own = like._replace(turn=own.turn) if like else own
        self.options = [own if it is like else it for it in self.options] + [own] * (not like)

    def by_instinct(self, options: Sequence[Option]) -> list[Option]:
        """The net's favourite first, with no playout."""
        from solver.playouts.figures import MERIT

        if not options[1:]:
            return list(options)
        merits = self.bench.glance(options, self._drawn)[:, MERIT]
        return [options[at] for at in (-merits).argsort(kind="stable")]

    def enter(self, options: Sequence[Option]) -> "Figures":
        """Returns the net's own figures. A deal that is over has none, so it is guessed."""
        glances = self.bench.glance(options, self._drawn)
        for at, option in enumerate(options):
            if option.turn and not option.turn.kept(self._drawn):
                glances[at] = self._endings(at).mean(axis=0)
        return glances

    def _endings(self, at: int) -> "Figures":
        figures: Figures = self.bench.play([at], -_ENDINGS, _ENDINGS)[0][0]
        return figures

    def best(self, playouts: int | None, seed: int, among: Sequence[Option] = ()) -> Option:
        """With no playouts, if there is no choice."""
        options = among or self.options
        return self.ranked(playouts, seed, options)[0].option if options[1:] else options[0]

    def ranked(
        self, playouts: int | None, seed: int, among: Sequence[Option] = ()
    ) -> list[Estimate]:
        from solver.playouts.race import race, usual_playouts

        options = among or self.options
        glances = self.enter(options)
        playouts = usual_playouts(self.bench, options) if playouts is None else playouts
        return race(self.bench, options, glances, playouts, _spread(seed))

    def trial(self, options: Sequence[Option], playouts: int, seed: int) -> "Trial":
        from solver.playouts.race import Trial

        return Trial(self.bench, options, self.enter(options), playouts, _spread(seed))

    def usual_playouts(self, options: Sequence[Option]) -> int:
        from solver.playouts.race import usual_playouts

        self.bench.enter(options, self._drawn)
        return usual_playouts(self.bench, options)


def _spread(seed: int) -> int:
    """Neighbouring seeds share no guesses."""
    return random.Random(f"advice {seed}").getrandbits(60)


def _check_a_choice_is_due(position: Position) -> None:
    rules = position.rules
    if not rules.melds_in_hand:
        return
    if position.table:
        raise PositionError("fault-knocked-already")
    if len(position.hand) != rules.hand_size + (not position.upcard):
        raise PositionError("fault-no-choice-due", dealt=rules.hand_size, drawn=rules.hand_size + 1)
