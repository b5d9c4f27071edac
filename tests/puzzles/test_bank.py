import os
import random
from collections import Counter
from itertools import product

import pytest

from puzzles import bank
from puzzles.levels import is_obvious
from puzzles.puzzle import id_of
from puzzles.tagging import tagged
from puzzles.themes import CANNOT_OPEN, THEMES
from solver import solve

BANK = bank.everything()
SOLVED_AGAIN = BANK if os.environ.get("CI") else random.Random(0).sample(BANK, 60)


@pytest.mark.parametrize("puzzle", SOLVED_AGAIN, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_is_as_stated(puzzle):
    best = solve(puzzle.position)
    assert best.optimal
    assert tagged(best) == puzzle
    assert puzzle.level == 1 or not is_obvious(best)


def test_the_bank_has_enough_of_everything():
    assert len(BANK) >= 1200
    least = {"partition": 150, "opening": 300, "layoff": 100, "rearrange": 500, "gin": 100}
    assert Counter(puzzle.kind.value for puzzle in BANK) >= Counter(least)
    assert Counter(puzzle.level for puzzle in BANK) >= Counter(dict.fromkeys(range(1, 6), 100))
    assert Counter(t for puzzle in BANK for t in puzzle.themes) >= Counter(
        dict.fromkeys(THEMES, 25)
    )
    assert all(len({p.level for p in BANK if p.kind == kind}) >= 3 for kind in least)


def test_tiles_have_both_kinds_at_every_level():
    tiles = [puzzle for puzzle in BANK if puzzle.position.rules.tiles]
    assert len(tiles) >= 200
    assert {(p.kind, p.level) for p in tiles} == set(product(("opening", "rearrange"), range(1, 6)))


def test_openings_cover_the_thresholds_and_about_a_sixth_cannot_open():
    openings = [puzzle for puzzle in BANK if puzzle.kind == "opening"]
    assert {puzzle.position.rules.threshold for puzzle in openings} == {30, 40, 51}
    assert 0.13 < sum(CANNOT_OPEN in puzzle.themes for puzzle in openings) / len(openings) < 0.2


def test_no_two_are_the_same_up_to_renaming_suits():
    assert len({id_of(puzzle.position) for puzzle in BANK}) == len(BANK)


def test_easy_puzzles_fit_a_phone():
    assert max(len(puzzle.position.table_cards) for puzzle in BANK if puzzle.level <= 2) <= 20


def test_an_interrupted_writing_leaves_whole_lines_and_the_old_bank(tmp_path):
    def interrupted():
        yield from BANK[:2]
        raise KeyboardInterrupt

    path = tmp_path / "bank.jsonl"
    bank.write(BANK[:1], path)
    old = path.read_text()
    with pytest.raises(KeyboardInterrupt):
        bank.write(interrupted(), path)
    assert path.read_text() == old
    assert (tmp_path / "bank.jsonl.partial").read_text().count("}\n") == 2
