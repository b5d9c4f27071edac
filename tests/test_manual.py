"""The manual's examples run as written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from puzzles.themes import TECHNIQUE_KEYS, THEMES
from solver.cards import written
from solver.notation.parser import read_cards
from solver.rules.games import Variant
from solver.rules.ruleset import HOUSE_RULES
from solver.steps.techniques import Technique
from tutor.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language):
    found = (re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL) for text in PAGES.values())
    return [block for page in found for block in page]


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block[:40])
def test_a_command_prints_what_is_shown(block, capsys):
    """Three dots stand for anything."""
    command, _, shown = block.partition("\n")
    main(shlex.split(command.removeprefix("$ rummy")))
    printed = "".join(capsys.readouterr())
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block[:40])
def test_a_python_example(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_the_notation_table():
    rows = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|$", page("notation.md"), re.MULTILINE)
    assert len(rows) > 10
    assert [written(read_cards(typed)) for typed, _ in rows] == [cards for _, cards in rows]


def test_every_command_technique_and_theme_is_described():
    assert all(f"`rummy {command}" in page("commands.md") for command in COMMANDS)
    assert all(f"| {TECHNIQUE_KEYS[it]} |" in page("scoring.md") for it in Technique)
    assert all(theme in page("puzzles.md") + page("scoring.md") for theme in THEMES)


def test_every_house_rule_and_variant_is_described():
    assert [it for it in (*HOUSE_RULES, *Variant) if f"| `{it}`" not in page("rules.md")] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for path, text in PAGES.items():
        for link in re.findall(r"\]\(([\w./-]+)[)#]", text):
            assert (path.parent / link).exists(), (path.name, link)
    assert all(
        f"(docs/{path.name})" in PAGES[ROOT / "README.md"] for path in ROOT.glob("docs/*.md")
    )
