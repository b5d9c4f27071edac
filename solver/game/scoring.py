"""How a deal ends and what it scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from solver.analysis.best import NO_HURRY, Solution, solve
from solver.cards import Card
from solver.rules.choices import Scoring
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn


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
    points: tuple[int, ...]  # by seat; a charge is positive under `losers`, negative under `both`
    penalties: tuple[int, ...]  # by seat: what each hand was left with
    hand_rummy: bool = False
    big_gin: bool = False
    defence: Solution | None = None  # in gin, the defender's melds and lay-offs


def gone_out(rules: Rules, penalties: Sequence[int], winner: int, *, was_opened: bool) -> Result:
    hand_rummy = rules.hand_rummy and not was_opened
    points = _points(rules, penalties, winner, 2 if hand_rummy else 1)
    return Result(End.OUT, winner, points, tuple(penalties), hand_rummy)


def stalled(rules: Rules, penalties: Sequence[int]) -> Result:
    """A blocked deal goes to the lightest hand, unless there is a tie. With no knock it is void."""
    if rules.knocks or penalties.count(min(penalties)) > 1:
        end = End.VOID if rules.knocks else End.BLOCKED
        return Result(end, None, (0,) * len(penalties), tuple(penalties))
    winner = penalties.index(min(penalties))
    counted = penalties if rules.has_pile else [each - penalties[winner] for each in penalties]
    return Result(End.BLOCKED, winner, _points(rules, counted, winner, 1), tuple(penalties))


def knocked(position: Position, turn: Turn, knocker: int, other_hand: Sequence[Card]) -> Result:
    rules = position.rules
    defence = solve(
        replace(position, hand=tuple(other_hand), table=turn.table, taken=None), NO_HURRY
    )
    own, other = position.penalty(turn.kept(position)), defence.key.first
    big_gin = not turn.discard and len(position.hand) > rules.hand_size
    if not own:
        end, winner, score = (
            End.GIN,
            knocker,
            (rules.big_gin if big_gin else rules.gin_bonus) + other,
        )
    elif other <= own:
        end, winner, score = End.UNDERCUT, 1 - knocker, rules.undercut_bonus + own - other
    else:
        end, winner, score = End.KNOCK, knocker, other - own
    points = (0, score) if winner else (score, 0)
    penalties = (other, own) if knocker else (own, other)
    return Result(end, winner, points, penalties, big_gin=big_gin, defence=defence)


def gains(rules: Rules, points: Sequence[int]) -> list[int]:
    """The points with charges as losses, so that more is better under any scoring."""
    return [-each if rules.scoring is Scoring.LOSERS else each for each in points]


def _points(rules: Rules, penalties: Sequence[int], winner: int, factor: int) -> tuple[int, ...]:
    losses = [0 if seat == winner else factor * penalty for seat, penalty in enumerate(penalties)]
    if rules.scoring is Scoring.LOSERS:
        return tuple(losses)
    sign = -1 if rules.scoring is Scoring.BOTH else 0
    return tuple(sum(losses) if seat == winner else sign * it for seat, it in enumerate(losses))
