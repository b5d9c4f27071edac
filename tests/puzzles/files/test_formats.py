import csv
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from puzzles.files import read_positions
from solver import Position, PositionError
from solver.rules.reading import KEYS
from solver.rules.ruleset import HOUSE_RULES

CLEAN = [
    {
        "name": "Split it",
        "game": "robber",
        "hand": "6H KS 2C",
        "table": ["4H 5H 6H 7H 8H", "9S 9H 9D"],
        "opened": True,
    },
    {"hand": "KS KH KD 2C 5D", "rules": {"threshold": 30}},
]
ROWS = [
    ["name", "game", "hand", "table", "opened", "threshold"],
    ["Split it", "robber", "6H KS 2C", "4H 5H 6H 7H 8H\n9S 9H 9D", True, None],
    [None, None, "KS, KH, KD, 2C, 5D", None, False, 30.0],
]
LINES = "".join(json.dumps(position) + "\n" for position in CLEAN)
ARRAY = json.dumps(CLEAN, indent=2)


def by_its_start(value):
    """A workbook holds the time from its tenth byte, and all workers must agree on the names."""
    return repr(value[: 8 if isinstance(value, bytes) else 24])


def as_csv(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def as_xlsx(change=lambda book: None, **sheets):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved)
    return saved.getvalue()


def as_zip(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


def records(data):
    return list(read_positions(io.BytesIO(data.encode() if isinstance(data, str) else data)))


def understood(record):
    try:
        return Position.from_dict(record.unpacked())
    except PositionError as refusal:
        return record.located(refusal)


def read(data):
    return list(map(understood, records(data)))


def hands(*typed):
    return [Position.from_dict({"hand": hand}) for hand in typed]


SAVED = {
    "commas": as_csv(ROWS),
    "semicolons and a mark": as_csv(ROWS, ";").encode("utf-8-sig"),
    "Unicode text": as_csv(ROWS, "\t").encode("utf-16"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "sep line": "sep=;\r\n" + as_csv(ROWS, ";"),
    "title": as_csv([["Club night, May", "", ""], [], ["", ""], *ROWS, ["", ""]], ";"),
    "margins": as_csv([["", *row, "", ""] for row in ROWS]),
    "row numbers": as_csv([[number or "", *row] for number, row in enumerate(ROWS)]),
    "headings": as_csv(
        [[" NAME", "Game", "Hand:", "TABLE", "Opened?", "rules.threshold"], *ROWS[1:]]
    ),
    "headings again": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "German": as_csv(ROWS, ";").replace("True", "WAHR").replace("30.0", "30,00"),
    "Russian": as_csv(ROWS, ";").replace("True", "ИСТИНА").replace("KS", "К пик").encode("cp1251"),
    "full name": as_csv(ROWS).replace("robber", "Robber’s Rummy").encode("cp1252"),
    "xlsx": as_xlsx(Hands=[["Club night"], [], *ROWS]),
    "sheets": as_xlsx(About=[["Read me"]], One=ROWS[:2], Empty=[], Two=ROWS[::2]),
    "JSON Lines": LINES,
    "title above lines": "Club night\n==========\n\n" + LINES,
    "title above an array": "[draft] Hands as played\n" + ARRAY,
    "fence": f"Here they are:\n\n```json\n{ARRAY}\n```\n\nGood luck!\n",
    "two fences": "".join(f"Next:\n~~~\n{json.dumps(it, indent=1)}\n~~~\n" for it in CLEAN),
    "fenced CSV": f"```csv\n{as_csv(ROWS)}```\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_however_it_was_saved_a_file_reads_like_a_clean_one(form):
    assert read(SAVED[form]) == list(map(Position.from_dict, CLEAN))


@pytest.mark.parametrize(
    "saved",
    [
        "7S 8S 9S\n2C 3C",
        "Hands as played, 3 May\n*****\n\n7S, 8S, 9S\n# easy\n2C; 3C\n",
        "[7S 8S 9S]\n[2C 3C]\n",
        '"7S, 8S, 9S"\n"2C\n3C"\n',
        "7S\t8S\t9S\n2C\t3C\t\n",
        "Hand\n7S,8S 9S\n2C, 3C\n",
        "game,hand\nrummy,7S,8S,9S\n,2C,3C\n",
        "hand,remarks\n7S 8S 9S,\n2C 3C\n",
        "| game | hand |\n|---|---|\n| rummy | 7S 8S 9S |\n| | 2C 3C |\n",
        "7 пик, 8 пик, 9 пик\n2 треф 3 треф\n".encode("cp1251"),
        as_xlsx(Hands=[["My hands"], ["7S 8S 9S"], ["2C", "3C"]]),
    ],
    ids=by_its_start,
)
def test_a_hand_a_line(saved):
    assert read(saved) == hands("7S 8S 9S", "2C 3C")


@pytest.mark.parametrize(("name", "code_page"), [("Jürgen", "cp1252"), ("Иван", "cp1251")])
def test_a_name_survives_its_code_page(name, code_page):
    assert read(f"name;hand\n{name};7S\n".encode(code_page))[0].name == name


@pytest.mark.parametrize(
    ("typed", "code_page"), [("Herz König", "cp1252"), ("4H–8H", "cp1252"), ("К пик", "cp1251")]
)
def test_a_single_hand_is_enough_to_tell_the_code_page(typed, code_page):
    assert read(typed.encode(code_page)) == hands(typed)


@pytest.mark.parametrize(
    ("typed", "code_page"),
    [("пик 7 Т", "mac_cyrillic"), ("2× Pik Dame", "cp1252"), ("дама пик", "koi8_r")],
)
def test_a_misjudged_code_page_gives_no_other_cards(typed, code_page):
    (result,) = read(f"name;hand\n;{typed}\n".encode(code_page))
    assert str(result).startswith("Line 2: ") or [result] == hands(typed)


@pytest.mark.parametrize("column", [*KEYS, *HOUSE_RULES])
def test_every_key_and_house_rule_is_a_column(column):
    (record,) = records(f"{column.upper().replace('_', ' ')},hand\n7S,7S\n")
    assert (record.value["rules"] if column in HOUSE_RULES else record.value)[column] == "7S"


def test_an_answer_has_columns_and_a_cell_may_hold_json():
    rows = [
        ["hand", "Answer table", "answer-discard", "jokers", "rules", "name"],
        ["7S", '["4H 5H 6H", "2C 3C 4C"]', "7S", "2", '{"waiver": false}', "{1}"],
    ]
    assert records(as_csv(rows))[0].value == {
        "hand": "7S",
        "answer": {"table": ["4H 5H 6H", "2C 3C 4C"], "discard": "7S"},
        "rules": {"jokers": "2", "waiver": False},
        "name": "{1}",
    }


def test_a_row_that_is_named_like_a_heading_is_still_a_position():
    (position,) = read("name,note,hand\nHand,Table,7S\n")
    assert (position.name, position.note) == ("Hand", "Table")


def test_a_result_stands_for_its_position_and_keeps_the_teachers_words():
    added = {"name": "First", "note": "Look twice", "answer": {"discard": "2C"}}
    line = added | {"position": {"hand": "2C"}, "table": [["4H", "5H", "6H"]], "discard": "2C"}
    assert records(json.dumps(line))[0].value == {"hand": "2C"} | added


@pytest.mark.parametrize(
    ("saved", "refusal"),
    [
        ("hand,tabel\n7S,4H-6H\n2C,\n", 'Line 2: "tabel" is not a known column; the nearest is "t'),
        ("hand,game\n7S 8S,rummy,9S\n2C\n", 'Line 2: The cell "9S" has no heading.'),
        ("hand,name,goal\n7S,8S\n2C\n", "Line 2: The hand seems to run into the next cell."),
        ("hand,hand\n7S 8S,9S\n2C\n", 'Line 2: Two columns have the heading "hand"'),
        ('hand,name\n7S,"Easy\n2C,"Hard"\n', 'Line 2: A double quote (") is never closed.'),
        ('hand,name\n8Z,"Two\nlines"\n2C\n', 'Line 2: "8Z" is not a card'),
        ("hand,name\n7S," + "x" * 200_000 + "\n2C\n", "Line 2: An entry in a file may take 100 kB"),
        ("7S 8S\nhand\n2C\n", "Line 1: These cards stand above the headings."),
        ("Title\n7S 8Z\n2C\n", 'Line 2: "8Z" is not a card'),
        ("8Z\n2C\n", 'Line 1: "8Z" is not a card'),
        ("7S 8S\t4H 5H 6H\n2C\n", "Line 1: These cells need a row of headings"),
        ('"hand": "7S"}\n{"hand": "2C"}\n', "Line 1: This is not valid JSON"),
        ('{"error": "Line 1: No."}\n{"hand": "2C"}\n', "Line 1: This line holds no position"),
        (as_xlsx(May=[["hand"], [], ["8Z"], ["2C"]]), 'Sheet "May", row 3: "8Z" is not a card'),
    ],
    ids=by_its_start,
)
def test_a_refusal_says_where_and_why_and_the_next_row_is_read(saved, refusal):
    refused, good = read(saved)
    assert refused.startswith(refusal)
    assert good.hand == hands("2C")[0].hand


@pytest.mark.parametrize(
    "saved",
    [
        b"%PDF-1.7\n[\n{\n",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        b"{\\rtf1\\ansi\n7S 8S\n}",
        bytes(range(256)) * 9,
        as_zip("content.xml", "<office:document/>"),
        as_xlsx(Hands=ROWS)[:900],
        as_xlsx(Budget=[["Rent", 400]]),
        "Dear club,\nsee you on Monday.\n",
        "date,amount\n2024-01-02,12\n2024-01-03,15\n",
        "Cards;Melds\n7S 8S;4H 5H 6H\n2C 3C;9S 9H 9D\n",
        "robber,7S 8S,yes\nrummy,2C 3C,no\n",
    ],
    ids=by_its_start,
)
def test_a_file_of_an_unknown_kind_gets_one_message_with_a_good_row(saved):
    (message,) = read(saved)
    headings, row = message.split('"')[-4::2]
    (shown,) = read(f"{headings}\n{row}\n")
    assert (shown.game, len(shown.table), shown.opened) == ("robber", 1, True)


def test_a_cell_merged_downwards_holds_for_each_row_and_a_hidden_sheet_is_left_out():
    def change(book):
        book["Shown"].merge_cells("A2:A3")
        book["Old"].sheet_state = "hidden"

    rows = [["game", "hand"], ["robber", "2C"], [None, "3C"], [None, "4C"]]
    games = [position.game for position in read(as_xlsx(change, Shown=rows, Old=rows))]
    assert games == ["robber", "robber", "rummy"]


def test_the_limits_are_named():
    assert "10 MB" in read("hand,name\n" + ("7S," + "x" * 9000 + "\n") * 1200)[0]
    assert "10 MB" in read(b"PK\x03\x04" + bytes(10_000_000))[0]
    assert "50 MB" in read(as_zip("xl/sharedStrings.xml", bytes(50_000_001)))[0]
    assert read(" \n") == ["Line 1: The file holds no position."]


def test_json_lines_are_streamed_past_the_limit_of_other_files():
    line = json.dumps({"hand": "7S", "name": "x" * 9000}) + "\n"
    stream = io.BytesIO(("A title\n" + line * 1200).encode())
    positions = read_positions(stream)
    assert next(positions).line == 2
    assert stream.tell() < 200_000
    assert [record.value["hand"] for record in positions] == ["7S"] * 1199


PIECES = [*',;\t|"\n\r[]{}\0#', "hand", "table", "rules", "jokers", "7S", "```", "sep=", "ü"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["utf-8", "cp1252"]))
def test_any_text_gives_positions_or_refusals(text, encoding):
    assert {type(result) for result in read(text.encode(encoding))} in (
        {str},
        {Position},
        {str, Position},
    )
