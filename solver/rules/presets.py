"""A game is a preset of `Rules`, and a table's own house rules go on top."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solver.errors import FaultError
from solver.faults import Fault
from solver.notation.settings import refuse_unknown
from solver.rules.declaration import HouseRule
from solver.rules.games import Game
from solver.rules.ruleset import HOUSE_RULES, Goal, Rules, Scoring, Taking

_NATURES: dict[Game, dict[str, Any]] = {
    Game.RUMMY: {"pile": Taking.LAY, "hand_rummy": True, "match_total": 200},
    Game.ROBBER: {"rearranges": True, "scoring": Scoring.LOSERS},
    Game.GIN: {
        "packs": 1,
        "hand_size": 10,
        "most_players": 2,
        "goal": Goal.POINTS,
        "has_opening": False,
        "melds_in_hand": True,
        "ace_penalty": 1,
        "knock": 10,
        "gin_bonus": 25,
        "undercut_bonus": 25,
        "match_total": 100,
    },
}


def house_rules_of(game: Game) -> list[HouseRule]:
    return [rule for rule in HOUSE_RULES.values() if game in rule.defaults]


PRESETS = {
    game: Rules(**nature, **{rule.name: rule.defaults[game] for rule in house_rules_of(game)})
    for game, nature in _NATURES.items()
}


def settings_of(game: Game, rules: Rules) -> dict[str, Any]:
    """The game's house rules, as `read_rules` reads them back."""
    written = rules.to_dict()
    return {rule.name: written[rule.name] for rule in house_rules_of(game)}


def changes_in(game: Game, rules: Rules) -> dict[str, Any]:
    """The house rules that are not at the game's default."""
    settings = settings_of(game, rules).items()
    return {name: value for name, value in settings if value != getattr(PRESETS[game], name)}


def read_rules(game: Game, settings: object) -> Rules:
    if not isinstance(settings, Mapping):
        raise FaultError(Fault.NOT_RULES, value=settings)
    refuse_unknown(settings, list(HOUSE_RULES), Fault.UNKNOWN_RULE)
    chosen = {name: value for name, value in settings.items() if value is not None}
    if lacking := [name for name in chosen if game not in HOUSE_RULES[name].defaults]:
        raise FaultError(Fault.NO_HOUSE_RULES, game=game.full_name, names=lacking)
    return replace(PRESETS[game], **{n: HOUSE_RULES[n].read(value) for n, value in chosen.items()})


def read_full_rules(game: Game, stored: Mapping[str, Any]) -> Rules:
    """Rules as `Rules.to_dict` wrote them. An earlier release may have known fewer."""
    settable = {rule.name for rule in house_rules_of(game)}
    rules = read_rules(game, {name: stored[name] for name in settable.intersection(stored)})
    for name in stored.keys() - settable:
        if stored[name] != rules.to_dict().get(name):
            raise FaultError(Fault.FIXED_RULE, name=name, game=game.full_name)
    return rules
