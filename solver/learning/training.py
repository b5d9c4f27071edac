"""Plays deals and learns from them, in turn. The same seed gives the same net on one machine."""

import math
import random
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy

from solver.learning.gradient import Learner, Lessons, fresh_layers
from solver.learning.league import (
    Room,
    Seated,
    Table,
    any_greed,
    any_opponent,
    table_for,
    unusual_table,
)
from solver.playouts.quick.inputs import PEEKS
from solver.playouts.quick.state import EAGER, EXPERT, PATIENT, RIVAL
from solver.playouts.weights import Layers, Weights
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.ruleset import Rules

_NOISE = 0.005  # in chance of winning
_REMEMBERED, _BATCH = 150_000, 512  # moves; a batch has half as many comparisons
_LAST_RATE = 3e-5
_STEPS_PUT_OFF = 300  # by a taught net, which would learn its first few deals by heart
_REPORTS = 20  # after each, the net joins the league as a rival
_UNUSUAL_TABLES, _NEW_TABLES = 24, 160  # in use at a time, and over the whole training
_QUANTILES = 64
_RACES = 0.06  # of the deals: jokers are handed over late, as real deals seldom leave any that long
_DUELS = 0.5  # of the deals, in a course that has a duel
_WITH_PATIENT = Seated(EXPERT), Seated(PATIENT, is_careful=True)
_WITH_EAGER = Seated(EXPERT, greed=1), Seated(EAGER, greed=1, is_told=True, sheds_heavy=True)
_WITH_RIVAL = Seated(EXPERT), Seated(RIVAL)


class Course(NamedTuple):
    deals: int
    at_a_time: int  # deals under one set of rules, between two spells of learning
    repeats: float  # how often each move is learned from
    unusual: float = 0.35  # the share of deals under other rules, or with more players
    rate: float = 1.2e-3  # of learning, at first
    compares: bool = False  # see `close_moves`
    duel: Sequence[Seated] = ()  # the net and one script, who meet far more often than others


def courses_for(rules: Rules) -> list[Course]:
    """The longer a deal takes to play, the fewer there are, and the more each is studied."""
    if rules.melds_in_hand:
        first = Course(900_000, 32, 1.5, unusual=0.25)
        return [
            first,
            Course(480_000, 16, 3, first.unusual, rate=5e-4, compares=True, duel=_WITH_EAGER),
        ]
    if not rules.has_pile:
        return [Course(90_000, 4, 5)]
    first = Course(1_400_000, 16, 2.5) if rules.rearranges else Course(1_000_000, 32, 2)
    return [first, Course(320_000, 16, 4, rate=5e-4, compares=True, duel=_WITH_PATIENT)]


class Progress(NamedTuple):
    deals: int
    weights: Weights


def train(
    game: Game,
    course: Course,
    seed: int,
    *,
    taught: Weights | None = None,
    only_against: Layers | None = None,
) -> Iterator[Progress]:
    """From scratch, or going on from a `taught` net.

    `only_against` makes an exploiter: it plays that net alone, for the win, at two seats.
    """
    chance, dice = random.Random(f"training {game} {seed}"), numpy.random.default_rng(seed)
    learner, room = Learner(taught.layers if taught else fresh_layers(dice)), Room()
    lessons, comparisons = _Memory(dice, room.moves["lesson"]), _Memory(dice, room.comparisons)
    earlier = [taught.layers] if taught else []
    usual, unusual = table_for(PRESETS[game], 2), deque[Table](maxlen=_UNUSUAL_TABLES)
    losses = deque[int](maxlen=20_000)
    spells, due = course.deals // course.at_a_time, -float(_STEPS_PUT_OFF * bool(taught))
    for spell in range(1, spells + 1):
        if not only_against and (spell < _UNUSUAL_TABLES or chance.random() < _NEW_TABLES / spells):
            unusual.append(unusual_table(game, chance))
        table = chance.choice(unusual) if unusual and chance.random() < course.unusual else usual
        duel: Sequence[Seated] = _WITH_RIVAL if only_against else ()
        if course.duel and chance.random() < _DUELS:
            table, duel = usual, course.duel
        deals = [
            (chance.getrandbits(62), duel or _from_the_league(table, chance))
            for _ in range(max(1, 2 * course.at_a_time // table.players))
        ]
        nets = [learner.smoothed, only_against or chance.choice(earlier or [learner.smoothed])]
        gains = room.play(table, nets, deals, _NOISE, compares=course.compares)["gains"][:, :2]
        if table is usual and not duel:
            losses.extend(filter(None, abs(gains).max(axis=1)))
        lessons.add(room.moves["lesson"])
        comparisons.add(room.comparisons)
        due += course.repeats * len(room.moves) / _BATCH
        rate = _LAST_RATE + course.rate * (1 + math.cos(math.pi * spell / spells)) / 2
        while due >= 1:
            compared = comparisons.sample(_BATCH // 2) if course.compares else None
            batch = lessons.sample(_BATCH)
            batch["inputs"][: _BATCH // 2, PEEKS:] = 0  # the net must choose without a peek
            learner.step(rate, batch, compared)
            due -= 1
        if spell * _REPORTS // spells > (spell - 1) * _REPORTS // spells:
            earlier.append([layer.copy() for layer in learner.smoothed])
            shares = (numpy.arange(_QUANTILES) + 0.5) / _QUANTILES
            quantiles = numpy.quantile(list(losses) or [0], shares).astype(numpy.float32)
            yield Progress(spell * course.at_a_time, Weights(earlier[-1], quantiles))


def _from_the_league(table: Table, chance: random.Random) -> list[Seated]:
    own = Seated(EXPERT, any_greed(chance))
    others = [any_opponent(chance, own.greed) for _ in range(table.players - 1)]
    if table.kit.terms.pack.jokers and chance.random() < _RACES:
        racers = (other._replace(style=EAGER) for other in others)
        return [own._replace(gets_jokers=chance.randint(1, 3)), *racers]
    return [own, *others]


class _Memory:
    """The latest lessons or comparisons, so that a batch mixes many deals and tables."""

    def __init__(self, dice: numpy.random.Generator, like: Lessons) -> None:
        self._kept = numpy.zeros((_REMEMBERED, *like.shape[1:]), like.dtype)
        self._dice, self._count = dice, 0

    def add(self, lessons: Lessons) -> None:
        self._kept[(self._count + numpy.arange(len(lessons))) % _REMEMBERED] = lessons
        self._count += len(lessons)

    def sample(self, size: int) -> Lessons:
        return self._kept.take(
            self._dice.integers(min(self._count, _REMEMBERED), size=size), axis=0
        )
