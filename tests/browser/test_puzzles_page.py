import json
import re

from playwright.sync_api import expect

from puzzles import bank
from solver import solve
from tests.browser.card_table import CardTable
from tests.browser.pages import (
    address,
    choose,
    fits_the_screen,
    play,
    press,
    sees,
    settle,
    sign_in,
    visit,
)
from tests.browser.server import Server
from tutor.progress.trainer import first_puzzle

ROBBERY = {"game": "robber", "hand": "3D 5D KC", "table": "4S 4H 4D 4C", "opened": 1}
EASY = first_puzzle()


def solve_the_puzzle_on_show(page):
    expect(page).to_have_url(re.compile("id="))
    settle(page)
    play(page, solve(bank.by_id(address(page)["id"]).position).turn)
    sees(page, "Score 100")


def test_one_click_to_a_first_puzzle_and_progress_outlives_the_server(page, tmp_path):
    with Server(tmp_path) as server:
        visit(page, server, "")
        press(page, "Try a puzzle")
        solve_the_puzzle_on_show(page)
        sees(page, "rating 1038 (+38)")
        server.kill()
        server.start()
        visit(page, server, "progress")
        sees(page, "score 100 · rating +38")
        sees(page, "Rating over time")
        press(page, "Reopen")
        sees(page, "Your answer")


def test_a_rearrangement_by_mouse(page, tutor):
    visit(page, tutor, "puzzles", **ROBBERY)
    table = CardTable(page)
    for card, place in [("4D", "new"), ("3D", "4D"), ("5D", "4D"), ("KC", "discard")]:
        table.drag(card, place)
    table.press("Check my answer")
    sees(page, "Score 100")


def test_a_rearrangement_by_touch_on_a_phone(new_page, tutor):
    page = new_page(phone=True)
    visit(page, tutor, "puzzles", **ROBBERY)
    table = CardTable(page)
    table.touch_drag("4D", "new")
    table.move("3D 5D", "4D")
    table.press("Check my answer")
    sees(page, "Score 100")
    assert fits_the_screen(page)


def test_a_rearrangement_by_keyboard(page, tutor):
    visit(page, tutor, "puzzles", **ROBBERY)
    table = CardTable(page)
    for stop in ("4D", "3D", "5D"):
        table.go_to(stop)
        table.keys("Space")
    table.go_to("new")
    table.keys("Enter")
    table.button("Check my answer").focus()
    table.keys("Enter")
    sees(page, "Score 100")


def test_a_hint_keeps_the_attempt_unrated_even_after_a_reload(page, tutor):
    learner = sign_in(page, tutor, "hinted")
    visit(page, tutor, "puzzles", id=EASY.id)
    CardTable(page).press("Hint")
    sees(page, "Hint 1:")
    expect(page.get_by_text("Hint 2:")).to_have_count(0)
    page.reload()
    sees(page, "Hint 1:")
    solve_the_puzzle_on_show(page)
    assert [(it.attempt.hints, it.change) for it in learner.latest(5)] == [(1, None)]


def test_illegal_then_weak_then_right(page, tutor):
    learner = sign_in(page, tutor, "persistent")
    visit(page, tutor, "puzzles", **ROBBERY)
    table = CardTable(page)
    table.move("3D 5D", "new")
    table.press("Check my answer")
    expect(page.get_by_role("alert")).to_contain_text("a meld needs at least three cards")
    assert "3D 5D" in table.melds()
    assert learner.latest(5) == []

    page.reload()
    table = CardTable(page)
    assert "3D 5D" in table.melds()
    table.press("Reset")
    table.move("KC", "discard")
    table.button("Check my answer").dblclick()
    sees(page, "Score 0. You laid nothing")
    expect(page.get_by_text("rob a set")).to_have_count(0)
    table.play(["4S 4H 4C", "3D 4D 5D"], "KC")
    table.press("Check my answer")
    sees(page, "Score 100")
    assert [it.attempt.score for it in learner.latest(5)] == [100, 0]


def test_i_cannot_open_is_an_answer(page, tutor):
    visit(page, tutor, "puzzles", theme="cannot open", level=1)
    CardTable(page).press("I cannot open")
    sees(page, "Score 100. Right: this hand cannot open.")


def test_a_streak_ends_at_the_first_miss_and_its_theme_can_be_trained(page, tutor):
    sign_in(page, tutor, "streaker")
    visit(page, tutor, "puzzles", mode="streak", id=EASY.id)
    solve_the_puzzle_on_show(page)
    sees(page, "streak 1, best 1")
    press(page, "Next puzzle")
    CardTable(page).press("Solution")
    sees(page, "streak 0, best 1")
    visit(page, tutor, "progress")
    button = page.get_by_role("button", name="Train:").first
    theme = button.inner_text().removeprefix("Train: ").strip()
    button.click()
    expect(page).to_have_url(re.compile("id="))
    assert theme in bank.by_id(address(page)["id"]).themes


def test_an_unknown_id_is_refused(page, tutor):
    visit(page, tutor, "puzzles", id="<i>nope</i>")
    expect(page.get_by_role("alert")).to_contain_text('no puzzle with the id "<i>nope</i>"')
    press(page, "Give me another puzzle")
    assert CardTable(page).hand()


def upload(page, text):
    file = {"name": "file.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_a_teachers_file(page, tutor):
    visit(page, tutor, "puzzles")
    choose(page, "File")
    upload(page, json.dumps(ROBBERY | {"name": "<b>**Week 1**</b>"}) + '\n{"hand": "8Z"}\n')
    sees(page, "puzzle 1 of 1 · <b>**Week 1**</b>")
    expect(page.get_by_role("alert")).to_contain_text('Line 2: "8Z" is not a card')


def test_progress_moves_to_another_name_by_export_and_import(page, tutor):
    sign_in(page, tutor, "exporter")
    visit(page, tutor, "puzzles", id=EASY.id)
    solve_the_puzzle_on_show(page)
    visit(page, tutor, "progress")
    page.get_by_text("Export and import").click()
    with page.expect_download() as download:
        press(page, "Export my progress")
    exported = download.value.path().read_text()
    page.get_by_text("Change learner").click()
    page.get_by_label("A new name").fill("*Zoë* </script>")
    press(page, "Train under this name")
    sees(page, "Training as *Zoë* </script>")
    settle(page)
    page.reload()
    sees(page, "Training as *Zoë* </script>")
    page.get_by_text("Export and import").click()
    upload(page, "[1, 2]")
    sees(page, "This is not a progress file")
    upload(page, exported)
    sees(page, "score 100 · rating +38")


def test_training_goes_on_beside_a_damaged_file(page, tmp_path):
    (tmp_path / "progress.sqlite3").write_bytes(b"not a database" * 100)
    with Server(tmp_path) as server:
        visit(page, server, "puzzles")
        sees(page, "is damaged")
        solve_the_puzzle_on_show(page)
    assert (tmp_path / "progress.sqlite3").read_bytes() == b"not a database" * 100
