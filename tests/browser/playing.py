"""Plays a stored game through the page."""

import time

from playwright.sync_api import expect

from solver import solve
from solver.game.deal import Deal
from solver.game.match import Match
from solver.game.moves import Act
from solver.players.habits import PLAYERS
from solver.players.policy import choose_draw, choose_play
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.browser.card_table import CardTable
from tests.browser.pages import play, sees, settle, sign_in, visit
from tutor.play.contest import YOU, Contest
from tutor.progress.games import SavedGame
from tutor.web.ui.text import as_label

GREEDY = PLAYERS["greedy"]


def contest_of(game, seed, clock=None):
    return Contest.begin(Match(game, PRESETS[game], 2, seed), "greedy", clock, time.time())


def turns_to_the_end(game, seed):
    contest = contest_of(game, seed)
    while not contest.deal.result:
        contest.move(choose_draw(contest.deal.view(YOU), GREEDY), 0)
        contest.move(choose_play(contest.deal.view(YOU), GREEDY), 0)
    return sum(played.seat == YOU for played in contest.deal.turns)


def short_deal(game):
    return contest_of(game, next(seed for seed in range(200) if turns_to_the_end(game, seed) == 3))


def sit_down(page, server, contest, name="player"):
    game = SavedGame.create(sign_in(page, server, name), contest)
    visit(page, server, "play", id=game.id)
    return lambda: SavedGame.load(game.database, game.id).contest.deal


def draw(page, deal, act=Act.DRAW):
    sees(page, "Your turn: draw a card.")
    settle(page)
    CardTable(page).press(
        "Draw from stock" if act is Act.DRAW else f"Take {as_label(str(deal.pile[-1]))}"
    )
    sees(page, "You drew" if act is Act.DRAW else "You took")
    settle(page)


def take_turn(page, stored):
    draw(page, stored(), choose_draw(stored().view(YOU), GREEDY))
    move = choose_play(stored().view(YOU), GREEDY)
    play(page, move.turn, "Knock" if move.knock else "End turn")
    expect(
        page.locator(".lead", has_text="You drew").or_(page.locator(".lead", has_text="You took"))
    ).to_have_count(0)


def can_open_at_once(seed):
    deal = Deal(Game.RUMMY, PRESETS[Game.RUMMY], 2, seed)
    deal.apply(Act.DRAW)
    return deal.seat == YOU and solve(deal.position(YOU)).turn.opening
