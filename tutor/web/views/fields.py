"""Widgets that edit a dictionary of text, such as the parameters of an address."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from solver.errors import PositionError
from solver.rules.ruleset import (
    DEFAULT_RULES,
    GAME_NAMES,
    HOUSE_RULES,
    MAX_JOKERS,
    MAX_THRESHOLD,
    Discard,
    Game,
    JokerLimit,
    Rules,
    read_choice,
    read_rules,
)

_JOKER_LIMITS = {
    JokerLimit.SPACED: "Never side by side in a run",
    JokerLimit.NO_MAJORITY: "Never most of a meld",
}
_DISCARDS = {
    Discard.REQUIRED: "In every turn, even the last",
    Discard.OPTIONAL: "Unless you lay your last card",
    Discard.NONE: "Never",
}


@dataclass
class Fields:
    """`values` is the truth. A widget shows it, and a change to the widget writes to it."""

    prefix: str
    values: dict[str, str]

    def bind(
        self, name: str, shown: object, then: Callable[[], None] | None = None
    ) -> dict[str, Any]:
        """The arguments that tie a widget to a field."""
        key = f"{self.prefix}-{name}"

        def store() -> None:
            value = st.session_state[key]
            self.values[name] = str(int(value) if isinstance(value, bool) else value)
            if then:
                then()

        if st.session_state.get(key) != shown:  # or it would wipe what is being typed
            st.session_state[key] = shown
        return {"key": key, "on_change": store}

    def text(self, name: str) -> dict[str, Any]:
        return self.bind(name, self.values.get(name, ""))

    @property
    def game(self) -> Game:
        with suppress(PositionError):
            return read_choice("game", self.values.get("game"), Game)
        return Game.RUMMY

    @property
    def rules(self) -> Rules:
        """The game's own rule stands in for one that is not valid; the page reports that one."""
        valid = {}
        for name in set(HOUSE_RULES).intersection(self.values):
            with suppress(PositionError):
                read_rules(self.game, {name: self.values[name]})
                valid[name] = self.values[name]
        return read_rules(self.game, valid) if valid else DEFAULT_RULES[self.game]

    def choice(self, label: str, name: str, options: Mapping[Any, str], shown: object) -> None:
        names = {str(option): meaning for option, meaning in options.items()}
        st.selectbox(
            label, list(names), format_func=names.__getitem__, **self.bind(name, str(shown))
        )

    def game_picker(
        self, games: Sequence[Game] = tuple(Game), then: Callable[[], None] | None = None
    ) -> None:
        def changed() -> None:
            for name in (*HOUSE_RULES, "goal"):
                self.values.pop(name, None)
            if then:
                then()

        st.segmented_control(
            "Game",
            [game.value for game in games],
            format_func=lambda game: GAME_NAMES[Game(game)],
            required=True,
            label_visibility="collapsed",
            **self.bind("game", (self.game if self.game in games else games[0]).value, changed),
        )

    def house_rules(self) -> None:
        rules = self.rules
        left, right = st.columns(2)
        with left:
            st.number_input(
                "Points needed to open", 0, MAX_THRESHOLD, **self.bind("threshold", rules.threshold)
            )
            self.choice("Discard", "discard", _DISCARDS, rules.discard)
            st.checkbox("Laying all but one card always opens", **self.bind("waiver", rules.waiver))
        with right:
            st.number_input(
                "Jokers in the pack", 0, MAX_JOKERS, **self.bind("jokers", rules.jokers)
            )
            self.choice("Jokers are", "joker_limit", _JOKER_LIMITS, rules.joker_limit)
            st.checkbox("The ace may follow the king", **self.bind("ace_high", rules.ace_high))
