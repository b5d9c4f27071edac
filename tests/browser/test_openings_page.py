from playwright.sync_api import expect

from solver import solve
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.browser.pages import choose, play, press, sees, settle, sign_in, visit
from tutor.course.figures import Figures
from tutor.course.lessons import LESSONS


def drill(lesson):
    return LESSONS[lesson].drill(Game.RUMMY, PRESETS[Game.RUMMY], 7)


def test_read_lessons_answer_their_drills_and_find_them_in_the_progress(page, tutor):
    sign_in(page, tutor, "student")
    visit(page, tutor, "openings", drill=7)
    sees(page, "Your first melds must add up to 40")
    press(page, next(answer for answer, score in drill("counting").scores.items() if score))
    sees(page, "Score 100")
    press(page, "Next lesson")
    sees(page, f"{Figures(Game.RUMMY, 40).first_turn().value:.1%} could open at 40")
    settle(page)
    play(page, solve(drill("can-it-open")).turn)
    sees(page, "Score 100")
    visit(page, tutor, "progress")
    sees(page, "Drill: Can this hand open? · score 100")
    sees(page, "Drill: Counting · score 100")
    page.get_by_role("button", name="Reopen").last.click()
    sees(page, "What are these melds worth?")


def test_the_lessons_follow_the_game_and_threshold(page, tutor):
    visit(page, tutor, "openings", lesson="can-it-open")
    choose(page, "Robber's Rummy")
    sees(page, "even a whole hand of low melds")
    choose(page, "51")
    sees(page, f"{Figures(Game.ROBBER, 51).first_turn().value:.1%} could open at 51")


def test_rules_with_no_figures_say_so_and_still_give_drills(page, tutor):
    visit(page, tutor, "openings", lesson="can-it-open", threshold=35)
    sees(page, "We have no figures for these rules")
    sees(page, "Can you open with 35 points?")
    expect(page.get_by_text("could open at")).to_have_count(0)
