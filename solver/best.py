"""`solve`: the best turn, found in stages and checked by the referee."""

import time
from dataclasses import dataclass
from typing import Any

from solver import hand_search
from solver.candidates import Supply, extensions, whole_melds, with_jokers_freed
from solver.cards import JOKER
from solver.discards import with_discard
from solver.errors import IllegalError, PositionError
from solver.layout import lay_out
from solver.position import Position
from solver.referee import judge, key_of
from solver.rules import Discard, Reach
from solver.turn import Key, Turn

NO_HURRY = 600.0  # a time limit for seeded work, which the machine's speed must not change


@dataclass(frozen=True)
class Solution:
    position: Position
    turn: Turn
    key: Key
    optimal: bool  # proven, as against the best found in the time

    def to_dict(self) -> dict[str, Any]:
        position = self.position
        return {
            **position.labels,
            "position": position.to_dict(),
            "key": list(self.key),
            "optimal": self.optimal,
            **self.turn.to_dict(position),
            "penalty": position.penalty(self.turn.kept(position)),
            "broken": self.key.broken,
        }


def solve(position: Position, time_limit: float = 10.0, tidy: bool = True) -> Solution:
    """The best turn. With `tidy=False` it may break more melds than it has to.

    Raises `PositionError` if no turn is legal. After `time_limit` seconds it returns the best
    legal turn found, with `optimal` false.
    """
    return solve_within(position, position.reach, time_limit, tidy)


def solve_within(
    position: Position, reach: Reach, time_limit: float = 10.0, tidy: bool = True
) -> Solution:
    """The best of the turns that reach no further into the table than `reach`."""
    if not time_limit >= 0:
        raise PositionError(f"The time limit must be 0 seconds or more, not {time_limit}.")
    reach = min(reach, position.reach)
    if _nothing_to_lay(position, reach):
        turn, proven = _pass(position), True
    elif _is_a_plain_split(position):
        turn, proven = _best_split(position), True
    else:
        turn, proven = _search(position, reach, time_limit, tidy)
    if turn is None:
        raise IllegalError(_why_no_turn(position))
    try:
        return Solution(position, turn, judge(position, turn), proven)
    except IllegalError as fault:  # our fault, so it must not pass for a refusal
        raise RuntimeError(f"The referee rejects the solver's turn: {fault}") from fault


def _nothing_to_lay(position: Position, reach: Reach) -> bool:
    """Most turns of a deal lay nothing, and that can often be seen without a model."""
    if position.must_open:
        return hand_search.is_seen_not_to_open(position)
    hand, rules = Supply.of(position.hand), position.rules
    if reach is Reach.REARRANGE or whole_melds(hand, rules):
        return False
    return all(
        len(extensions(meld, hand, rules)) == len(with_jokers_freed(meld, hand)) == 1
        for meld in position.table
    )


def _is_a_plain_split(position: Position) -> bool:
    """A small hand alone, with nothing to open and no discard to weigh, needs no model."""
    alone = not position.table and not position.must_open and not position.taken
    small = len(position.hand) <= hand_search.SMALL_HAND
    return alone and small and position.discard_rule is Discard.NONE


def _best_split(position: Position) -> Turn:
    splits = hand_search.best_splits(
        position.hand, position.rules, lambda meld: position.penalty(meld.cards)
    )
    turns = (Turn(split.melds) for split in splits.values())
    return lay_out(position, min(turns, key=lambda turn: key_of(position, turn)))


def _pass(position: Position) -> Turn | None:
    turn = with_discard(position, Turn(position.table))
    try:
        judge(position, turn)
    except IllegalError:
        return None
    return turn


def _search(
    position: Position, reach: Reach, time_limit: float, tidy: bool
) -> tuple[Turn | None, bool]:
    """First the outcome, in a small model; then, if melds were broken, the tidiest way to it."""
    from solver.model import search, tidying  # OR-Tools takes half a second to import

    deadline = time.monotonic() + time_limit
    found, proven = search.best_outcome(position, reach, deadline)
    if not proven:
        turns = [turn for turn in (found, _pass(position)) if turn]
        found = min(turns, key=lambda turn: key_of(position, turn), default=None)
        found = found or search.any_turn(position, reach)
    if found is None:
        return None, True
    turn = with_discard(position, found)
    if proven and ((tidy and key_of(position, turn).broken) or turn.discard == JOKER):
        turn, proven = tidying.fewest_broken(position, reach, turn, deadline)
        if tidy and reach is Reach.REARRANGE and key_of(position, turn).broken:
            turn = tidying.fewest_moved(position, turn, deadline)
        turn = with_discard(position, turn)
    return lay_out(position, turn), proven


def _why_no_turn(position: Position) -> str:
    taken = f"{position.taken} was taken from the discard pile"
    if not position.must_lay:
        return f"{taken} and may not be thrown back, so this hand has no legal turn."
    where = "be part of an opening" if position.must_open else "be laid"
    return f"{taken} but cannot {where} in this turn, so put it back and draw from the stock."
