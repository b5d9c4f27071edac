"""`expert` against `strong`: each shuffle is played with it in every seat in turn.

On one shuffle, `strong` players' leads add up to zero over the seats, so that is the lead to beat.
"""

import math
import os
from dataclasses import replace
from functools import partial
from statistics import mean, stdev
from unittest.mock import patch

from solver.advice.weighing import Decision
from solver.game.scoring import gains
from solver.players.habits import PLAYERS
from solver.players.simulation import deal_seed, play_deal
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tutor.cli.workers import in_order

SEED = int(os.environ.get("SEED", "2027"))  # tuning uses those below 100
MATCHES = {  # the game, its seats, the playouts and the shuffles
    "rummy2": (Game.RUMMY, 2, 3000, 500),
    "rummy4": (Game.RUMMY, 4, 3000, 200),
    "robber2": (Game.ROBBER, 2, 1500, 400),
    "robber4": (Game.ROBBER, 4, 1500, 100),
    "tiles2": (Game.TILES, 2, 60, 400),
    "tiles4": (Game.TILES, 4, 100, 1200),
    "gin2": (Game.GIN, 2, 2000, 800),
}


def play_shuffle(game, seats, playouts, seed):
    """The expert's lead in each seat, and each chance that it gave with whether it then won."""
    leads, forecasts, ranked = [], [], Decision.ranked

    def noting(decision, *arguments, **options):
        estimates = ranked(decision, *arguments, **options)
        chances.append(estimates[0].wins)
        return estimates

    for seat in range(seats):
        players, chances = [PLAYERS["strong"]] * seats, []
        players[seat] = replace(PLAYERS["expert"], playouts=playouts)
        with patch.object(Decision, "ranked", noting):
            result = play_deal(game, PRESETS[game], players, seed).result
        points = gains(PRESETS[game], result.points)
        lead = points[seat] - (sum(points) - points[seat]) / (seats - 1)
        leads.append((lead, result.winner == seat))
        forecasts += [(chance, result.winner == seat) for chance in chances]
    return leads, forecasts


def with_margin(samples):
    return f"{mean(samples):+.1f} ± {1.96 * stdev(samples) / math.sqrt(len(samples)):.1f}"


def fifths(forecasts):
    ordered = sorted(forecasts, key=lambda forecast: forecast[0])
    parts = (ordered[n * len(ordered) // 5 : (n + 1) * len(ordered) // 5] for n in range(5))
    return ", ".join("{:.0%} → {:.0%}".format(*map(mean, zip(*it, strict=True))) for it in parts)


def report(name, shuffles):
    leads = [mean(lead for lead, _ in by_seat) for by_seat, _ in shuffles]
    wins = mean(won for by_seat, _ in shuffles for _, won in by_seat)
    print(f"{name}, {len(shuffles)} shuffles: lead {with_margin(leads)}, wins {wins:.1%}")
    print("  forecast → won:", fifths([it for _, made in shuffles for it in made]), flush=True)


def main():
    for name in os.environ.get("MATCHES", " ".join(MATCHES)).split():
        *match, shuffles = MATCHES[name]
        seeds = [deal_seed(SEED, number) for number in range(shuffles)]
        report(name, list(in_order(partial(play_shuffle, *match), seeds, alone=1, batch=1)))
