"""`solve`: the best turn, found in stages and checked by the referee."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solver import compiling, deadline
from solver.analysis import swept
from solver.analysis.feeding import with_a_safe_discard
from solver.analysis.layout import lay_out
from solver.analysis.tidiest import tidiest_rearrangement
from solver.cards import JOKER, without
from solver.deadline import USUAL_SECONDS, OutOfTimeError
from solver.errors import IllegalError
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.melds import as_it_lies
from solver.rules.position import Position
from solver.rules.referee import check_turn, is_legal, key_of
from solver.rules.turn import Found, Key, Turn
from solver.search import hand_splits
from solver.search.candidates import Supply, extensions, whole_melds, with_jokers_freed
from solver.search.discards import with_discard

NO_HURRY = None  # the time limit for seeded work, which the machine's speed must not change


@dataclass(frozen=True)
class Solution:
    position: Position
    turn: Turn  # it has passed the referee
    optimal: bool  # proven, as against the best found in the time

    @cached_property
    def key(self) -> Key:
        return key_of(self.position, self.turn)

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


def solve(
    position: Position, time_limit: float | None = USUAL_SECONDS, tidy: bool = True
) -> Solution:
    """The best turn. With `tidy=False` it may break any melds, and lay a long run as short ones.

    Raises `PositionError` if no turn is legal. After `time_limit` seconds it returns the best
    legal turn found, with `optimal` false.
    """
    if not tidy:
        return solve_in_bulk(position, Reach.REARRANGE, time_limit, in_pieces=True)
    with deadline.time_limit(time_limit):
        best = solve_within(position, position.reach, time_limit)
        turn = with_a_safe_discard(position, best.turn) if best.optimal else best.turn
    return best if turn is best.turn else _checked(position, turn, best.optimal)


def solve_in_bulk(
    position: Position,
    reach: Reach,
    time_limit: float | None = USUAL_SECONDS,
    *,
    in_pieces: bool = False,
) -> Solution:
    """As good a turn as `solve_within` finds, by the sweep where it can. It is not for showing."""
    reach = min(reach, position.reach)
    deadline.check_limit(time_limit)
    if not (settled := swept.best_turn(position, reach, in_pieces=in_pieces)):
        return solve_within(position, reach, time_limit, tidy=False)
    if not settled.turn:
        raise IllegalError(_why_no_turn(position), card=position.taken)
    return Solution(position, settled.turn, optimal=True)


def solve_within(
    position: Position, reach: Reach, time_limit: float | None = USUAL_SECONDS, tidy: bool = True
) -> Solution:
    """The best of the turns that reach no further into the table than `reach`.

    Tidy or not, the turn does not depend on whether the sweep is loaded, and never waits for it.
    """
    with deadline.time_limit(time_limit):
        turn, proven = _best_turn(position, min(reach, position.reach), tidy)
    if turn is None:
        raise IllegalError(_why_no_turn(position), card=position.taken)
    return _checked(position, turn, proven)


def _checked(position: Position, turn: Turn, proven: bool) -> Solution:
    try:
        check_turn(position, turn)
    except IllegalError as fault:  # our fault, so it must not pass for a refusal
        raise RuntimeError(f"The referee rejects the solver's turn: {fault}") from fault
    return Solution(position, turn, proven)


def _best_turn(position: Position, reach: Reach, tidy: bool) -> Found:
    try:
        if _nothing_to_lay(position, reach):
            return Found(_pass(position), proven=True)
        if _is_a_plain_split(position):
            return Found(_best_split(position), proven=True)
        if position.rules.melds_in_hand and (gin := _gin_from_a_melded_hand(position)):
            return Found(gin, proven=True)
        return _search(position, reach, tidy)
    except OutOfTimeError:
        return _make_do(position, reach, None)


def _nothing_to_lay(position: Position, reach: Reach) -> bool:
    """Most turns of a deal lay nothing, and that can often be seen without a model."""
    if position.must_open:
        return hand_splits.is_seen_not_to_open(position)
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
    small = len(position.hand) <= hand_splits.SMALL_HAND
    return alone and small and position.discard_rule is Discard.NONE


def _best_split(position: Position) -> Turn:
    splits = hand_splits.best_splits(
        position.hand, position.rules, lambda meld: position.penalty(meld.cards)
    )
    by_points = position.goal is Goal.POINTS
    most = max(splits, key=lambda count: (splits[count].worth * by_points, count))
    return lay_out(position, Turn(splits[most].melds))


def _gin_from_a_melded_hand(position: Position) -> Turn | None:
    """Big gin ties with gin on the key, and scores more. Else a long meld spares an end card."""
    melded = None if position.table else _best_split(position)
    if not melded or melded.unlaid(position):
        return None
    if position.rules.big_gin:
        return melded
    for at, meld in enumerate(melded.table):
        for card in filter(position.may_throw, (meld.cards[-1], meld.cards[0])):
            if rest := as_it_lies(without(meld.cards, [card]), position.rules):
                return Turn((*melded.table[:at], rest, *melded.table[at + 1 :]), discard=card)
    return None


def _pass(position: Position) -> Turn | None:
    turn = with_discard(position, Turn(position.table))
    return turn if is_legal(position, turn) else None


def _search(position: Position, reach: Reach, tidy: bool) -> Found:
    """First the outcome; then, if melds were broken, the tidiest way to it."""
    rearranges = tidy and reach is Reach.REARRANGE and bool(position.table)
    found, proven = _best_outcome(position, reach, outcome_only=rearranges)
    if not proven:
        if not found:
            raise OutOfTimeError
        return _make_do(position, reach, found)
    if found is None:
        return Found(None, proven=True)
    turn = with_discard(position, found)
    if rearranges and (turn.laid(position) or not turn.kept(position)):
        turn, proven = tidiest_rearrangement(position, turn)
    elif not turn.laid(position) and turn.kept(position):
        turn = with_discard(position, Turn(position.table))
    elif (tidy and key_of(position, turn).broken) or turn.discard == JOKER:
        from solver.model import tidying  # OR-Tools is slow to import

        turn, proven = tidying.fewest_broken(position, reach, turn)
    return Found(lay_out(position, with_discard(position, turn)), proven)


def _best_outcome(position: Position, reach: Reach, *, outcome_only: bool) -> Found:
    """The sweep may answer if only the outcome is used, and nobody has to wait for it."""
    may_sweep = outcome_only and compiling.is_loaded(compiling.SWEEP)
    if may_sweep and (settled := swept.best_turn(position, reach)):
        return Found(settled.turn, proven=True)
    from solver.model import queries

    return queries.best_outcome(position, reach)


def _make_do(position: Position, reach: Reach, found: Turn | None) -> Found:
    """When time is up: the turn found so far or laying nothing, and failing both any legal turn."""
    turns = [turn for turn in (found, _pass(position)) if turn]
    turn = min(turns, key=lambda turn: key_of(position, turn), default=None)
    turn = turn or _any_turn(position, reach)
    if turn is None:
        return Found(None, proven=True)
    return Found(lay_out(position, with_discard(position, turn)), proven=False)


def _any_turn(position: Position, reach: Reach) -> Turn | None:
    from solver.model import queries

    try:
        with deadline.grace():
            return queries.any_turn(position, reach)
    except OutOfTimeError:
        raise OutOfTimeError("fault-no-turn-in-time", card=position.taken) from None


def _why_no_turn(position: Position) -> str:
    if not position.may_take:
        return "fault-pile-closed"
    if not position.must_lay:
        return "fault-only-the-taken-card"
    return "fault-taken-cannot-open" if position.must_open else "fault-taken-cannot-be-laid"
