"""How a deal ends and what it scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from solver.analysis.best import Solution, solve
from solver.cards import Card
from solver.rules.position import Position
from solver.rules.ruleset import Game
from solver.rules.turn import Turn

GIN_BONUS = UNDERCUT_BONUS = 25


class End(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"
    KNOCK = "knock"
    GIN = "gin"
    UNDERCUT = "undercut"
    VOID = "void"


@dataclass(frozen=True)
class Result:
    end: End
    winner: int | None
    points: tuple[int, ...]  # by seat: scored in rummy and gin, charged in robber
    penalties: tuple[int, ...]  # by seat: what each hand was left with
    hand_rummy: bool = False
    defence: Solution | None = None  # in gin, the defender's melds and lay-offs


def gone_out(game: Game, penalties: Sequence[int], winner: int, *, was_opened: bool) -> Result:
    hand_rummy = game is Game.RUMMY and not was_opened
    points = _points(game, penalties, winner, 2 if hand_rummy else 1)
    return Result(End.OUT, winner, points, tuple(penalties), hand_rummy)


def stalled(game: Game, penalties: Sequence[int]) -> Result:
    """A blocked deal goes to the lightest hand, unless there is a tie. In gin it is void."""
    end = End.VOID if game is Game.GIN else End.BLOCKED
    if game is Game.GIN or penalties.count(min(penalties)) > 1:
        return Result(end, None, (0,) * len(penalties), tuple(penalties))
    winner = penalties.index(min(penalties))
    return Result(end, winner, _points(game, penalties, winner, 1), tuple(penalties))


def knocked(position: Position, turn: Turn, knocker: int, other_hand: Sequence[Card]) -> Result:
    defence = solve(replace(position, hand=tuple(other_hand), table=turn.table, taken=None))
    own, other = position.penalty(turn.kept(position)), defence.key.first
    if not own:
        end, winner, score = End.GIN, knocker, GIN_BONUS + other
    elif other <= own:
        end, winner, score = End.UNDERCUT, 1 - knocker, UNDERCUT_BONUS + own - other
    else:
        end, winner, score = End.KNOCK, knocker, other - own
    points = (0, score) if winner else (score, 0)
    return Result(end, winner, points, (other, own) if knocker else (own, other), defence=defence)


def _points(game: Game, penalties: Sequence[int], winner: int, factor: int) -> tuple[int, ...]:
    losses = [0 if seat == winner else penalty for seat, penalty in enumerate(penalties)]
    if game is Game.ROBBER:
        return tuple(losses)
    return tuple(factor * sum(losses) if seat == winner else 0 for seat in range(len(losses)))
