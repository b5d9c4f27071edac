"""The default answer on decisions from real deals, and the playouts a second."""

import random
from statistics import median

from solver import advise
from solver.advice.weighing import Decision
from solver.game.deal import Deal
from solver.players.habits import PLAYERS
from solver.players.policy import choose_draw, choose_play
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.benchmarks.timing import spread, timed

DECISIONS = 40


def decisions(game, seats):
    """One from each deal, at a random moment. Greedy players make the largest tables."""
    for seed in range(DECISIONS):
        deal, positions = Deal(game, PRESETS[game], seats, seed), []
        while not deal.result:
            view = deal.view(deal.seat)
            positions.append(view.for_advice())
            deal.apply((choose_draw if deal.must_draw else choose_play)(view, PLAYERS["greedy"]))
        yield random.Random(seed).choice(positions)


def main():
    rummy = list(decisions(Game.RUMMY, 2))
    advise(rummy[0])
    seconds = sum(timed(Decision(position).ranked, 5000, 0)[0] for position in rummy)
    print(f"Two-seat rummy: {5000 * len(rummy) / seconds:,.0f} playouts a second")
    for game in Game:
        for seats in sorted({2, PRESETS[game].most_players}):
            times, answers = zip(*(timed(advise, it) for it in decisions(game, seats)), strict=True)
            playouts = median(answer.playouts for answer in answers)
            print(f"{game}, {seats} seats: {spread(times)}; median {playouts:,.0f} playouts")
