"""The advice against other players. Each shuffle is played with it in every seat in turn.

`PAIRINGS="rummy/eager gin/"` chooses some by the start of their names. Each result is added to
`.benchmarks/advice.jsonl` as it comes.
"""

import json
import math
import os
import random
from dataclasses import replace
from functools import partial
from statistics import mean, stdev
from typing import NamedTuple
from unittest.mock import patch

from solver import compiling
from solver.advice.weighing import Decision
from solver.game.deal import Deal
from solver.game.match import Match
from solver.game.moves import Act, Play
from solver.game.scoring import gains
from solver.learning.league import STYLES
from solver.players.policy import choose_draw, choose_play
from solver.players.simulation import deal_seed
from solver.players.traits import PLAYERS
from solver.playouts.figures import MERIT
from solver.playouts.plans import Plan
from solver.playouts.quick.state import EAGER, PATIENT
from solver.rules.choices import Aim
from solver.rules.presets import read_game
from tests.benchmarks import released
from tutor.cli.workers import in_order

SEED = int(os.environ.get("SEED", "2027"))  # tuning uses those below 100
PLAYOUTS = {"rummy": 600, "robber": 300, "tiles": 40, "gin": 800}
HURRIED = 0  # stands for those numbers
A_FIRST_LOOK = 200  # playouts; if they leave no doubt, the default number is spared


class Pairing(NamedTuple):
    game: str
    against: str
    aim: Aim
    shuffles: int
    seats: int = 2
    variant: str | None = None
    player: str = "expert"
    playouts: int | None = HURRIED  # None is the default number

    def __str__(self):
        where = f"{self.variant or self.game}{self.seats if self.seats > 2 else ''}"
        return f"{where}/{self.against}/{self.aim if self.player == 'expert' else self.player}"


PAIRINGS = [
    Pairing("rummy", "released", Aim.POINTS, 300),
    Pairing("rummy", "eager", Aim.WIN, 200),
    Pairing("rummy", "patient", Aim.WIN, 900, playouts=None),
    Pairing("robber", "released", Aim.POINTS, 900),
    Pairing("robber", "eager", Aim.WIN, 600),
    Pairing("robber", "patient", Aim.WIN, 1500, playouts=None),
    Pairing("tiles", "released", Aim.WIN, 40),
    Pairing("tiles", "eager", Aim.WIN, 100),
    Pairing("tiles", "patient", Aim.WIN, 100),
    Pairing("gin", "released", Aim.MATCH, 50),
    Pairing("rummy", "league", Aim.WIN, 2800),
    Pairing("robber", "league", Aim.WIN, 1500),
    Pairing("tiles", "league", Aim.WIN, 300),
    Pairing("gin", "league", Aim.WIN, 700),
    Pairing("rummy", "released", Aim.WIN, 220, seats=4),
    Pairing("robber", "released", Aim.WIN, 15, seats=4),
    Pairing("tiles", "released", Aim.WIN, 20, seats=4),
    Pairing("rummy", "released", Aim.WIN, 300, variant="family"),
    Pairing("rummy", "released", Aim.WIN, 100, variant="fifty_one"),
    Pairing("rummy", "released", Aim.WIN, 400, variant="tournament"),
    Pairing("rummy", "released", Aim.WIN, 200, variant="basic"),
    Pairing("gin", "released", Aim.WIN, 200, variant="oklahoma"),
    # How hard our patient script is, beside the one that the targets were set against
    Pairing("rummy", "patient", Aim.POINTS, 300, player="released"),
    Pairing("robber", "patient", Aim.POINTS, 300, player="released"),
]


def opponent(pairing, seed):
    """The league's styles come as often as in training."""
    name = pairing.against
    if name == "league":
        (style,) = random.Random(seed).choices(list(STYLES), list(STYLES.values()))
        name = {EAGER: "eager", PATIENT: "patient"}.get(style, "net")
    return partial(by_the_net_alone, pairing.aim) if name == "net" else player(name)


def player(name, **traits):
    if name == "released":
        return released.choose
    own = replace(PLAYERS[name], **traits)
    return lambda view, must_draw: (choose_draw if must_draw else choose_play)(view, own)


def by_the_net_alone(aim, view, must_draw):
    """As in training: with no playouts, and with no second look at choices that are close."""
    if must_draw and not view.position.upcard:
        return Act.DRAW
    decision = Decision(replace(view.for_advice(), aim=aim))
    best = decision.options[decision.enter(decision.options)[:, MERIT].argmax()]
    if must_draw:
        return Act.TAKE if best.plan is Plan.PILE else Act.DRAW
    return Play(best.turn, best.knocks)


def play_on(deal, seat, pairing, other, chances):
    playouts = PLAYOUTS[pairing.game] if pairing.playouts == HURRIED else pairing.playouts
    own, ranked = player(pairing.player, aim=pairing.aim, playouts=playouts), Decision.ranked

    def noting(decision, playouts, *arguments):
        estimates = ranked(decision, playouts or A_FIRST_LOOK, *arguments)
        if not playouts and any(it.loss < 2 * it.margin for it in estimates[1:]):
            estimates = ranked(decision, playouts, *arguments)
        chances.append(estimates[0].wins if estimates[0].match is None else estimates[0].match)
        return estimates

    with patch.object(Decision, "ranked", noting):
        while not deal.result:
            deal.apply((own if deal.seat == seat else other)(deal.view(deal.seat), deal.must_draw))


def play_shuffle(pairing, seed):
    """For each seat: whether it won, its lead, and the chances that the advice gave on the way."""
    game, rules = read_game(pairing.game, pairing.variant, {})
    other, results = opponent(pairing, seed), []
    for seat in range(pairing.seats):
        chances = []
        if pairing.aim is Aim.MATCH:
            match = Match(game, rules, pairing.seats, seed, length=None)
            while play_on(match.deal, seat, pairing, other, chances) or not match.is_over:
                match.deal_again()
            winner, points = match.winner, match.points
        else:
            play_on(deal := Deal(game, rules, pairing.seats, seed), seat, pairing, other, chances)
            winner, points = deal.result.winner, deal.result.points
        points = gains(rules, points)
        lead = points[seat] - (sum(points) - points[seat]) / (pairing.seats - 1)
        results.append((winner == seat, lead, chances))
    return results


def with_margin(samples, style="+.1f"):
    margin = 1.96 * stdev(samples) / math.sqrt(len(samples))
    return f"{mean(samples):{style}} ± {margin:{style.lstrip('+')}}"


def fifths(forecasts):
    ordered = sorted(forecasts, key=lambda forecast: forecast[0])
    parts = (ordered[n * len(ordered) // 5 : (n + 1) * len(ordered) // 5] for n in range(5))
    return ", ".join("{:.0%} → {:.0%}".format(*map(mean, zip(*it, strict=True))) for it in parts)


def measure(pairing):
    seeds = [deal_seed(SEED, number) for number in range(pairing.shuffles)]
    work, shuffles = partial(play_shuffle, pairing), []
    released.FOLDER.parent.mkdir(exist_ok=True)
    with (released.FOLDER.parent / "advice.jsonl").open("a") as saved:
        for results in in_order(work, seeds, alone=1, batch=1, needs=compiling.MODULES):
            shuffles.append(results)
            print(json.dumps([str(pairing), SEED, results]), file=saved, flush=True)
    wins, leads = ([mean(seat[at] for seat in it) for it in shuffles] for at in (0, 1))
    figures = f"wins {with_margin(wins, '.1%')}, lead {with_margin(leads)}"
    print(f"{pairing}, {len(seeds)} shuffles: {figures}", flush=True)
    forecasts = [(it, won) for seats in shuffles for won, _, chances in seats for it in chances]
    if forecasts:
        print("  forecast → won:", fifths(forecasts), flush=True)


def chosen(pairings):
    starts = tuple(os.environ.get("PAIRINGS", "").split()) or ""
    return [pairing for pairing in pairings if str(pairing).startswith(starts)]


def main():
    for pairing in chosen(PAIRINGS):
        measure(pairing)
