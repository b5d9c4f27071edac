"""Where a player enters a position, by typing or by tapping."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import streamlit as st

from solver.errors import PositionError
from solver.notation.inputs import read_pile
from solver.notation.settings import read_choice, read_switch
from solver.rules.choices import Goal
from solver.rules.melds import read_meld
from solver.rules.reading import read_piles
from solver.rules.ruleset import Rules
from tutor.web.state import address, learner
from tutor.web.state.links import position_fields
from tutor.web.ui import text
from tutor.web.ui.card_table import position_editor
from tutor.web.views.fields import Fields

_HAND_ALONE = {"hand": "10H JH QH JK 6S 7S 7D 7C 8S 4D 4C 2H 9D KC"}
_ROBBERY = {"hand": "JD 8S 8H 6H 2C KS", "table": "8D 9D 10D | 4H 5H 6H 7H 8H", "opened": "1"}
_TILES = {"hand": "B11 K8 O8 R6 O2 K13", "table": "B8 B9 B10 | R4 R5 R6 R7 R8", "opened": "1"}
_DEADWOOD = "4S 4C 4D 4H 5S 5C 5D 6S 2C 3S 3C"
_GOALS = {Goal.CARDS: "Keeps the fewest cards", Goal.POINTS: "Keeps the fewest penalty points"}


def _example(rules: Rules) -> dict[str, str]:
    """One that these rules allow."""
    if rules.melds_in_hand:
        return {"hand": " ".join(_DEADWOOD.split()[: rules.hand_size + 1])}
    if not rules.rearranges:
        return {"hand": _HAND_ALONE["hand"].replace(" JK", " JK" if rules.jokers else " KH")}
    example = _TILES if rules.tiles else _ROBBERY
    single = {"hand": " ".join(it for it in example["hand"].split() if it not in example["table"])}
    return example if rules.packs > 1 else example | single


def current_fields() -> Fields:
    here = address.here()
    given = position_fields(here) | {
        name: here[name] for name in ("view", "sitting") if name in here
    }
    if not {"hand", "table"} & set(given):
        learner.start_from_table(given)
        fields = Fields("solve", given)
        given = {"game": fields.game.value} | _example(fields.rules) | given
    here.clear()
    here.update({name: value for name, value in given.items() if value or name == "hand"})
    return Fields("solve", here)


def show(fields: Fields) -> None:
    rules, values = fields.rules, fields.values
    fields = replace(fields, after_any_change=partial(_follow_the_rules, fields, rules))
    fields.game_picker()
    if st.toggle(text.spoken("Tap cards instead of typing"), key="tapping"):
        _picker(fields)
    else:
        st.text_input(
            text.spoken("Your hand"),
            placeholder="R7 B7 K7 JK, or red 7, or blue 4 5 6"
            if rules.tiles
            else "10H JH QH JK, or 10♥ J♥, or queen of hearts",
            **fields.typed("hand"),
        )
        if rules.tiles:
            text.say("K is black, R red, O orange, B blue and JK a joker.", "small")
        label = (
            "The knocker's melds, if your opponent has knocked"
            if rules.knocks
            else "Melds on the table"
        )
        st.text_area(
            label,
            height="content",
            placeholder="R7 B7 K7 | O4 O5 O6" if rules.tiles else "7S 7H 7D | 4C 5C 6C",
            help="Put | or a new line between melds, or type all in one heap and we sort it."
            if rules.rearranges
            else "Put | or a new line between melds.",
            **fields.typed("table"),
        )
    if rules.has_opening:
        opened = False
        with suppress(PositionError):
            opened = read_switch("opened", values.get("opened"))
        st.checkbox("I opened in an earlier turn", **fields.bind("opened", opened))
    with st.expander("House rules and more"):
        fields.house_rules()
        goal = rules.goal
        with suppress(PositionError):
            goal = read_choice("goal", values.get("goal"), Goal)
        fields.choice("The best turn is the one that", "goal", _GOALS, goal)
        if rules.has_pile:
            taken = "The card that you took from the discard pile, if any"
            st.text_input(taken, **fields.typed("taken"))
        seen = text.spoken("Other cards that you know are out of the stock")
        st.text_input(seen, **fields.typed("seen"))


def _follow_the_rules(fields: Fields, before: Rules) -> None:
    """An untouched example gives way to one for the new rules; the player's own cards stay."""
    values, example = fields.values, _example(before)
    if not fields.rules.has_pile:
        values.pop("taken", None)
    untouched = all(values.get(name, "") == example.get(name, "") for name in ("hand", "table"))
    if untouched and _example(fields.rules) != example:
        for name in ("table", "opened"):
            values.pop(name, None)
        values.update(_example(fields.rules))


def _picker(fields: Fields) -> None:
    try:
        hand = read_pile("hand", fields.values.get("hand", ""), tiles=fields.rules.tiles)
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
