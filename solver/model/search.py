"""The questions that are put to the model."""

from typing import NamedTuple

from ortools.sat.python import cp_model

from solver.candidates import Supply
from solver.cards import JOKER
from solver.model.engine import new_engine
from solver.model.options import loose_supply
from solver.model.turn_model import TurnModel
from solver.position import Position
from solver.referee import key_of
from solver.rules import Reach
from solver.turn import Turn

_FEW_JOKERS = 2  # to a meld; more than that multiplies the candidates and seldom helps


class Found(NamedTuple):
    turn: Turn | None
    proven: bool  # the turn is the best, or there is none


def best_outcome(position: Position, reach: Reach, deadline: float | None) -> Found:
    """A turn with the lowest first two numbers of the key."""
    model = TurnModel(position, reach)
    model.minimise_outcome()
    return run(model, deadline)


def any_turn(position: Position, reach: Reach) -> Turn | None:
    return run(TurnModel(position, reach), None).turn


def tidiest(position: Position, reach: Reach, turn: Turn, deadline: float) -> tuple[Turn, bool]:
    """A turn with the same outcome that breaks the fewest melds and then throws no joker.

    Also whether that is proven. Small models come first, as they often leave nothing to ask.
    """
    outcome = key_of(position, turn).outcome

    def untidiness() -> int:
        return 2 * key_of(position, turn).broken + (turn.discard == JOKER)

    def improve(supply: Supply | None) -> bool:
        nonlocal turn
        model = TurnModel(position, reach, tidy=True, supply=supply)
        model.hold_outcome(*outcome)
        cost = 2 * model.broken() + model.discarded.get(JOKER, 0)
        model.model.add(cost < untidiness())
        model.model.minimize(cost)
        better, proven = run(model, deadline)
        turn = better or turn
        return proven

    if reach is not Reach.REARRANGE:
        proven = improve(None)
        return turn, proven
    proven = improve(loose_supply(position, 0))
    tried = -1
    while proven and (most_broken := (untidiness() - 1) // 2) > 0:
        supply = loose_supply(position, most_broken)
        if supply.jokers <= tried:
            break
        tried = supply.jokers if tried > 0 else min(supply.jokers, _FEW_JOKERS)
        proven = improve(Supply(supply.naturals, tried))
    return turn, proven


def run(model: TurnModel, deadline: float | None) -> Found:
    engine = new_engine(deadline)
    status = engine.solve(model.model)
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"The model is invalid: {model.model.validate()}")
    solved = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    proven = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return Found(model.turn(engine) if solved else None, proven)
