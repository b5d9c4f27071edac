"""The warning that stands beside a discard which the next player could use."""

from solver.analysis.feeding import gift_of
from solver.cards import written
from solver.phrasing import listed, the
from solver.rules.position import Position
from solver.rules.turn import Turn


def gift_warning(position: Position, turn: Turn) -> str:
    gift = gift_of(position, turn)
    if not gift or not turn.discard:
        return ""
    card = the([turn.discard])
    if gift.beside:
        return (
            f"Careful: the next player holds {listed(gift.beside)}, and {card} makes them a meld."
        )
    who = "the next player"
    if not (position.others and position.others[0].opened):
        who = "a next player who has opened"
    if gift.onto:
        return f"Careful: {who} could lay {card} on {written(gift.onto)}."
    return f"Careful: {who} could lay {card} by rearranging the table."
