"""A position as the parameters of an address. They have the names of the command's flags."""

from collections.abc import Mapping
from typing import Any

from solver.cards import written
from solver.rules.position import Position
from solver.rules.ruleset import DEFAULT_GOALS, DEFAULT_RULES, HOUSE_RULES

FIELDS = (
    "game",
    "hand",
    "table",
    "opened",
    "taken",
    "goal",
    "upcard",
    "seen",
    "name",
    "note",
    *HOUSE_RULES,
)


def position_fields(parameters: Mapping[str, str]) -> dict[str, str]:
    """Messengers add parameters of their own to links, so unknown ones are passed over."""
    named = {name.replace("-", "_"): value for name, value in parameters.items()}
    if named.get("opened") == "":  # a bare flag
        named["opened"] = "1"
    return {name: value for name, value in named.items() if name in FIELDS}


def read_link(parameters: Mapping[str, str]) -> Position:
    data: dict[str, Any] = {k: v for k, v in position_fields(parameters).items() if v.strip()}
    rules = {name: data.pop(name) for name in HOUSE_RULES if name in data}
    return Position.from_dict(data | {"rules": rules})


def link_to(position: Position) -> dict[str, str]:
    usual = DEFAULT_RULES[position.game].to_dict()
    fields = {
        "game": position.game,
        "hand": written(position.hand),
        "table": " | ".join(map(str, position.table)),
        "opened": "1" * position.opened,
        "taken": position.taken,
        "goal": position.goal != DEFAULT_GOALS[position.game] and position.goal,
        "upcard": position.upcard,
        "seen": written(position.seen),
        **position.labels,
    }
    changed = {k: str(v).lower() for k, v in position.rules.to_dict().items() if v != usual[k]}
    return {name: str(value) for name, value in fields.items() if value} | changed
