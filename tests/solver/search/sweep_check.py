"""Puts each question of the sweep, and of the search for the fewest broken melds, to the model."""

from solver import PositionError
from solver.analysis import swept
from solver.analysis.best import NO_HURRY, solve_within
from solver.cards import JOKER
from solver.model.queries import fullest
from solver.model.tidying import fewest_broken_afresh
from solver.rules.choices import Reach
from solver.rules.games import Game
from solver.rules.referee import key_of, outcome_of
from solver.search.tidy.breaking import fewest_to_break
from tests.making import random_position


def mixed_position(chance):
    game = chance.choice((Game.ROBBER, Game.ROBBER, Game.TILES, Game.TILES, Game.RUMMY, Game.GIN))
    most_table = chance.choice((0, 15, 30, 60))
    ranks = 13 if game is Game.GIN else chance.choice((6, 9, 13))
    return random_position(chance, game=game, most_hand=18, most_table=most_table, ranks=ranks)


def assert_as_tidy_as_the_model(position, turn):
    theirs, _ = fewest_broken_afresh(position, turn, 0)
    ours, key = solve_within(position, position.reach, NO_HURRY), key_of(position, theirs)
    assert (ours.key, ours.turn.discard == JOKER) == (key, theirs.discard == JOKER), position
    assert fewest_to_break(position, key).at_least <= key.broken, position


def compare(position):
    """Fails on any difference. Returns whether the sweep settled the best turn."""
    try:
        best = solve_within(position, position.reach, NO_HURRY, tidy=False)
    except PositionError:
        best = None
    settled = swept.best_turn(position, position.reach)
    if settled:
        assert (settled.turn and outcome_of(position, settled.turn)) == (
            best and best.key.outcome
        ), position
    if best and position.reach is Reach.REARRANGE and best.turn.laid(position):
        assert_as_tidy_as_the_model(position, best.turn)
    if position.taken and not position.may_take:
        return bool(settled)
    most = fullest(position, 0)
    laid = len(most.laid(position)) if most else 0
    for count in range(max(1, laid), laid + 2):
        if answer := swept.turn_laying(position, count):
            assert bool(answer.turn) == (count <= laid), (position, count)
            assert not answer.turn or len(answer.turn.laid(position)) >= count
    if position.must_open:
        assert swept.can_open(position) in (None, laid > 0), position
    return bool(settled)
