"""Who plays whom, and under which rules."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy

from solver.compiling.jit import blank
from solver.errors import PositionError
from solver.game.deal import check_seats
from solver.learning.self_play import Session, play_deals
from solver.playouts.quick.state import EAGER, EXPERT, PATIENT, RIVAL, Kit
from solver.playouts.styles import THREAT
from solver.playouts.terms import kit_for, set_stakes
from solver.playouts.weights import Layers, put_layers
from solver.rules.choices import UPCARD
from solver.rules.games import Game
from solver.rules.presets import PRESETS, VARIANTS, house_rules_of, read_game, read_rules
from solver.rules.ruleset import Rules

STYLES = {EXPERT: 4, RIVAL: 2, EAGER: 2, PATIENT: 2}  # how often each is met
_TOLD = 0.25  # how often the learner is told an opponent's style
_CHANGED = 0.25  # the share of the house rules that an unusual table changes
_MOSTLY_UP_TO = {"threshold": 60, "hand_size": 15}


class Seated(NamedTuple):
    style: int
    greed: float = 0.0
    is_told: bool = False
    threat: int = THREAT
    keeps_jokers: bool = False
    sheds_heavy: bool = False
    is_careful: bool = False
    gets_jokers: int = 0


class Table(NamedTuple):
    kit: Kit
    players: int


def table_for(rules: Rules, players: int) -> Table:
    kit = kit_for(rules)
    set_stakes(kit, players)
    return Table(kit, players)


def unusual_table(game: Game, chance: random.Random) -> Table:
    """The usual rules at a larger table, a variant, or house rules drawn at random."""
    variants = [name for name, (its_game, _) in VARIANTS.items() if its_game is game]
    while True:
        kind, rules = chance.random(), PRESETS[game]
        players = min(chance.choice((2, 2, 2, 3, 3, 4, 4, 4, 5, 6)), rules.most_players)
        if kind < 0.25 and variants:
            rules = read_game(game, chance.choice(variants), {})[1]
        elif kind < 0.7 or players == 2:
            rules = read_rules(game, _house_rules(game, chance))
        if rules.knock == UPCARD:
            rules = replace(rules, knock=chance.randint(0, 10))
        with suppress(PositionError):
            check_seats(game, rules, players)
            return table_for(rules, players)


def _house_rules(game: Game, chance: random.Random) -> dict[str, object]:
    settings: dict[str, object] = {}
    for rule in house_rules_of(game):
        declared = rule.values_for(game)
        values: list[Any] = [False, True] if isinstance(declared, type) else list(declared)
        if rule.name in _MOSTLY_UP_TO and chance.random() < 0.8:
            values = [value for value in values if value <= _MOSTLY_UP_TO[rule.name]]
        if chance.random() < _CHANGED:
            settings[rule.name] = chance.choice(values)
    return settings


def any_greed(chance: random.Random) -> float:
    """For the win, for points, or in between, as a match asks."""
    return min(max(chance.uniform(-2, 2.6), 0.0), 1.0)


def any_opponent(chance: random.Random, greed: float) -> Seated:
    """All who sit at one table have the same aim, as they play the same match."""
    (style,) = chance.choices(list(STYLES), list(STYLES.values()))
    habits = chance.choice((1, 2, 2, 3)), chance.random() < 0.25, chance.random() < 0.5
    is_careful = style < EXPERT and chance.random() < 0.5
    return Seated(style, greed, chance.random() < _TOLD, *habits, is_careful)


class Room:
    """Plays deals in compiled code. Each result lasts until the next call."""

    def __init__(self) -> None:
        self.session = blank(Session)

    def play(
        self,
        table: Table,
        nets: Sequence[Layers],
        deals: Sequence[tuple[int, Sequence[Seated]]],
        noise: float = 0.0,
        *,
        compares: bool = False,
    ) -> Any:
        """Each deal is a seed and its players. Returns the finished deals."""
        session, table.kit.noise = self.session, noise
        session.compares = compares
        for at, layers in enumerate(nets):
            put_layers(table.kit.nets[at], layers)
        games = numpy.asarray(session.tables)[: len(deals)]
        games.view(numpy.uint8)[:] = 0
        session.deals, games["players"] = len(deals), table.players
        games["chance"] = [seed for seed, _ in deals]
        for at, name in enumerate(Seated._fields):
            values = [[seat[at] for seat in seats] for _, seats in deals]
            games["seats"][name][:, : table.players] = values
        play_deals(session, table.kit)
        return games

    @property
    def moves(self) -> Any:
        """The learner's, if they were made with noise."""
        return numpy.asarray(self.session.moves)[: self.session.count]

    @property
    def comparisons(self) -> Any:
        """A row of lessons for each."""
        comparisons = self.session.comparisons
        return numpy.asarray(comparisons.made)["moves"][: comparisons.count]
