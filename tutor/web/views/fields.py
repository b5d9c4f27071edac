"""Widgets that edit a dictionary of text, such as the parameters of an address."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from solver.errors import PositionError
from solver.notation.settings import read_choice
from solver.rules.declaration import HouseRule
from solver.rules.games import USUAL_GAME, Game
from solver.rules.presets import PRESETS, house_rules_of, read_rules
from solver.rules.ruleset import HOUSE_RULES, Rules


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

        st.session_state[key] = shown  # in every run: the browser may have missed the last one
        return {"key": key, "on_change": store}

    def text(self, name: str) -> dict[str, Any]:
        return self.bind(name, self.values.get(name, ""))

    @property
    def game(self) -> Game:
        with suppress(PositionError):
            return read_choice("game", self.values.get("game"), Game)
        return USUAL_GAME

    @property
    def rules(self) -> Rules:
        """The game's own rule stands in for one that is not valid; the page reports that one."""
        valid = {}
        for name in set(HOUSE_RULES).intersection(self.values):
            with suppress(PositionError):
                read_rules(self.game, {name: self.values[name]})
                valid[name] = self.values[name]
        return read_rules(self.game, valid) if valid else PRESETS[self.game]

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
            format_func=lambda game: Game(game).full_name,
            required=True,
            label_visibility="collapsed",
            **self.bind("game", (self.game if self.game in games else games[0]).value, changed),
        )

    def house_rules(self) -> None:
        rules, offered = self.rules, house_rules_of(self.game)
        halves = offered[: (len(offered) + 1) // 2], offered[(len(offered) + 1) // 2 :]
        for column, half in zip(st.columns(2), halves, strict=True):
            with column:
                for rule in half:
                    self.house_rule(rule, getattr(rules, rule.name))

    def house_rule(self, rule: HouseRule, shown: object) -> None:
        if isinstance(rule.values, range):
            st.number_input(
                rule.label, rule.values[0], rule.values[-1], **self.bind(rule.name, shown)
            )
        elif rule.is_switch:
            st.checkbox(rule.label, **self.bind(rule.name, shown))
        else:
            self.choice(rule.label, rule.name, rule.meanings, shown)
