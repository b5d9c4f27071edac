"""Solutions and advice, remembered so that a rerun of a page does not work them out again."""

import threading
from functools import cache, lru_cache
from typing import NamedTuple

from solver import Position, Solution, solve
from solver.hand_search import SMALL_HAND
from tutor.coach import advice
from tutor.coach.narration import Told, tell
from tutor.coach.reasons import explain


class Lesson(NamedTuple):
    best: Solution
    told: list[Told]
    reasons: list[str]
    discards: list[advice.Choice]


best_turn = lru_cache(maxsize=512)(solve)
draw_advice = lru_cache(maxsize=64)(advice.advise_draw)


@lru_cache(maxsize=256)
def explained(position: Position, *, rank_discards: bool = False) -> Lesson:
    """Ranking the discards takes a moment, and then the turn throws the one ranked first."""
    best, reason = best_turn(position), None
    quick = best.optimal and len(best.turn.unlaid(position)) <= SMALL_HAND
    discards = advice.advise_discard(best) if rank_discards and quick else []
    if discards:
        best, reason = advice.with_informed_discard(best, discards)
    return Lesson(best, tell(position, best.turn, reason), explain(best), discards)


@cache
def warm_up() -> None:
    """Loads the solver while the player reads the front page."""
    example = {"game": "robber", "hand": "6H 2C", "table": "4H 5H 6H 7H 8H", "opened": True}
    threading.Thread(target=explained, args=[Position.from_dict(example)], daemon=True).start()


def puzzle(position: Position) -> "Puzzle":  # TEMP
    from puzzles.tagging import tagged

    return tagged(best_turn(position))
