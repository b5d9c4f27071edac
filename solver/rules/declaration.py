"""The declaration of a house rule. Its flag, parameter, column and form field come from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from solver.notation.settings import read_choice, read_number, read_switch
from solver.phrasing import listed
from solver.rules.games import Game

Values = range | type[bool] | type[StrEnum]


@dataclass(frozen=True)
class HouseRule:
    name: str
    values: Values
    label: str  # one line, for a form and for `--help`
    meanings: Mapping[Any, str]  # of a choice's values
    defaults: Mapping[Game, Any]  # for the games that have this rule

    @property
    def is_switch(self) -> bool:
        return self.values is bool

    @property
    def span(self) -> str:
        """The values, as they are typed."""
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return "yes or no" if self.is_switch else listed(self.meanings, "or")

    def read(self, value: object) -> Any:
        if isinstance(self.values, range):
            return read_number(self.name, value, self.values[0], self.values[-1])
        if issubclass(self.values, StrEnum):
            return read_choice(self.name, value, self.values)
        return read_switch(self.name, value)


def house_rule(
    values: Values,
    label: str,
    meanings: Mapping[Any, str] | None = None,
    *,
    otherwise: object,
    **defaults: object,
) -> Any:
    """A field of `Rules`. The games that have the rule are named, each with its default."""
    by_game = {Game(game): default for game, default in defaults.items()}
    return field(default=otherwise, metadata={"declared": (values, label, meanings or {}, by_game)})
