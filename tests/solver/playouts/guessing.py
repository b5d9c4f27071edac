"""Guessed hands beside the real ones, in deals between two patient players."""

from typing import NamedTuple

import numpy

from solver.advice.weighing import Decision
from solver.compiling.jit import blank, copy, entry_point
from solver.game.deal import Deal
from solver.players.policy import choose_draw, choose_play
from solver.players.traits import PLAYERS
from solver.playouts.quick.nearness import Nearness, Splitter, find_nearness
from solver.playouts.terms import kit_for
from solver.rules.presets import PRESETS
from solver.search.sweep.pools import Pool, pool_of


class Guessed(NamedTuple):
    """How many of the opponent's cards must change before the whole hand melds."""

    taken: int
    real: int
    guessed: float


@entry_point
def search(splitter: Splitter, near: Nearness, hand: Pool, lay_offs: int, discards: int) -> None:
    copy(near, find_nearness(splitter, hand, lay_offs, discards))


def near_by(splitter, hand, lay_offs=0, discards=0):
    search(splitter, near := blank(Nearness), hand, lay_offs, discards)
    return near


def guessed_hands(position, guesses):
    decision = Decision(position)
    decision.enter(decision.options[:1])
    for seed in range(guesses):
        decision.bench.play([0], seed, 1, turns=0)
        yield Pool(*numpy.asarray(decision.bench.study.guess.seats)["hand"][1].item())


def guesses_in(game, seeds, guesses):
    splitter = kit_for(PRESETS[game]).splitter
    for seed in seeds:
        deal = Deal(game, PRESETS[game], 2, seed)
        while not deal.result:
            view = deal.view(deal.seat)
            if not deal.must_draw:
                real = pool_of(deal.view(1 - deal.seat).position.hand)
                hands = [real, *guessed_hands(view.for_advice(), guesses)]
                real, *guessed = (int(near_by(splitter, hand).away) for hand in hands)
                yield Guessed(len(view.others[0].holds), real, sum(guessed) / guesses)
            deal.apply((choose_draw if deal.must_draw else choose_play)(view, PLAYERS["patient"]))
