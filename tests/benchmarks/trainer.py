"""From a press on the card table to the score on the page, in real browser tabs."""

import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from puzzles import bank
from solver import solve
from tests.benchmarks.timing import spread
from tests.browser.server import Server
from tests.learning import attempt, learner_in
from tutor.coach.grading import grade
from tutor.progress import ledger
from tutor.progress.learner import Learner

STORED, LEARNERS = 100_000, 20
PUZZLES = [puzzle for puzzle in bank.everything() if "cannot open" in puzzle.themes]
PRESS_AT = """(button, at) => {
  window.took = new Promise(done => setTimeout(() => {
    const start = performance.now();
    new MutationObserver(() => {
      if (document.querySelector(".say.good")) done((performance.now() - start) / 1000);
    }).observe(document.body, {childList: true, subtree: true});
    button.click();
  }, at - Date.now()));
}"""


def store_attempts(folder):
    attempts = (attempt(n % len(bank.everything()), 100 * (n % 3 > 0), n) for n in range(STORED))
    database = learner_in(folder / "progress.sqlite3").database
    database.run(lambda db: ledger.book_afresh(db, "learner-0", attempts), writes=True)


def feedback_times(pages, url, seconds, first_puzzle):
    """Each page answers once; the presses are spread evenly over `seconds`."""
    buttons = [page.get_by_role("button", name="I cannot open") for page in pages]
    for number, page in enumerate(pages):
        page.goto(f"{url}/puzzles?id={PUZZLES[(first_puzzle + number) % len(PUZZLES)].id}")
        buttons[number].wait_for()
    start = 1000 * (time.time() + 1 + len(pages) / 5)
    for number, button in enumerate(buttons):
        button.evaluate(PRESS_AT, start + 1000 * seconds * number / len(pages))
    return [page.evaluate("window.took") for page in pages]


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
            for page, who in ((pages[1], "a new learner"), (pages[0], f"{STORED:,} attempts")):
                times = [feedback_times([page], server.url, 0, n)[0] for n in range(10)]
                print(f"Feedback, {who}: {spread(times)}")
            for seconds in (10, 0):
                times = feedback_times(pages, server.url, seconds, 10 + seconds)
                print(f"Feedback, {LEARNERS} learners pressing within {seconds} s: {spread(times)}")
