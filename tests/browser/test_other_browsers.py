"""A puzzle and Solve in WebKit, which iPhones use, and in Firefox."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

ROBBERY = {"game": "robber", "hand": "3D 5D KC", "table": "4S 4H 4D 4C", "opened": 1}
# Looks into the shadow roots too. With `words`, only at elements that say just those.
FIND = """
  const [selector, words] = arguments;
  const roots = [document, ...[...document.querySelectorAll("*")].map(it => it.shadowRoot)];
  const found = roots.filter(Boolean).flatMap(root => [...root.querySelectorAll(selector)]);
  const node = found.find(it => it.offsetParent && getComputedStyle(it).visibility === "visible"
    && (!words || it.textContent.includes(words)));
  if (!node) return null;
  const ends = (it) => it.effect.getTiming().iterations < Infinity;
  node.getRootNode().getAnimations().filter(ends).forEach(glide => glide.finish());
  node.scrollIntoView({block: "nearest"});
  const box = node.getBoundingClientRect();
  return [box.left + Math.min(12, box.width / 2), box.top + box.height / 3].map(Math.round);
"""
WATCH = "window.faults = []; addEventListener('error', event => faults.push(event.message))"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {names[0]} on PATH.")
    return path


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield Page(browser, "mouse")  # this driver has no touch
        finally:
            screen.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield Page(browser, "touch")


class Page:
    def __init__(self, browser, pointer):
        self.browser, self.pointer = browser, pointer
        browser.set_window_size(500, 1000)

    def visit(self, url, **parameters):
        self.browser.get(f"{url}?{urlencode(parameters)}")
        self.browser.execute_script(WATCH)

    def find(self, selector, words=None):
        wait = WebDriverWait(self.browser, 60, 0.1)
        return wait.until(
            lambda it: it.execute_script(FIND, selector, words), f"{selector} {words}"
        )

    def settle(self):
        self.find("[data-test-script-state=notRunning] *")

    def tap(self, selector, words=None):
        self._touch(self.find(selector, words))

    def drag(self, source, target):
        end, start = self.find(target), self.find(source)
        self._touch(start, [(a + b) // 2 for a, b in zip(start, end, strict=True)], end)

    def _touch(self, start, *way):
        actions = ActionBuilder(self.browser, PointerInput(self.pointer, self.pointer), duration=50)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in way:
            actions.pointer_action.pause(0.3).move_to_location(*point)
        actions.pointer_action.pointer_up().pause(0.2)
        actions.perform()


def card(name):
    return f'[data-card^="{name}#"]'


@pytest.fixture(scope="module", params=[webkit, firefox])
def other(request):
    with request.param() as page:
        yield page


@pytest.fixture(autouse=True)
def no_script_fails(other):
    yield
    assert other.browser.execute_script("return faults") == []


def start_the_robbery(other, tutor, name):
    other.visit(f"{tutor.url}/puzzles", **ROBBERY, name=name, sitting=f"{name} {other.pointer}")
    other.find(card("4D"))
    other.settle()


def test_a_puzzle_by_drag(other, tutor):
    start_the_robbery(other, tutor, "drag")
    other.drag(card("4D"), ".melds > .spot")
    other.drag(card("3D"), card("4D"))
    other.drag(card("5D"), card("4D"))
    other.tap("button", "Check my answer")
    other.find(".say.good", "Score 100")


def test_a_puzzle_by_tap_and_its_solution(other, tutor):
    start_the_robbery(other, tutor, "tap")
    for selector in (card("4D"), card("3D"), card("5D"), ".melds > .spot"):
        other.tap(selector)
    other.tap("button", "Check my answer")
    other.tap("button", "Play the solution")
    other.find(".step", "Discard")


def test_solve(other, tutor):
    other.visit(f"{tutor.url}/solve", hand="7S 8S 2C KD", opened=1)
    other.find(".answer .lead", "No card can be laid")
    other.settle()
    other.tap(".hand .spot")
    other.tap('.keypad [data-value="9S"]')
    other.find(".answer .line", "9♠")
    other.find(".answer .bar")
    other.tap(".answer button.line")
    other.find(".step", "Step 1")
