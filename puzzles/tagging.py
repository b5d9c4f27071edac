"""Makes a puzzle of any position, such as one from a teacher's file."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from puzzles.levels import level_of
from puzzles.puzzle import Puzzle, id_of, kind_of
from puzzles.themes import themes_of
from solver.best import Solution, solve
from solver.cards import JOKER
from solver.errors import PositionError
from solver.hand_search import SMALL_HAND
from solver.openings import with_opening
from solver.position import Position
from solver.turn import Turn

# Past these sizes, looking through every best turn takes too long.
_MOST_CARDS, _MOST_JOKERS, _MOST_TIES = 50, 4, 40


def as_puzzle(data: Any) -> Puzzle:
    """From a position, or from a line that holds one under `position`, which is solved afresh."""
    if isinstance(data, Mapping) and "position" in data:
        data = data["position"]
    best = solve(Position.from_dict(data))
    if not best.optimal:
        raise PositionError("This position's best turn could not be proven in time.")
    return tagged(best)


def tagged(best: Solution) -> Puzzle:
    """No theme is claimed if there are too many best turns to look through."""
    position, turns = best.position, _best_turns(best)
    themes = themes_of(position, turns) if turns else ()
    level = level_of(best, turns or [best.turn])
    return Puzzle(id_of(position), kind_of(position), themes, level, position, best.key)


def _best_turns(best: Solution) -> list[Turn] | None:
    from solver.model.ties import turns_with_key

    position = best.position
    cards = position.hand + position.table_cards
    if not best.turn.laid(position):
        return [best.turn]
    if (
        len(cards) > _MOST_CARDS
        or cards.count(JOKER) > _MOST_JOKERS
        or len(position.hand) > SMALL_HAND
    ):
        return None
    turns = list(islice(turns_with_key(position, best.key), _MOST_TIES + 1))
    return [with_opening(position, turn) for turn in turns] if len(turns) <= _MOST_TIES else None
