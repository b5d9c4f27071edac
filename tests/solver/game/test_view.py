import random
from itertools import islice

import pytest

from solver.cards import without
from solver.errors import PositionError
from solver.game.deal import Deal
from solver.game.view import Guess
from solver.players.habits import PLAYERS
from solver.players.policy import choose_draw, choose_play
from solver.rules.games import Game
from solver.rules.presets import PRESETS


def moments(game, seats, seed):
    """A deal before each of its moves."""
    deal = Deal(game, PRESETS[game], min(seats, PRESETS[game].most_players), seed)
    while not deal.result:
        yield deal
        choose = choose_draw if deal.must_draw else choose_play
        deal.apply(choose(deal.view(deal.seat), PLAYERS["greedy"]))


def random_guess(view, chance):
    unseen = list(view.position.unseen().elements())
    chance.shuffle(unseen)
    hands = tuple(
        (*other.holds, *(unseen.pop() for _ in range(other.cards - len(other.holds))))
        for other in view.others
    )
    return Guess(hands, tuple(unseen))


@pytest.mark.parametrize("game", Game)
def test_a_view_holds_what_happened_at_the_table(game):
    *_, deal = moments(game, 3, 5)
    view = deal.view(1)
    assert (view.pile, view.stock) == (tuple(deal.pile), len(deal.stock))
    assert view.others[-1] == view.players[0]
    for seat, player in enumerate(view.players):
        turns = [played for played in deal.turns if played.seat == seat]
        assert player.threw == tuple(it.turn.discard for it in turns if it.turn.discard)
        assert player.took == tuple(it.position.taken for it in turns if it.position.taken)
        assert player.opened == any(it.turn.opening for it in turns)
        assert player.cards == len(deal.hands[seat])
        assert not without(player.holds, deal.hands[seat])


@pytest.mark.parametrize("game", Game)
def test_any_guess_that_fits_gives_a_deal_that_looks_the_same(game):
    chance = random.Random(0)
    for deal in moments(game, 3, 6):
        view = deal.view(chance.randrange(deal.seats))
        assert Deal.from_view(view, random_guess(view, chance)).view(view.seat) == view


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("moves", [4, 5])
def test_the_true_guess_plays_out_as_the_deal_does(game, moves):
    played = moments(game, 3, 7)
    deal = next(islice(played, moves, None))
    view = deal.view(0)
    truth = Guess(tuple(deal.hands[seat] for seat in view.other_seats), tuple(deal.stock))
    twin, done = Deal.from_view(view, truth), len(deal.moves)
    for _ in played:
        pass
    for move in deal.moves[done:]:
        twin.apply(move)
    assert (twin.result, twin.view(1)) == (deal.result, deal.view(1))


def test_a_guess_that_does_not_fit_is_refused():
    view = Deal(Game.GIN, PRESETS[Game.GIN], 2, 0).view(0)
    (hand,), stock = random_guess(view, random.Random(0))
    own = view.position.hand[0]
    for guess in (Guess((hand[1:],), (*stock, hand[0])), Guess(((own, *hand[1:]),), stock)):
        with pytest.raises(PositionError, match="do not fit"):
            Deal.from_view(view, guess)
