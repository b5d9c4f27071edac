"""Reading stored rows. One that cannot be read is kept, skipped and reported."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from tutor.progress.database import Database

# What a reader raises when JSON has the wrong shape. A `PositionError` is a `ValueError`.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

Read = TypeVar("Read")


def read_row(
    database: Database, key: tuple[str, str, str], text: str, read: Callable[[Any], Read]
) -> Read | None:
    """`key` is the row's learner, kind and id."""
    try:
        value = read(json.loads(text))
    except UNREADABLE:
        database.unreadable.add(key)
        return None
    database.unreadable.discard(key)
    return value


def skipped(database: Database, learner: str) -> Counter[str]:
    """How many of the learner's rows of each kind were found unreadable."""
    return Counter(kind for owner, kind, _ in list(database.unreadable) if owner == learner)


def report_on(database: Database, learner: str) -> list[str]:
    return [
        f"One saved {kind} cannot be read. It is kept in the progress file, but left out here."
        if count == 1
        else f"{count} saved {kind}s cannot be read. They are kept in the progress file, "
        "but left out here."
        for kind, count in sorted(skipped(database, learner).items())
    ]
