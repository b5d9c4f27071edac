from playwright.sync_api import expect

from solver import solve
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.browser.card_table import CardTable
from tests.browser.pages import (
    choose,
    fits_the_screen,
    play,
    press,
    reload,
    sees,
    settle,
    sign_in,
    visit,
)
from tests.learning import import_text
from tests.shared_cases import FOLDER
from tutor.course.figures import Figures
from tutor.course.lessons import LESSONS
from tutor.progress.my_table import MyTable, keep_table


def drill(lesson):
    return LESSONS[lesson].drill(Game.RUMMY, PRESETS[Game.RUMMY], 7)


def test_read_lessons_answer_their_drills_and_find_them_in_the_progress(page, tutor):
    sign_in(page, tutor, "student")
    visit(page, tutor, "openings", drill=7)
    sees(page, "Rule of thumb: Count a meld")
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


def test_a_lesson_asks_its_decision_and_keeps_the_answer(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "openings", lesson="open-or-wait", drill=7)
    sees(page, "Against the expert's choice, following it once costs")
    sees(page, "do not save up for a big opening")
    sees(page, "Do you open now, or wait?")
    expect(page.get_by_text("How often opening is better")).to_be_hidden()
    CardTable(page).press("Wait")
    sees(page, "The better play")
    reload(page)
    sees(page, "The better play")
    CardTable(page).press("Another hand")
    expect(CardTable(page).button("Open now")).to_be_visible()
    assert fits_the_screen(page)


def test_the_lessons_follow_the_game_and_threshold(page, tutor):
    visit(page, tutor, "openings", lesson="can-it-open")
    choose(page, "Robber's Rummy")
    sees(page, "Robber's Rummy: open with 40 points")
    settle(page)  # until then, the thresholds at the foot are still the last game's
    choose(page, "51")
    sees(page, f"{Figures(Game.ROBBER, 51).first_turn().value:.1%} could open at 51")


def test_under_my_table_the_odds_and_the_rule_are_measured_on_demand(page, tutor):
    keep_table(sign_in(page, tutor, "own rules"), MyTable.read({"threshold": "35"}))
    visit(page, tutor, "openings", lesson="can-it-open")
    sees(page, "Can you open with 35 points?")
    sees(page, "Of 3,000 first hands under these rules")
    sees(page, "These figures are for the usual rules")
    press(page, "Measure it under these rules")
    expect(page.get_by_text("on 60 fresh positions")).to_be_attached()
    visit(page, tutor, "openings", lesson="upcard", pile="keep")
    sees(page, "we have no figures for this one yet")


def test_attempts_at_the_drills_of_format_2_still_open(page, tutor):
    learner = sign_in(page, tutor, "old hand")
    import_text(learner, (FOLDER / "formats" / "export-2-drills.jsonl").read_text("utf-8"))
    assert len(learner.latest(9)) == 7
    for attempt, _ in learner.latest(9):
        visit(page, tutor, "puzzles", attempt=attempt.id)
        sees(page, "Score 100")
        sees(page, attempt.puzzle.position.name)
