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


def table_by_game(learner: Learner) -> dict[Game, MyTable]:
    """The last rules chosen for each game, so that a look at another game loses none."""
    stored, key = learner.bookmark(Bookmark.TABLES) or "[]", (learner.name, "table", "earlier")
    earlier = learner.database.read_row(key, stored, lambda rows: list(map(MyTable.read, rows)))
    return {table.game: table for table in (*(earlier or ()), table_of(learner)) if table}


def keep_table(learner: Learner, table: MyTable) -> None:
    tables = table_by_game(learner) | {table.game: table}
    learner.enrol()
    learner.set_bookmark(Bookmark.TRAINING, None)  # it may be of another game
    learner.set_bookmark(Bookmark.TABLES, json.dumps([it.settings for it in tables.values()]))
    learner.set_bookmark(Bookmark.TABLE, json.dumps(table.settings))
