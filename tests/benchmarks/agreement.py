"""The sweep against CP-SAT, on random positions under random rules."""

import random
from collections import Counter

from tests.solver.search.sweep_check import compare, mixed_position

COUNT = 20_000


def main():
    asked, settled = Counter(), Counter()
    for seed in range(COUNT):
        position = mixed_position(random.Random(f"agreement {seed}"))
        asked[position.game.value] += 1
        settled[position.game.value] += compare(position)
    print(f"No difference in {COUNT:,} positions. The sweep settled:")
    for game, count in asked.items():
        print(f"  {game}: {settled[game]:,} of {count:,} ({settled[game] / count:.1%})")
