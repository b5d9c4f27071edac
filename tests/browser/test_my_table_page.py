import re

from playwright.sync_api import expect

from tests.browser.card_table import CardTable
from tests.browser.pages import (
    address,
    choose,
    fits_the_screen,
    press,
    reload,
    sees,
    settle,
    sign_in,
    visit,
)
from tutor.progress.my_table import MyTable, keep_table, table_of


def test_a_table_is_chosen_once_and_a_game_starts_from_it(new_page, tutor):
    page = new_page(phone=True)
    learner = sign_in(page, tutor, "tiler")
    visit(page, tutor, "table")
    choose(page, "Tiles")
    sees(page, "These are the usual rules of Tiles.")
    settle(page)
    page.get_by_text("A run may go round the corner").click()
    sees(page, "How this differs")
    choose(page, "Gin")
    sees(page, "These are the usual rules of Gin.")
    choose(page, "Tiles")
    sees(page, "How this differs")
    reload(page)
    sees(page, "A run may go round the corner: yes")
    assert fits_the_screen(page)
    assert table_of(learner).settings == {"game": "tiles", "wrap": "1"}

    visit(page, tutor, "play")
    press(page, "Start a game")
    sees(page, "a run may go round the corner")
    assert len(CardTable(page).hand()) == 14


def test_a_link_keeps_its_own_rules_and_says_so(page, tutor):
    keep_table(sign_in(page, tutor, "at home"), MyTable.read({"variant": "family"}))
    visit(page, tutor, "solve", hand="KS KH KD 2C 5D 9H")
    sees(page, "These rules differ from your table's.")
    sees(page, "open with 40 points")
    press(page, "Use my table's rules")
    expect(page).to_have_url(re.compile("variant=family"))
    sees(page, "Proven best")

    visit(page, tutor, "openings", drill=5)
    sees(page, "These rules differ from your table's.")
    assert "variant" not in address(page)


def test_a_heap_is_shown_sorted(page, tutor):
    visit(page, tutor, "solve", game="tiles", opened=1, hand="r7 k1", table="r4 b9 r6 k9 r5 o9")
    sees(page, "we sorted it into melds like this")
    sees(page, "Lay 1 tile")
