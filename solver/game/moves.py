"""What a player can do in a deal, and how that is written down."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from solver.cards import names
from solver.notation.inputs import read_card
from solver.notation.settings import read_choice
from solver.rules.melds import Meld, read_meld
from solver.rules.reading import read_piles
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn


class Act(StrEnum):
    DRAW = "draw"  # from the stock
    TAKE = "take"  # the upcard
    PUT_BACK = "put_back"  # the taken card, and draw from the stock
    TIME_OUT = "time_out"


@dataclass(frozen=True)
class Play:
    """Laying cards and discarding. In gin the turn's melds are shown only by a knock."""

    turn: Turn
    knock: bool = False


Move = Act | Play


def write_move(move: Move) -> str | dict[str, Any]:
    if isinstance(move, Act):
        return move.value
    return {
        "table": [names(meld.cards) for meld in move.turn.table],
        "opening": [names(meld.cards) for meld in move.turn.opening],
        "discard": move.turn.discard and str(move.turn.discard),
        "knock": move.knock,
    }


def read_move(data: object, rules: Rules) -> Move:
    return read_play(data, rules) if isinstance(data, Mapping) else read_choice("move", data, Act)


def read_play(data: Mapping[str, Any], rules: Rules) -> Play:
    def melds(key: str) -> tuple[Meld, ...]:
        return tuple(read_meld(pile, rules) for pile in read_piles(key, data.get(key, []), rules))

    turn = Turn(
        melds("table"),
        melds("opening"),
        read_card("discard", data.get("discard"), tiles=rules.tiles),
    )
    return Play(turn, bool(data.get("knock")))
