from solver import solve
from solver.rules.games import Game
from tests.benchmarks.timing import sample, spread, timed, warm_up

POSITIONS = 5000


def main():
    warm_up()
    for game in (Game.RUMMY, Game.ROBBER):
        runs = []
        for seed in range(POSITIONS):
            position = sample(game, seed, seed // 2 % 96, opened=seed % 2 == 0)
            seconds, best = timed(solve, position)
            runs.append((len(position.table_cards), seconds, best.optimal))
        proven = sum(optimal for _, _, optimal in runs)
        print(f"{game}: {proven} of {POSITIONS} proven; {spread([t for _, t, _ in runs])}")
        print(f"{game}, tables up to 50 cards: {spread([t for n, t, _ in runs if n <= 50])}")
        big = [
            timed(solve, sample(game, s, 4 * (s // 2), hand=30, opened=s % 2 == 0))
            for s in range(40)
        ]
        proven = sum(best.optimal for _, best in big)
        print(f"{game}, 30 in the hand: {proven} of 40 proven; {spread([t for t, _ in big])}")
