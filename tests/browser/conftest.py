import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server

expect.set_options(timeout=30_000)

# The first is the same engine with no window around it, and takes a fifth less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
NO_BROWSER = "No Chromium on PATH. Get one with `apt install chromium` or `brew install chromium`."
# A test's page is closed before optimised code pays for its compiling.
NO_OPTIMISING = "--js-flags=--no-maglev --no-turbofan --single-threaded-gc"
# Playwright scrolls inside a panel that is still unfolding, and its tap then slides off the target.
PANELS_OPEN_AT_ONCE = """HTMLDetailsElement.prototype.animate = function (frames) {
  return Element.prototype.animate.call(this, frames, 0);
}"""


def chromium():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@pytest.fixture(scope="session")
def browser():
    if not (path := chromium()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-quic", NO_OPTIMISING]
        )


@pytest.fixture
def new_page(browser):
    """Makes pages with storage of their own. A script error or a foreign host fails the test."""
    contexts, faults = [], []

    def note_foreign(request):
        if not request.url.startswith(("http://127.0.0.1", "data:", "blob:")):
            faults.append(request.url)

    def make(*, phone=False, **options):
        size = {"width": 390, "height": 844} if phone else {"width": 1200, "height": 1000}
        contexts.append(browser.new_context(viewport=size, has_touch=phone, **options))
        contexts[-1].add_init_script(PANELS_OPEN_AT_ONCE)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_foreign)
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def tutor(browser, tmp_path_factory):
    """The whole tutor, shared by tests that do not care what it has stored."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
