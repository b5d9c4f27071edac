"""Where a player enters a position, by typing or by tapping."""

from contextlib import suppress

import streamlit as st

from solver.errors import PositionError
from solver.notation.inputs import read_pile
from solver.notation.settings import read_choice, read_switch
from solver.rules.choices import Goal
from solver.rules.games import Game
from solver.rules.melds import read_meld
from solver.rules.presets import house_rules_of
from solver.rules.reading import read_piles
from tutor.web.state import address
from tutor.web.state.links import position_fields
from tutor.web.ui import text
from tutor.web.ui.card_table import position_editor
from tutor.web.views.fields import Fields

EXAMPLES = {
    Game.RUMMY: {"hand": "10H JH QH JK 6S 7S 7D 7C 8S 4D 4C 2H 9D KC"},
    Game.ROBBER: {
        "hand": "JD 8S 8H 6H 2C KS",
        "table": "8D 9D 10D | 4H 5H 6H 7H 8H",
        "opened": "1",
    },
    Game.GIN: {"hand": "4S 4C 4D 4H 5S 5C 5D 6S 2C 3S 3C"},
}
_GOALS = {Goal.CARDS: "Keeps the fewest cards", Goal.POINTS: "Keeps the fewest penalty points"}


def current_fields() -> Fields:
    here = address.here()
    given = position_fields(here) | {
        name: here[name] for name in ("view", "sitting") if name in here
    }
    if not {"hand", "table"} & set(given):
        game = Fields("solve", given).game
        given = {"game": game.value} | EXAMPLES[game] | given
    here.clear()
    here.update({name: value for name, value in given.items() if value or name == "hand"})
    return Fields("solve", here)


def show(fields: Fields) -> None:
    rules, values = fields.rules, fields.values
    fields.game_picker(then=lambda: _follow_the_game(fields))
    if st.toggle("Tap cards instead of typing", key="tapping"):
        _picker(fields)
    else:
        st.text_input(
            "Your hand",
            placeholder="10H JH QH JK, or 10♥ J♥, or queen of hearts",
            **fields.text("hand"),
        )
        label = (
            "The knocker's melds, if your opponent has knocked"
            if rules.knocks
            else "Melds on the table"
        )
        st.text_area(
            label,
            height="content",
            placeholder="7S 7H 7D | 4C 5C 6C",
            help="Put | or a new line between melds.",
            **fields.text("table"),
        )
    if rules.has_opening:
        opened = False
        with suppress(PositionError):
            opened = read_switch("opened", values.get("opened"))
        st.checkbox("I opened in an earlier turn", **fields.bind("opened", opened))
    with st.expander("House rules and more" if house_rules_of(fields.game) else "More options"):
        fields.house_rules()
        goal = rules.goal
        with suppress(PositionError):
            goal = read_choice("goal", values.get("goal"), Goal)
        fields.choice("The best turn is the one that", "goal", _GOALS, goal)
        st.text_input(
            "The card that you took from the discard pile, if any", **fields.text("taken")
        )
        st.text_input("Other cards that you know are out of the stock", **fields.text("seen"))


def _follow_the_game(fields: Fields) -> None:
    """An untouched example gives way to the new game's; the player's own cards stay."""
    values = fields.values
    cards = (values.get("hand"), values.get("table") or None)
    if any(cards == (example["hand"], example.get("table")) for example in EXAMPLES.values()):
        for name in ("table", "opened"):
            values.pop(name, None)
        values.update(EXAMPLES[fields.game])


def _picker(fields: Fields) -> None:
    try:
        hand = read_pile("hand", fields.values.get("hand", ""))
        table = read_piles("table", fields.values.get("table", ""), fields.rules)
    except PositionError:
        text.say("Your typed cards could not be read, so the picker starts empty.", "small")
        hand, table = (), []
    for at, pile in enumerate(table):
        with suppress(PositionError):
            table[at] = read_meld(pile, fields.rules).cards
    if picked := position_editor(fields.rules, hand, table, key="solve"):
        fields.values["hand"] = " ".join(picked.hand)
        fields.values["table"] = " | ".join(" ".join(pile) for pile in picked.answer["table"])
        st.rerun()
