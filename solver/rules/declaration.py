"""The declaration of a house rule. Its flag, parameter, column and form field come from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from solver.notation.settings import read_number, read_one_of, read_switch
from solver.phrasing import listed
from solver.rules.games import Game

# A range of numbers, yes or no, or each value with what it means.
Values = range | type[bool] | Mapping[Any, str]


@dataclass(frozen=True)
class HouseRule:
    name: str
    label: str  # one line, for a form and for `--help`
    values: Values
    defaults: Mapping[Game, Any]  # for the games that have this rule
    values_in: Mapping[Game, Values]  # where a game allows others

    @property
    def is_switch(self) -> bool:
        return self.values is bool

    @property
    def span(self) -> str:
        """The values, as they are typed."""
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return listed(self.values if isinstance(self.values, Mapping) else ("yes", "no"), "or")

    def values_for(self, game: Game) -> Values:
        return self.values_in.get(game, self.values)

    def read(self, game: Game, value: object) -> Any:
        values = self.values_for(game)
        if isinstance(values, range):
            return read_number(self.name, value, values[0], values[-1])
        if isinstance(values, Mapping):
            return read_one_of(self.name, value, list(values))
        return read_switch(self.name, value)


def house_rule(
    label: str,
    values: Values,
    *,
    otherwise: object,
    values_in: Mapping[Game, Values] | None = None,
    **defaults: object,
) -> Any:
    """A field of `Rules`. The games that have the rule are named, each with its default."""
    by_game = {Game(game): default for game, default in defaults.items()}
    return field(
        default=otherwise, metadata={"declared": (label, values, by_game, values_in or {})}
    )
