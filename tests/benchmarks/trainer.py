"""From a press on the card table to the score on the page, in real browser tabs."""

import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from puzzles import bank
from solver import solve
from solver.rules.games import Game
from tests.benchmarks.advice_speed import decisions
from tests.benchmarks.timing import spread
from tests.browser.server import Server
from tests.learning import attempt, learner_in
from tutor.club import pupils, sets
from tutor.club.exercises import Exercise
from tutor.coach.grading import grade
from tutor.progress import ledger
from tutor.progress.learner import Learner
from tutor.web.state.links import link_to

STORED, LEARNERS, ROUNDS = 100_000, 20, 3
PUZZLES = [puzzle for puzzle in bank.everything() if "cannot open" in puzzle.themes]
PRESS_AT = """(button, at) => {
  window.took = new Promise(done => setTimeout(() => {
    const start = performance.now();
    const table = button.getRootNode();
    new MutationObserver(() => {
      if (table.querySelector(".say.good")) done((performance.now() - start) / 1000);
    }).observe(table, {childList: true, subtree: true});
    button.click();
  }, at - Date.now()));
}"""
ASK_ON = """(board, queries) => {
  window.asked = 0;
  setInterval(() => {
    if (!board.querySelector(".bar")) return;
    const query = new URLSearchParams(queries[++window.asked % queries.length]);
    query.set("name", window.asked);  // so that no answer is remembered
    history.replaceState({}, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, 100);
}"""


def store_attempts(folder):
    attempts = (attempt(n % len(bank.everything()), 100 * (n % 3 > 0), n) for n in range(STORED))
    database = learner_in(folder / "progress.sqlite3").database
    database.run(lambda db: ledger.book_afresh(db, "learner-0", attempts), writes=True)


def feedback_times(pages, links, seconds):
    """Each page answers once; the presses are spread evenly over `seconds`."""
    buttons = [page.get_by_role("button", name="I cannot open") for page in pages]
    for page, link, button in zip(pages, links, buttons, strict=False):
        page.goto(link)
        button.wait_for()
    start = 1000 * (time.time() + 1 + len(pages) / 5)
    for number, button in enumerate(buttons):
        button.evaluate(PRESS_AT, start + 1000 * seconds * number / len(pages))
    return [page.evaluate("window.took") for page in pages]


def club_links(folder, url):
    """A set that all learners have joined."""
    database = learner_in(folder / "progress.sqlite3").database
    secret = sets.create(database, "The class")
    sets.change(database, secret, lambda it: it.adding(map(Exercise.of, PUZZLES[-ROUNDS:])))
    made = sets.for_the_teacher(database, secret)
    for number in range(LEARNERS):
        pupils.keep_place(Learner(database, f"learner-{number}"), made, "")
    return [f"{url}/club?set={made.id}&at={it.id}" for it in made.exercises]


def keep_asking_for_advice(page, url, game):
    """A new position as soon as the last has its answer."""
    queries = [f"?{urlencode(link_to(it))}" for it in decisions(game, 4) if not it.upcard]
    page.goto(f"{url}/solve{queries[0]}")
    page.locator(".analysis-board .bar").first.wait_for(timeout=120_000)
    page.locator(".analysis-board").evaluate(ASK_ON, queries)


def server_times(folder):
    """Grading and saving alone, with every learner's answer arriving in the same instant."""
    database = learner_in(folder / "progress.sqlite3").database
    puzzles = [(puzzle, solve(puzzle.position)) for puzzle in bank.everything()[-300::15]]
    start = time.perf_counter()

    def answer(number):
        puzzle, best = puzzles[number]
        score = grade(puzzle.position, best.turn.to_dict(puzzle.position), best).score
        Learner(database, f"learner-{number}").record(attempt(puzzle, score))
        return time.perf_counter() - start

    with ThreadPoolExecutor(LEARNERS) as threads:
        return list(threads.map(answer, range(LEARNERS)))


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        store_attempts(Path(folder))
        print(f"Graded and saved, {LEARNERS} at one instant: {spread(server_times(Path(folder)))}")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with Server(folder) as server:
            pages = [browser.new_context().new_page() for _ in range(LEARNERS)]
            for number, page in enumerate(pages):
                cookie = {"name": "rummy_learner", "value": f"learner-{number}", "url": server.url}
                page.context.add_cookies([cookie])
            links = [f"{server.url}/puzzles?id={puzzle.id}" for puzzle in PUZZLES]
            for page, who in ((pages[1], "a new learner"), (pages[0], f"{STORED:,} attempts")):
                times = [feedback_times([page], [link], 0)[0] for link in links[:10]]
                print(f"Feedback, {who}: {spread(times)}")
            for seconds in (10, 0):
                times = feedback_times(pages, links[10 + seconds :], seconds)
                print(f"Feedback, {LEARNERS} learners pressing within {seconds} s: {spread(times)}")
            club = club_links(Path(folder), server.url)
            times = [it for link in club for it in feedback_times(pages, [link] * LEARNERS, 0)]
            print(f"Feedback, {LEARNERS} pupils of a set in one instant: {spread(times)}")
            for page in pages[3:]:
                page.close()
            for page, game in zip(pages[:2], (Game.RUMMY, Game.ROBBER), strict=True):
                keep_asking_for_advice(page, server.url, game)
            times = [feedback_times([pages[2]], [link], 0)[0] for link in links[25:45]]
            asked = sum(page.evaluate("window.asked") for page in pages[:2])
            print(f"Feedback while two others ask for advice {asked} times: {spread(times)}")
