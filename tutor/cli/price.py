"""`make price`: prices the bank's decisions for new nets, and withdraws those no longer clear."""

import sys
from collections.abc import Sequence
from pathlib import Path

from puzzles import bank
from puzzles.decisions.repricing import priced_again
from puzzles.puzzle import Puzzle
from solver import compiling
from solver.notation.settings import read_choice
from solver.rules.games import Game
from tutor.cli.workers import in_order

FOLDER = Path(bank.__file__).with_name("decisions")


def price(games: Sequence[Game]) -> None:
    def priced(puzzle: Puzzle) -> Puzzle | None:
        return priced_again(puzzle) if puzzle.position.game in games else puzzle

    withdrawn = list(bank.withdrawn())
    for name, shelf in (("bank", bank.decisions()), ("habits", bank.for_habits())):
        again = list(in_order(priced, shelf, needs=compiling.MODULES))
        withdrawn += [old for old, new in zip(shelf, again, strict=True) if not new]
        bank.write(withdrawn, FOLDER / "withdrawn.jsonl")
        kept = bank.write(filter(None, again), FOLDER / f"{name}.jsonl")
        print(f"{name}: {kept} of {len(shelf)} are kept", flush=True)


if __name__ == "__main__":
    price([read_choice("game", name, Game) for name in sys.argv[1:]] or list(Game))
