"""Positions that are hard on purpose: does `--time-limit` hold, and how long do puzzles take?"""

import io
from contextlib import redirect_stdout
from dataclasses import replace

from puzzles.tagging import as_puzzle
from solver.cards import JOKER
from solver.rules.games import Game
from tests.benchmarks.timing import sample, spread, timed, warm_up
from tests.hard_cases import LONG_RUN, LOW_CARDS_FLAGS
from tutor import cli


def with_four_jokers(seed):
    game = Game.RUMMY if seed % 4 == 3 else Game.ROBBER
    at = sample(game, seed, 15 * (seed % 3), hand=10, opened=seed % 5 < 2, jokers=0)
    return replace(at, hand=at.hand + (JOKER,) * 4, rules=replace(at.rules, jokers=4))


def main():
    warm_up()
    for limit in ("1", "10"):
        for command in ("solve", "draw", "discard"):
            with redirect_stdout(io.StringIO()) as printed:
                seconds, _ = timed(cli.main, [command, *LOW_CARDS_FLAGS, "--time-limit", limit])
            ending = "cut short" if "ime ran out" in printed.getvalue() else "complete"
            print(f"29 low cards, {command} --time-limit {limit}: {seconds:.2f} s, {ending}")
    print(f"A puzzle of {LONG_RUN['hand']}: {timed(as_puzzle, LONG_RUN)[0]:.2f} s")
    made = [timed(as_puzzle, with_four_jokers(seed).to_dict()) for seed in range(120)]
    themed = sum(bool(puzzle.themes) for _, puzzle in made)
    print(f"Puzzles of 120 four-joker hands: {spread([took for took, _ in made])}; {themed} themed")
