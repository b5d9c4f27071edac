"""Values a move once it is chosen, with a look at the next player's hand.

Without that look, a discard that is taken seems worse than it is: the take also shows that the
hand was good already, which it was whatever had been thrown. In a playout the hand is a guess.
"""

from solver.compiling.jit import compiled, copy
from solver.playouts.quick import inputs as the
from solver.playouts.quick.cards import next_seat, penalty
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.nearness import find_nearness
from solver.playouts.quick.net import forecast, note, see, see_count
from solver.playouts.quick.seeing import as_outs, laid_off_on, outs_input
from solver.playouts.quick.state import STOCK, Game, Kit
from solver.search.sweep.pools import apart_from, held


@compiled
def peek(game: Game, kit: Kit) -> None:
    """Adds to the sight of `kit.choice`, and replaces its forecast."""
    choice, sight, terms, other = kit.choice, kit.mind.sight, kit.terms, next_seat(game)
    if not (choice.is_weighed and terms.has_pile):
        return
    table = game.table if choice.way == STOCK else kit.ways[choice.way].table
    near = find_nearness(kit.splitter, held(other.hand), laid_off_on(table, terms), 0)
    unseen = apart_from(kit.unseen, apart_from(other.hand, other.holds))
    copy(sight, choice.sight)
    at = outs_input(near)
    see(sight, the.PEEKS, 1.0)
    see_count(sight, the.THEY_ARE_AWAY, near.away)
    see(sight, the.THEIR_COMPLETING[0] + at, as_outs(unseen, near.completing))
    see(sight, the.THEIR_HELPING[0] + at, as_outs(unseen, near.helping & ~near.completing) / 2)
    see_count(sight, the.THEIR_JOKERS, other.hand.jokers)
    see(sight, the.THEIR_POINTS, penalty(terms, other.hand) / 80)
    if terms.knocks:
        see_count(sight, the.THEIR_DEADWOOD, least_deadwood(terms, other.hand.once).deadwood // 3)
    copy(choice.sight, sight)
    note(choice.forecast, forecast(kit.mind, kit.nets[0]))
