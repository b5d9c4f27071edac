"""Learners' names."""

import unicodedata

from solver.errors import PositionError
from solver.phrasing import listed, printable, quoted
from tutor.progress.database import Database

GUEST = "Guest"
MAX_NAME = 40


def read_name(text: str) -> str:
    name = " ".join(printable(unicodedata.normalize("NFC", text)).split())
    if not 0 < len(name) <= MAX_NAME:
        raise PositionError(f"A name needs 1 to {MAX_NAME} characters, and this has {len(name)}.")
    return name


def learners(database: Database) -> list[str]:
    query = "SELECT learner FROM learners UNION SELECT learner FROM games"
    rows = database.run(lambda db: db.execute(query).fetchall())
    return sorted((name for (name,) in rows), key=str.casefold)


def name_meant(database: Database, typed: str) -> str:
    """A known name in any letter case, or else a new one. Names that are known apart stay so."""
    name, known = read_name(typed), dict.fromkeys([*learners(database), GUEST])
    alike = [other for other in known if other.casefold() == name.casefold()]
    if name in known or not alike:
        return name
    if len(alike) > 1:
        readings = listed(map(quoted, alike), "or")
        raise PositionError(f"{quoted(name)} could be {readings}; type the name just as it is.")
    return alike[0]
