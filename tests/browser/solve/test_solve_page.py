import re

import pytest
from playwright.sync_api import expect

from tests.browser.card_table import CardTable
from tests.browser.pages import (
    address,
    back,
    choose,
    fits_the_screen,
    press,
    reload,
    sees,
    settle,
    visit,
)
from tests.browser.solve.board import Board

ROBBERY = {"game": "robber", "hand": "JD 8S 8H 2C", "table": "8D 9D 10D", "opened": 1}
JOKER = {
    "hand": "JK 5C KD 9S",
    "table": "QS QH QD | 2H 3H 4H",
    "opened": 1,
    "others": "13 unopened",
}
GIN = {"game": "gin", "hand": "AS 2S 3S 7H 7D 7C 9C 10C 4D 5H"}
FULL_TABLE = " | ".join(
    f"{colour}{run}"
    for colour in "KROB"
    for run in ("1-4", "5-8", "9-13", "2-6" if colour < "O" else "3-6")
)


def open_board(page, tutor, **parameters):
    visit(page, tutor, "solve", **parameters)
    board = Board(page)
    board.read()
    return board


def explain(page):
    page.get_by_text("Explain more").click()


def test_a_typed_hand_gets_its_best_turn_and_an_address_to_share(page, new_page, tutor):
    board = open_board(page, tutor)
    board.says("You can open with")
    board.type("Your hand", "10h jh queen of hearts joker 2♣ 5d KS")
    board.says("You can open with 40")
    board.says("It is proven that")
    expect(page).to_have_url(re.compile("queen"))
    friend = new_page(phone=True)
    friend.goto(page.url)
    sees(friend, "You can open with 40")
    assert fits_the_screen(friend)


@pytest.mark.parametrize(
    "position",
    [
        {},
        {
            "game": "tiles",
            "hand": "K1 K7 K8 K13 R1 R9 R11 O1 O8 O12 B7 B9 B13 JK",
            "table": FULL_TABLE,
        },
    ],
)
def test_on_a_phone_the_hand_the_headline_and_the_pages_show_at_once(new_page, tutor, position):
    page = new_page(phone=True)
    board = open_board(page, tutor, **position)
    board.has_the_best_play()
    for part in (".near .hand", ".answer .lead", ".line.best .play"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)
    page.get_by_role("link", name="Rules", exact=True).tap()
    expect(page).to_have_url(re.compile("/rules"))


def test_tapped_cards_are_answered_and_back_steps_through_them(new_page, tutor):
    page = new_page(phone=True)
    board = open_board(page, tutor, game="robber", hand="6H", table="4H-8H", opened=1)
    board.says("You can go out")
    board.place("hand")
    board.pick("KS 2C")
    assert "go out" not in board.answer.inner_text()
    board.says("You can lay 1 card")
    board.place("new")
    board.pick("KH KD KC")
    board.says("You can go out")
    reload(page)
    for _ in range(4):
        back(page)
    assert board.read() | {"hand": ["6H", "KS"], "table": ["4H 5H 6H 7H 8H"]} == board.read()
    board.says("You can go out")
    page.go_forward()
    board.says("You can lay 1 card")
    board.tap(board.card("2C"))
    board.press("Remove")
    assert board.read()["hand"] == ["6H", "KS"]


def test_the_best_play_says_where_it_differs_and_ranks_ones_own_turn(page, tutor):
    board = open_board(page, tutor, **JOKER)
    expect(board.root.locator(".answer .lead")).to_have_text("You can lay 1 card.")
    expect(board.root.locator(".line.best")).to_contain_text("Lay nothing, and discard")
    board.says("Keeping the joker is better than laying the joker")
    expect(board.root.locator(".line", has_text="lays the most")).to_contain_text("Gives up")
    choose(page, "Rank my turn")
    expect(board.root).to_have_count(0)
    table = CardTable(page)
    table.play(["QS QH QD", "JK 2H 3H 4H"], "9S")
    table.press("Rank this turn")
    expect(board.root.locator(".line", has_text="your turn")).to_contain_text("Gives up")
    board.says("Your turn is choice")


def test_the_fact_comes_first_and_an_assumption_is_one_tap_from_being_corrected(new_page, tutor):
    page = new_page(phone=True)
    board = open_board(page, tutor, hand="10S JS QS 4H 4D 4C 2S 7H 8H KD 9C 6D AC 3D")
    board.has_the_best_play()
    expect(board.root.locator(".answer .lead")).to_contain_text("You can open with 42")
    expect(board.root.locator(".line.best")).to_be_in_viewport(ratio=1)
    expect(board.root.locator(".line.best")).to_contain_text("But it is better to hold back")
    board.says("We assume that your one opponent has not opened, and holds 13 cards.")
    board.press("Correct that")
    board.press("Has opened")
    board.press("One card fewer")
    expect(page).to_have_url(re.compile(r"others=12(\+|%20)opened"))
    board.has_the_best_play()
    expect(board.answer).not_to_contain_text("We assume")


def test_a_choice_plays_on_the_board_by_keys_and_swipes(new_page, tutor):
    page = new_page(reduced_motion="reduce")
    board = open_board(page, tutor, **ROBBERY)
    board.has_the_best_play()
    board.tap(".line")
    sees(page, "Step 1 of 3: Lay off")
    page.keyboard.press("ArrowRight")
    assert sorted(board.read()["table"]) == ["8S 8H 8D", "9D 10D JD"]
    assert board.root.evaluate("it => it.getAnimations({subtree: true}).length") == 0
    box = board.root.locator(".melds").bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 20)
    page.mouse.up()
    sees(page, "Step 1 of 3")
    board.press("Close")
    assert board.read()["table"] == ["8D 9D 10D"]


def test_a_choice_plays_to_its_end_by_itself(new_page, tutor):
    board = open_board(new_page(phone=True), tutor, **ROBBERY)
    board.has_the_best_play()
    board.tap(".line")
    sees(board.page, "Step 3 of 3")
    assert board.read()["hand"] == []


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"hand": "7S <b>**8Z**</b>"}, '"<b>**8Z**<" is not a card'),
        ({"hand": "7S", "threshold": "999"}, 'from 0 to 200, not "999"'),
        ({"hand": "7S", "game": "![x](y)"}, 'not "![x](y)"'),
        ({"hand": "7S", "others": "<i>"}, 'not "<i>"'),
    ],
)
def test_bad_input_is_kept_and_shown_as_text(page, tutor, parameters, words):
    visit(page, tutor, "solve", **parameters)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_label("Your hand", exact=True)).to_have_value(parameters["hand"])


def test_a_hand_that_cannot_open_shows_its_outs(page, tutor):
    open_board(page, tutor, hand="KS KH KD 9C 10C 2D 5H 5S")
    explain(page)
    sees(page, "30 points, 10 short of 40")
    sees(page, "14 of the 100 unseen cards (14%) would then help you")


def test_a_hand_that_can_open_shows_the_ways(page, tutor):
    open_board(page, tutor, hand="KS KH KD QS JS 2C 2D 5H", threshold=30)
    explain(page)
    sees(page, "Or: worth 30")


def test_try_first_carry_on_and_draw(page, tutor):
    board = open_board(page, tutor, game="robber", hand="6H KS 2C", table="4H-8H", opened=1)
    choose(page, "Let me try first")
    sees(page, "You may rearrange the table")
    settle(page)
    table = CardTable(page)
    table.play(["4H 5H 6H", "6H 7H 8H"], "KS")
    table.press("Check my answer")
    sees(page, "Score 100")
    press(page, "Play this turn and carry on")
    board.says("unseen cards")
    assert board.read()["seen"] == ["KS"]
    for wrong, words in (("zz", "is not a card"), ("5H 6H", "must be one card")):
        board.type("The card that you drew from the stock", wrong)
        expect(board.root.locator(".box.drew")).to_contain_text(words)
        assert board.read()["hand"] == ["2C"]
    board.type("The card that you drew from the stock", "9h")
    board.says("You can go out")


def test_all_that_counts_is_seen_and_a_new_deal_clears_it(page, tutor):
    board = open_board(
        page, tutor, game="robber", hand="KH 2C 9D", taken="KH", seen="5S QD", others=9
    )
    expect(board.root.get_by_label("king of hearts, taken from the discard pile")).to_be_visible()
    board.place("new")
    board.pick("QD QS QH 3C 4C 5C")  # an opponent took our discard, and melded it
    assert len(board.read()["table"]) == 2
    assert board.read()["seen"] == ["5S"]
    board.type("Your hand", "2C 9D")
    expect(page).not_to_have_url(re.compile("taken"))
    board.press("New deal")
    board.says("Tap the cards")
    assert address(page) == {"game": "robber"}


def test_another_game_keeps_the_cards_and_each_game_its_rules(page, tutor):
    board = open_board(page, tutor, hand="KS KH KD 2C", threshold=25, set_swap="complete")
    for game, points, hand in (
        ("Robber's Rummy", 40, "KS"),
        ("Tiles", 30, "K13"),
        ("Rummy", 25, "KS"),
    ):
        choose(page, game)
        board.says(f"{game}: open with {points} points")
        assert board.read()["hand"][0] == hand
    expect(page).to_have_url(re.compile("set_swap=complete"))
    back(page)
    board.says("Tiles: open with 30 points")


def test_an_untouched_example_leaves_nothing_behind_in_the_next_game(page, tutor):
    board = open_board(page, tutor)
    board.says("Rummy: open with")
    at_first = address(page)
    for game in ("Tiles", "Rummy"):
        choose(page, game)
        expect(page).to_have_url(re.compile(f"game={game.lower()}"))
        board.read()
    assert address(page) == at_first


def test_a_knock_is_entered_whole_and_scored(new_page, tutor):
    board = open_board(new_page(phone=True), tutor, **GIN)
    board.press("They knocked")
    board.pick("JC QC KC 4S 4H 4C 2H AH AD 9D")
    expect(board.root.get_by_role("alert")).to_contain_text("no knock: it leaves 13")
    board.tap(board.card("9D", "shown"))
    board.press("Remove")
    board.pick("5D")
    board.says("You undercut, and score 29 points.")
    board.says("You lay off")


def test_a_knock_with_eleven_cards_throws_the_advised_one(page, tutor):
    board = open_board(page, tutor, game="gin", hand="AS 2S 3S 7H 7D 7C 9C 10C JC 5H KD")
    board.press("I knocked")
    board.says("You throw K♦")
    board.pick("4S 5S KC KH KS 8C 2D 3H 6D 9H")
    board.says("You score 15 points.")


def test_on_a_full_table_a_choice_is_played_in_view(new_page, tutor):
    hand = {"hand": "K13 O13 B13 R1", "table": FULL_TABLE, "opened": 1}
    board = open_board(new_page(phone=True, reduced_motion="reduce"), tutor, game="tiles", **hand)
    board.has_the_best_play()
    board.tap(".line")
    for part in (board.root.locator(".meld").last, board.root.locator(".step")):
        expect(part).to_be_in_viewport(ratio=1)
    places = """root => Object.fromEntries([...root.querySelectorAll(".meld:not(.changed) .card")]
      .map(it => [it.dataset.card, [it.offsetLeft, it.offsetTop]]))"""
    before = board.root.evaluate(places)
    board.press("Next step")
    expect(board.root.locator(".step")).to_contain_text("Step 2")
    after = board.root.evaluate(places)
    untouched = before.keys() & after.keys()
    assert len(untouched) > 50
    assert [card for card in untouched if before[card] != after[card]] == []


def test_ten_cards_in_gin_are_asked_for_the_draw_and_the_pile_is_one_tap_away(page, tutor):
    board = open_board(page, tutor, **GIN)
    board.says("keep 28 deadwood.")
    board.says("If you have not drawn yet")
    board.place("upcard")
    board.pick("JC")
    board.says("Take J♣")
    board.tap('[data-tool="took"]')
    board.says("You can knock")
    assert address(page)["taken"] == "JC"


def test_mistaps_and_typos_are_mended_without_harm(page, tutor):
    board = open_board(page, tutor, game="robber", hand="6H KS 2C", table="4H-8H", opened="")
    board.says("You can lay 1 card")  # the bare flag of a released link
    board.type("Your hand", "6H KS zz")
    expect(board.root.locator(".box.hand")).to_contain_text("is not a card")
    assert board.read()["hand"] == ["6H", "KS", "2C"]
    board.place("new")
    board.pick("9D")
    board.tap(board.card("9D", "meld"))
    board.press("Remove")
    board.pick("9S 9C 9H")
    assert len(board.read()["table"]) == 2
    for _ in range(2):
        board.press("New deal")
        board.says("Tap the cards")


def test_against_gin_the_page_says_why_nothing_is_laid_off(page, tutor):
    board = open_board(page, tutor, **GIN, table="JC QC KC | 4S 4H 4C | 8H 9H 10H JH")
    board.says("has gin, and that is why nothing is laid off")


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


@pytest.mark.parametrize(
    ("lang", "hand", "table"),
    [("ru", "В♦ 8♠ 8♥ 2♣", "8♦ 9♦ 10♦"), ("de", "B♦ 8♠ 8♥ 2♣", "8♦ 9♦ 10♦")],
)
def test_the_boxes_show_the_faces_of_the_language_and_read_them_back(
    page, tutor, lang, hand, table
):
    visit(page, tutor, "solve", **ROBBERY, lang=lang)
    expect(page.locator(".box.hand input")).to_have_value(hand)
    expect(page.locator(".box.table textarea")).to_have_value(table)
    board = open_board(page, tutor, **ROBBERY | {"hand": hand, "table": table}, lang="en")
    board.says("You can go out")
