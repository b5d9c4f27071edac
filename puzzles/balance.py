"""Chooses the bank's mix of kinds, levels and themes from all that was mined."""

from collections import Counter
from collections.abc import Sequence

from puzzles.puzzle import Kind, Puzzle
from puzzles.sources import thresholds_for
from puzzles.themes import CANNOT_OPEN

# How many of each level, from 1 to 5. A level that mining cannot fill stays short.
QUOTAS = {
    Kind.PARTITION: (40, 40, 40, 35, 20),
    Kind.OPENING: (72, 72, 90, 72, 36),
    Kind.LAYOFF: (70, 45, 20, 0, 0),
    Kind.REARRANGE: (130, 150, 120, 80, 80),
    Kind.GIN: (45, 45, 30, 10, 0),
}
TILE_QUOTAS = {Kind.OPENING: (18, 18, 18, 18, 6), Kind.REARRANGE: (30, 30, 30, 25, 20)}
_CANNOT_OPEN_SHARE = 1 / 6


def balanced(mined: Sequence[Puzzle]) -> list[Puzzle]:
    chosen: list[Puzzle] = []
    themes: Counter[str] = Counter()
    for tiles, table in ((False, QUOTAS), (True, TILE_QUOTAS)):
        made_of = [puzzle for puzzle in mined if puzzle.position.rules.tiles == tiles]
        for kind, quotas in table.items():
            for level, quota in enumerate(quotas, 1):
                pool = [
                    puzzle for puzzle in made_of if (puzzle.kind, puzzle.level) == (kind, level)
                ]
                for part, share in _parts(kind, pool):
                    chosen += _rarest_themes_first(part, round(quota * share), themes)
    return sorted(
        chosen, key=lambda puzzle: (list(Kind).index(puzzle.kind), puzzle.level, puzzle.id)
    )


def _parts(kind: Kind, pool: list[Puzzle]) -> list[tuple[list[Puzzle], float]]:
    """Openings are shared evenly among the thresholds, and a sixth of each cannot open."""
    if kind is not Kind.OPENING or not pool:
        return [(pool, 1.0)]
    thresholds = thresholds_for(pool[0].position.rules)
    return [
        (
            [
                p
                for p in pool
                if (p.position.rules.threshold, CANNOT_OPEN in p.themes) == (threshold, stuck)
            ],
            share / len(thresholds),
        )
        for threshold in thresholds
        for stuck, share in ((True, _CANNOT_OPEN_SHARE), (False, 1 - _CANNOT_OPEN_SHARE))
    ]


def _rarest_themes_first(pool: list[Puzzle], count: int, themes: Counter[str]) -> list[Puzzle]:
    """Of equally rare ones, the puzzle with fewer themes has the clearer point."""
    chosen = []
    for _ in range(min(count, len(pool))):
        puzzle = min(pool, key=lambda p: (min(themes[theme] for theme in p.themes), len(p.themes)))
        pool.remove(puzzle)
        themes.update(puzzle.themes)
        chosen.append(puzzle)
    return chosen
