"""The game, variant and house rules that a learner usually plays."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from solver.rules.games import Game
from solver.rules.presets import read_game
from solver.rules.ruleset import HOUSE_RULES, Rules
from tutor.progress.bookmarks import Bookmark
from tutor.progress.learner import Learner

SETTINGS = ("game", "variant", *HOUSE_RULES)


@dataclass(frozen=True)
class MyTable:
    game: Game
    rules: Rules
    settings: dict[str, str] = field(compare=False)  # as in an address

    @classmethod
    def read(cls, given: Mapping[str, str]) -> "MyTable":
        settings = {name: str(given[name]) for name in SETTINGS if given.get(name)}
        changes = {name: value for name, value in settings.items() if name in HOUSE_RULES}
        game, rules = read_game(settings.get("game"), settings.get("variant"), changes)
        return cls(game, rules, settings | {"game": game.value})


def table_of(learner: Learner) -> MyTable | None:
    stored = learner.bookmark(Bookmark.TABLE)
    key = (learner.name, "table", "")
    return learner.database.read_row(key, stored, MyTable.read) if stored else None


def keep_table(learner: Learner, table: MyTable) -> None:
    learner.enrol()
    learner.set_bookmark(Bookmark.TRAINING, None)  # it may be of another game
    learner.set_bookmark(Bookmark.TABLE, json.dumps(table.settings))
