"""Plays deals and learns from them, in turn. The same seed gives the same net on one machine."""

import math
import random
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy

from solver.learning.gradient import Learner, fresh_layers
from solver.learning.league import (
    Room,
    Seated,
    Table,
    any_greed,
    any_opponent,
    table_for,
    unusual_table,
)
from solver.playouts.quick.inputs import INPUTS
from solver.playouts.quick.net import OUTPUTS
from solver.playouts.quick.state import EAGER, EXPERT, RIVAL
from solver.playouts.weights import Layers, Weights
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.ruleset import Rules

_NOISE = 0.005  # in chance of winning
_REMEMBERED, _BATCH = 150_000, 512  # moves
_FIRST_RATE, _LAST_RATE = 1.2e-3, 3e-5
_REPORTS = 20  # after each, the net joins the league as a rival
_UNUSUAL_TABLES, _NEW_TABLES = 24, 160  # in use at a time, and over the whole training
_QUANTILES = 64
_RACES = 0.06  # of the deals: jokers are handed over late, as real deals seldom leave any that long


class Course(NamedTuple):
    deals: int
    at_a_time: int  # deals under one set of rules, between two spells of learning
    repeats: float  # how often each move is learned from
    unusual: float = 0.35  # the share of deals under other rules, or with more players


def course_for(rules: Rules) -> Course:
    """The longer a deal takes to play, the fewer there are, and the more each is studied."""
    if rules.melds_in_hand:
        return Course(900_000, 32, 1.5, unusual=0.25)
    if not rules.has_pile:
        return Course(90_000, 4, 5)
    return Course(1_400_000, 16, 2.5) if rules.rearranges else Course(1_000_000, 32, 2)


class Progress(NamedTuple):
    deals: int
    weights: Weights


def train(
    game: Game,
    course: Course,
    seed: int,
    *,
    only_against: Layers | None = None,
) -> Iterator[Progress]:
    """`only_against` makes an exploiter: it plays that net alone, for the win, at two seats."""
    chance, dice = random.Random(f"training {game} {seed}"), numpy.random.default_rng(seed)
    learner, memory, room = Learner(fresh_layers(dice)), _Memory(dice), Room()
    earlier: list[Layers] = []
    usual, unusual = table_for(PRESETS[game], 2), deque[Table](maxlen=_UNUSUAL_TABLES)
    losses = deque[int](maxlen=20_000)
    spells, due = course.deals // course.at_a_time, 0.0
    for spell in range(1, spells + 1):
        if not only_against and (spell < _UNUSUAL_TABLES or chance.random() < _NEW_TABLES / spells):
            unusual.append(unusual_table(game, chance))
        table = chance.choice(unusual) if unusual and chance.random() < course.unusual else usual
        deals = [
            (chance.getrandbits(62), _players(table, chance, is_an_exploiter=bool(only_against)))
            for _ in range(max(1, 2 * course.at_a_time // table.players))
        ]
        rival = only_against or chance.choice(earlier or [learner.smoothed])
        gains = room.play(table, [learner.smoothed, rival], deals, _NOISE)["gains"][:, :2]
        losses.extend(filter(None, abs(gains).max(axis=1)) if table is usual else ())
        memory.add(room.lessons)
        due += course.repeats * len(room.lessons) / _BATCH
        rate = _LAST_RATE + _FIRST_RATE * (1 + math.cos(math.pi * spell / spells)) / 2
        while due >= 1:
            learner.step(*memory.sample(), rate)
            due -= 1
        if spell * _REPORTS // spells > (spell - 1) * _REPORTS // spells:
            earlier.append([layer.copy() for layer in learner.smoothed])
            shares = (numpy.arange(_QUANTILES) + 0.5) / _QUANTILES
            quantiles = numpy.quantile(list(losses) or [0], shares).astype(numpy.float32)
            yield Progress(spell * course.at_a_time, Weights(earlier[-1], quantiles))


def _players(table: Table, chance: random.Random, *, is_an_exploiter: bool) -> list[Seated]:
    if is_an_exploiter:
        return [Seated(EXPERT), Seated(RIVAL)]
    own = Seated(EXPERT, any_greed(chance))
    others = [any_opponent(chance, own.greed) for _ in range(table.players - 1)]
    if table.kit.terms.pack.jokers and chance.random() < _RACES:
        racers = (other._replace(style=EAGER) for other in others)
        return [own._replace(gets_jokers=chance.randint(1, 3)), *racers]
    return [own, *others]


class _Memory:
    """The latest moves, so that a batch mixes many deals and tables."""

    def __init__(self, dice: numpy.random.Generator) -> None:
        self._inputs = numpy.zeros((_REMEMBERED, INPUTS), numpy.float32)
        self._targets = numpy.zeros((_REMEMBERED, OUTPUTS), numpy.float32)
        self._dice, self._count = dice, 0

    def add(self, lessons: numpy.ndarray) -> None:
        places = (self._count + numpy.arange(len(lessons))) % _REMEMBERED
        self._inputs[places], self._targets[places] = lessons["inputs"], lessons["targets"]
        self._count += len(lessons)

    def sample(self) -> tuple[numpy.ndarray, numpy.ndarray]:
        places = self._dice.integers(min(self._count, _REMEMBERED), size=_BATCH)
        return self._inputs[places], self._targets[places]
