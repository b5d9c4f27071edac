"""The questions that are put to the model."""

from solver.cards import Card
from solver.melds import Meld
from solver.model import options
from solver.model.engine import new_engine
from solver.model.turn_model import TurnModel
from solver.position import Position
from solver.rules import Reach
from solver.turn import Found, Turn

_CROWDED_TABLE = 60  # cards


def best_outcome(position: Position, reach: Reach, deadline: float | None) -> Found:
    """A turn with the lowest first two numbers of the key."""
    if reach is Reach.REARRANGE and len(position.table_cards) >= _CROWDED_TABLE:
        # A crowded table nearly always takes the whole hand, and plain melds are enough for that.
        model = TurnModel(position, reach, options.plain(position))
        model.hold_outcome(0, 0)
        model.model.maximize(model.cards_laid)
        if turn := run(model, deadline, first=True).turn:
            return Found(turn, proven=True)
    model = TurnModel(position, reach)
    model.minimise_outcome()
    return run(model, deadline)


def any_turn(position: Position, reach: Reach) -> Turn | None:
    return run(TurnModel(position, reach), None).turn


def best_laying(position: Position, card: Card, copies: int, deadline: float) -> Found:
    """The best of the turns that lay so many copies of this card."""
    model = TurnModel(position, position.reach)
    model.model.add(model.laid(card) >= copies)
    model.minimise_outcome()
    return run(model, deadline)


def best_with_one_of(position: Position, melds: set[Meld], deadline: float) -> Found:
    """The best of the turns that break nothing and lay one of these melds from the hand."""
    reach = min(position.reach, Reach.LAY_OFFS)
    model = TurnModel(position, reach, options.within(position, reach, exhaustive=True))
    model.model.add(model.new_copies_of(melds) >= 1)
    model.minimise_outcome()
    return run(model, deadline)


def fullest(position: Position, at_least: int) -> Turn | None:
    """A turn that lays the most cards or, given `at_least`, the first that lays so many."""

    def ask(melds: list[options.Option] | None) -> Turn | None:
        model = TurnModel(position, position.reach, melds)
        model.model.add(model.cards_laid >= at_least)
        model.model.maximize(model.cards_laid)
        return run(model, None, first=at_least > 0).turn

    supply = options.in_play(position)
    if at_least and position.reach is Reach.REARRANGE and supply.jokers > options.FEW_JOKERS:
        return ask(options.rearranging(position, supply._replace(jokers=1))) or ask(None)
    return ask(None)


def run(model: TurnModel, deadline: float | None, *, first: bool = False) -> Found:
    engine = new_engine(deadline)
    engine.parameters.stop_after_first_solution = first
    return model.solved_by(engine)
