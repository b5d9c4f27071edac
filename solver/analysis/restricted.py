"""Restricted solves: how far a player gets with the plainer moves alone."""

import math

from solver.analysis.best import Solution, solve_within
from solver.cards import Card
from solver.deadline import OutOfTimeError
from solver.errors import IllegalError
from solver.rules.choices import Reach
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.turn import Found
from solver.search.candidates import Supply, every_meld

# The efforts are in CP-SAT's deterministic seconds, so they are the same on every machine.
_EFFORT_FOR_A_MELD = 0.05
_EFFORT_FOR_A_CARD = 0.2


def best_within(position: Position, reach: Reach) -> Solution | None:
    """None if no turn is legal. Raises `OutOfTimeError` rather than give an unproven turn."""
    try:
        best = solve_within(position, reach, math.inf, tidy=False)
    except IllegalError:
        return None
    if not best.optimal:
        raise OutOfTimeError
    return best


def lowest_rung(best: Solution) -> Reach:
    """The plainest kind of turn that does as well as the best."""
    for reach in Reach:
        if reach >= best.position.reach:
            break
        plainer = best_within(best.position, reach)
        if plainer and plainer.key.outcome <= best.key.outcome:
            return reach
    return best.position.reach


def biggest_melds(position: Position) -> set[Meld]:
    melds = every_meld(Supply.of(position.hand), position.rules)
    size = max(map(len, melds), default=0)
    return {meld for meld in melds if len(meld) == size}


def biggest_meld_first(position: Position) -> Found:
    """The best that a player can do who starts with a biggest meld and breaks nothing."""
    from solver.model import queries

    return queries.best_with_one_of(position, biggest_melds(position), _EFFORT_FOR_A_MELD)


def laying_one_more(best: Solution, card: Card) -> Found:
    """The best turn that lays a card which the best turn of all keeps."""
    from solver.model import queries

    copies = best.turn.laid(best.position).count(card) + 1
    return queries.best_laying(best.position, card, copies, _EFFORT_FOR_A_CARD)
