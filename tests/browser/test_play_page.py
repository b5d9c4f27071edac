import time

import pytest
from playwright.sync_api import expect

from solver.cards import NATURALS
from solver.game.moves import Act, Play
from solver.rules.games import Game
from solver.rules.turn import Turn
from tests.browser.card_table import CardTable
from tests.browser.pages import press, sees, settle, visit
from tests.browser.playing import (
    can_open_at_once,
    contest_of,
    draw,
    sit_down,
    take_turn,
    three_turns_from_the_end,
    turns_to_the_end,
)
from tests.browser.server import Server
from tutor.coach.titles import card_title
from tutor.play.contest import YOU
from tutor.web.ui.text import as_label


@pytest.mark.parametrize("game", Game)
def test_a_seeded_deal_to_its_end(new_page, tutor, game):
    page = new_page(phone=game in (Game.GIN, Game.TILES))
    stored = sit_down(page, tutor, three_turns_from_the_end(game))
    for _ in range(3):
        take_turn(page, stored)
    sees(page, "You win" if stored().result.winner == YOU else "The computer wins")
    sees(page, "The coach's review")


def test_one_click_starts_a_game(page, tutor):
    visit(page, tutor, "play")
    press(page, "Start a game")
    sees(page, "Your turn: draw a card.")
    assert len(CardTable(page).hand()) == 13


def test_a_taken_card_must_be_laid_or_put_back(page, tutor):
    stored = sit_down(page, tutor, contest_of(Game.RUMMY, 1))
    before = stored()
    draw(page, before, Act.TAKE)
    table = CardTable(page)
    table.move(str(next(card for card in before.hands[YOU] if card != before.pile[-1])), "discard")
    table.press("End turn")
    expect(page.get_by_role("alert")).to_contain_text("must be in the opening")
    assert stored().turns == before.turns
    table.press("Put back and draw")
    sees(page, "You drew")
    assert (stored().pile, stored().drawn) == (before.pile, before.stock[-1])


def test_the_server_plays_the_turn_when_the_clock_runs_out(page, tutor):
    contest = contest_of(Game.ROBBER, 1, clock=45)
    contest.deadline = time.time() + 8
    stored = sit_down(page, tutor, contest)
    sees(page, "Your time ran out")
    sees(page, "Time left: 0:")
    assert sorted(stored().hands[YOU]) == sorted(contest.deal.hands[YOU])
    assert Act.TIME_OUT in stored().moves


def test_a_game_outlives_the_server_and_a_second_tab_cannot_replay_a_turn(page, new_page, tmp_path):
    with Server(tmp_path) as server:
        stored = sit_down(page, server, contest_of(Game.ROBBER, 2))
        second = new_page()
        second.goto(page.url)
        stale = CardTable(second)
        draw(page, stored())
        hand, moves = CardTable(page).hand(), stored().moves
        stale.press("Draw from stock")
        sees(second, "moved on in another tab")
        assert stored().moves == moves
        second.close()
        server.kill()
        server.start()
        visit(page, server, "play")
        press(page, "Go on with your game")
        sees(page, "You drew")
        assert CardTable(page).hand() == hand


def test_the_coach_hints_and_stops_a_weak_turn_once(page, tutor):
    stored = sit_down(
        page, tutor, contest_of(Game.RUMMY, next(filter(can_open_at_once, range(99))))
    )
    page.get_by_text("Coach, stop me").click()
    draw(page, stored())
    table = CardTable(page)
    table.press("Hint")
    sees(page, "cards can be laid")
    table.move(table.hand()[0], "discard")
    table.press("End turn")
    sees(page, "You can do better")
    assert stored().turns == []
    table.press("End turn")
    sees(page, "Your turn: draw a card.")


def test_a_missed_play_becomes_a_puzzle(page, tutor):
    contest = contest_of(Game.RUMMY, next(filter(can_open_at_once, range(99))))
    while not contest.deal.result:
        contest.move(Act.DRAW, 0)
        contest.move(Play(Turn(contest.deal.table, (), contest.deal.drawn)), 0)
    sit_down(page, tutor, contest)
    sees(page, "You could have")
    press(page, "Make this a puzzle")
    press(page, "In your review queue: try it now")
    sees(page, "a pattern that you missed before")
    sees(page, "Can you open with 40 points?")


def test_no_hidden_card_is_in_what_the_page_is_sent(page, tutor):
    """Gin has one pack, so a card's name can only mean the hidden card itself."""
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data))
    )
    seed = next(s for s in range(10**12, 10**12 + 99) if turns_to_the_end(Game.GIN, s) > 3)
    stored = sit_down(page, tutor, contest_of(Game.GIN, seed))
    for _ in range(2):
        take_turn(page, stored)
    sees(page, "Your turn: draw a card.")
    settle(page)

    deal, sent = stored(), b"".join(frames).decode(errors="ignore")
    public = {*deal.hands[YOU], *deal.pile}
    public |= {card for _, at, turn, _ in deal.turns for card in (at.taken, turn.discard)}

    def is_sent(card):
        pip = f">{as_label(str(card))}<"
        return any(form in sent for form in (f'"{card}"', f'aria-label="{card_title(card)}', pip))

    assert all(map(is_sent, deal.hands[YOU]))
    assert [card for card in NATURALS if card not in public and is_sent(card)] == []
    assert str(seed) not in sent
