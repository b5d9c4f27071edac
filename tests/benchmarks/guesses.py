"""Are the guessed hands as near to going out as the real ones?"""

from statistics import mean

from solver.rules.games import Game
from tests.benchmarks.advice import SEED
from tests.solver.playouts.guessing import guesses_in

DEALS, GUESSES, MOST_TAKEN = 300, 10, 2


def main():
    guesses = list(guesses_in(Game.ROBBER, (f"{SEED} {n}" for n in range(DEALS)), GUESSES))
    for taken in range(MOST_TAKEN + 1):
        alike = [it for it in guesses if min(it.taken, MOST_TAKEN) == taken]
        _, real, guessed = zip(*alike, strict=True)
        print(f"{taken} taken: {mean(real):.1f} cards away, guessed {mean(guessed):.1f}")
