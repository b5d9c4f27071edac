"""Chooses the bank's decisions, so that no answer can be guessed from the question."""

from collections import Counter
from collections.abc import Sequence

from puzzles.decisions.topics import Topic, in_order
from puzzles.puzzle import Puzzle

_AN_ANSWER = 40  # puzzles of a topic, at most


def is_bold(puzzle: Puzzle) -> bool:
    """Whether the right answer is to take, open, spend, knock, or throw the heavier card."""
    options = [choice.option for choice in puzzle.choices]
    return in_order(puzzle.position, options)[0] == options[0]


def balanced(mined: Sequence[Puzzle]) -> list[Puzzle]:
    chosen = []
    for topic in Topic:
        pools = [
            [it for it in mined if topic in it.themes and is_bold(it) == bold]
            for bold in (True, False)
        ]
        most = min(_AN_ANSWER, 3 * min(map(len, pools)) // 2)
        found = [puzzle for pool in pools for puzzle in _varied(pool, most)]
        chosen += sorted(found, key=lambda puzzle: (puzzle.level, puzzle.id))
    return chosen


def _varied(pool: list[Puzzle], count: int) -> list[Puzzle]:
    """By turns from each game, and from each level within it."""
    chosen, taken = [], Counter[object]()
    for _ in range(min(count, len(pool))):
        puzzle = min(pool, key=lambda it: (taken[it.position.game], taken[_shelf(it)]))
        pool.remove(puzzle)
        taken.update([puzzle.position.game, _shelf(puzzle)])
        chosen.append(puzzle)
    return chosen


def _shelf(puzzle: Puzzle) -> tuple[str, int]:
    return puzzle.position.game, puzzle.level
