"""Export and import. A file is JSON Lines: a header, then one attempt a line."""

import json
from collections.abc import Mapping
from datetime import datetime
from sqlite3 import Connection
from typing import IO, Any

from puzzles.puzzle import LEVELS
from puzzles.records import Record, read_records
from solver.errors import PositionError, quoted
from tutor.coach.scoring import FULL
from tutor.progress import ledger
from tutor.progress.attempt import Attempt
from tutor.progress.learner import Learner

FORMAT, VERSION = "rummy-tutor progress", 1
_YEARS = range(2000, 3000)


def export(learner: Learner) -> str:
    lines = learner.database.run(lambda db: _stored(db, learner.name))
    header = {"format": FORMAT, "version": VERSION, "learner": learner.name, "attempts": len(lines)}
    return "\n".join([json.dumps(header), *lines]) + "\n"


def import_into(learner: Learner, stream: IO[bytes]) -> int:
    """Adds the attempts that the learner lacks, and says how many. A bad file adds none."""
    header, *records = read_records(stream)
    promised = _read_header(header.value)
    incoming = [_read_attempt(record) for record in records]
    if len(incoming) < promised:
        raise PositionError(
            f"The file is cut short: it has {len(incoming)} of {promised} attempts."
        )

    def merge(db: Connection) -> int:
        known = [Attempt.from_dict(json.loads(line)) for line in _stored(db, learner.name)]
        ids = {attempt.id for attempt in known}
        new = {attempt.id: attempt for attempt in incoming if attempt.id not in ids}
        if new:
            ledger.book_afresh(db, learner.name, [*known, *new.values()])
        return len(new)

    return learner.database.run(merge, writes=True)


def _stored(db: Connection, name: str) -> list[str]:
    rows = db.execute("SELECT attempt FROM attempts WHERE learner = ? ORDER BY at, rowid", [name])
    return [line for (line,) in rows]


def _read_header(header: Any) -> int:
    if not isinstance(header, Mapping) or header.get("format") != FORMAT:
        raise PositionError("This is not a progress file that Rummy Tutor exported.")
    version, promised = header.get("version"), header.get("attempts")
    if type(version) is not int or type(promised) is not int:
        raise PositionError("The file's header lacks its version or its number of attempts.")
    if version > VERSION:
        raise PositionError(f"The file has format {version}, from a newer version of Rummy Tutor.")
    return promised


def _read_attempt(record: Record) -> Attempt:
    try:
        attempt = Attempt.from_dict(record.unpacked())
        _check(attempt)
    except PositionError as refusal:
        raise PositionError(f"Line {record.line}: {refusal}") from None
    except KeyError as missing:
        raise PositionError(
            f"Line {record.line}: the attempt has no {quoted(missing.args[0])}."
        ) from None
    except (TypeError, ValueError, AttributeError, OverflowError) as fault:
        raise PositionError(f"Line {record.line} is not an attempt: {quoted(fault)}.") from None
    return attempt


def _check(attempt: Attempt) -> None:
    puzzle = attempt.puzzle
    sound = {
        "id": _is_label(attempt.id),
        "time": isinstance(attempt.at, datetime)
        and attempt.at.tzinfo
        and attempt.at.year in _YEARS,
        "score": type(attempt.score) is int and 0 <= attempt.score <= FULL,
        "number of hints": type(attempt.hints) is int and 0 <= attempt.hints < 100,
        "answer": attempt.answer is None or isinstance(attempt.answer, dict),
        "retry mark": type(attempt.retry) is bool,
        "review mark": attempt.review_of is None or _is_label(attempt.review_of),
        "puzzle": all(map(_is_label, (puzzle.id, *puzzle.themes))),
        "key": all(type(number) is int for number in puzzle.key),
        "level": type(puzzle.level) is int and puzzle.level in LEVELS,
    }
    for part, is_sound in sound.items():
        if not is_sound:
            raise PositionError(f"The attempt's {part} is not valid.")


def _is_label(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= 100 and value.isprintable()
