import re

import pytest
from playwright.sync_api import expect

from tests.browser.card_table import CardTable
from tests.browser.pages import address, choose, fits_the_screen, press, sees, settle, visit


def type_hand(page, hand):
    page.get_by_label("Your hand", exact=True).fill(hand)
    page.keyboard.press("Enter")


def test_a_typed_hand_gets_its_best_turn_and_an_address_to_share(page, new_page, tutor):
    visit(page, tutor, "solve")
    sees(page, "Lay 9 cards")
    type_hand(page, "10h jh queen of hearts joker 2♣ 5d KS")
    sees(page, "Lay 4 cards and keep 2 (7 penalty points).")
    sees(page, "Your opening: 40 points")
    sees(page, "Proven best")
    expect(page).to_have_url(re.compile("queen"))
    friend = new_page(phone=True)
    friend.goto(page.url)
    sees(friend, "Lay 4 cards and keep 2")
    assert fits_the_screen(friend)


def test_the_steps_play_forwards_and_backwards(page, tutor):
    visit(page, tutor, "solve", game="robber", hand="JD 8S 8H 2C", table="8D 9D 10D", opened=1)
    expect(page.get_by_role("img", name="8 of diamonds, moved on the table")).to_have_count(2)
    page.get_by_role("tab", name="Step by step").click()
    for label, words in [
        ("Next step", "Step 1 of 3: lay off"),
        ("Next step", "Step 2 of 3: extend one end to rob the other"),
        ("Back", "Step 1 of 3"),
    ]:
        press(page, label)
        sees(page, words)


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"hand": "7S <b>**8Z**</b>"}, '"<b>**8Z**<" is not a card'),
        ({"hand": "7S", "threshold": "999"}, 'from 0 to 200, not "999"'),
        ({"hand": "7S", "game": "![x](y)"}, 'not "![x](y)"'),
    ],
)
def test_bad_input_is_kept_and_shown_as_text(page, tutor, parameters, words):
    visit(page, tutor, "solve", **parameters)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_label("Your hand", exact=True)).to_have_value(parameters["hand"])


def test_a_hand_that_cannot_open_shows_its_outs(page, tutor):
    visit(page, tutor, "solve", hand="KS KH KD 9C 10C 2D 5H 5S")
    sees(page, "30 points, 10 short of 40")
    sees(page, "14 of the 100 unseen cards let you open")


def test_a_hand_that_can_open_shows_the_ways(page, tutor):
    visit(page, tutor, "solve", hand="KS KH KD QS JS 2C 2D 5H", threshold=30)
    sees(page, "The ways to open")
    sees(page, "Or: worth 30")


def test_tap_a_position_in_try_it_and_carry_on(page, tutor):
    visit(page, tutor, "solve", game="robber", hand="6H", table="4H-8H", opened=1)
    page.get_by_text("Tap cards instead of typing").click()
    editor = CardTable(page)
    editor.pick("KS 2C")
    editor.press("Use these cards")
    sees(page, "Lay 1 card and keep 1")
    page.get_by_text("Tap cards instead of typing").click()
    choose(page, "Let me try first")
    sees(page, "You may rearrange the table")
    settle(page)
    table = CardTable(page)
    table.play(["4H 5H 6H", "6H 7H 8H"], "KS")
    table.press("Check my answer")
    sees(page, "Score 100")
    press(page, "Play this turn and carry on")
    expect(page.get_by_label("Your hand", exact=True)).to_have_value("2C")
    sees(page, "unseen cards")
    assert set(address(page)["table"].split(" | ")) == {"4H 5H 6H", "6H 7H 8H"}
    page.get_by_label("the card that you drew").fill("9h")
    page.keyboard.press("Enter")
    sees(page, "Lay 1 card and go out.")
    assert address(page)["seen"] == "KS"


def test_the_rules_page_draws_each_game(page, tutor):
    visit(page, tutor, "rules")
    expect(page.get_by_role("img", name="joker for the 6 of hearts").first).to_be_visible()
    for tab, words in [
        ("Rummy", "Begin your opening with"),
        ("Robber's Rummy", "Now it can spare"),
        ("Gin", "Lay off your"),
    ]:
        page.get_by_role("tab", name=tab, exact=True).click()
        sees(page, words)
