import re

from playwright.sync_api import expect

from tests.browser.pages import address, back, fits_the_screen, press, reload, sees, settle, visit
from tests.browser.solve.board import Board

OPENING = {"hand": "10S JS QS 4H 4D 4C 2S 7H 8H KD 9C 6D AC 3D", "others": "13 unopened"}


def pick(page, option):
    settle(page)
    page.get_by_test_id("stRadio").get_by_text(option).click()


def test_the_aim_the_score_and_a_style_reach_the_advice_and_the_address(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "solve", **OPENING)
    board = Board(page)
    board.has_the_best_play()
    expect(board.root).to_contain_text(re.compile(r"Wins \w+ \d+% of deals"))
    board.press("Change the aim")
    pick(page, "To win the match")
    board.type("The points so far, your own first", "abc")
    panel = page.get_by_test_id("stExpander").filter(has_text="Your aim")
    expect(panel).to_contain_text("The score looks like")
    expect(panel).to_contain_text("How does your opponent play?")
    board.type("The points so far, your own first", "120:85")
    expect(board.root).to_contain_text("You have 120, against 85.")
    pick(page, "Holds back")
    expect(page).to_have_url(re.compile("patient"))
    board.has_the_best_play()
    assert fits_the_screen(page)
    reload(page)
    expect(board.root).to_contain_text(re.compile(r"Wins \w+ \d+% of matches"))
    back(page)
    assert (address(page)["score"], address(page)["others"]) == ("120:85", "13 unopened")


def test_they_are_carried_into_a_followed_game(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "solve", hand="2S 5H", score="20 180", target="500", others="5 opened eager")
    page.get_by_text("Follow a real game").click()
    press(page, "Start following")
    board = Board(page)
    board.has_taken_over("You have 2 of your 13 cards")
    board.pick("9D KC JS 3D 7C QH AS 8S 4C 10H 6D KD")
    board.tap('[data-tool="begins"][data-value="0"]')
    expect(board.root).to_contain_text("a match to 500. You have 20, against 180.")
    expect(board.root).to_contain_text("5 cards, opened")
    expect(board.root).not_to_contain_text("unknown style")


def test_close_choices_can_be_thought_over_for_longer(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "solve", hand="2S 5H 9D KC JS 3D 7C QH AS 8S 4C 10H 6D KD")
    board = Board(page)
    board.has_the_best_play()

    def guesses():
        times = re.search(r"guessed ([\d,]+) times", board.root.text_content())
        return times[1] if times else ""

    at_first = guesses()
    press(page, "Some choices are close. Think longer")
    sees(page, "After a longer think, the best play is this: Lay nothing")
    expect(board.root).to_contain_text(re.compile(rf"guessed (?!{at_first} )[\d,]+ times"))
    assert int(guesses().replace(",", "")) > int(at_first.replace(",", ""))


def test_the_page_says_why_going_out_would_lose_the_match(new_page, tutor):
    page = new_page(phone=True)
    cards = {"game": "robber", "hand": "5H 9S 2C", "table": "2H-4H|6S-8S|KS KH KD", "opened": "1"}
    visit(page, tutor, "solve", **cards, score="100 150 60", others="13 unopened|2 opened")
    board = Board(page)
    expect(board.root).to_contain_text("Playing on is better than going out")
    expect(board.root).to_contain_text("another player would have the lowest total")
    assert fits_the_screen(page)


def test_a_meld_in_a_sentence_stays_on_one_line(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "solve", hand="10H JH QH JK 2C 7D 3S 4S 5S 9D 9C KD AS 6H")
    pips = Board(page).root.get_by_text("You can open with 69").first.locator(".pip")
    expect(pips).to_have_count(9)
    tops = [pip.bounding_box()["y"] for pip in pips.all()]
    assert [len(set(tops[first : first + 3])) for first in (0, 3, 6)] == [1, 1, 1]
    assert tops[0] < tops[-1]
