"""A teacher's file, once it has been read. It is stored, so that a reload does not drop it."""

import hashlib
import json
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

from puzzles.files import read_positions
from solver.errors import PositionError
from solver.phrasing import quoted
from solver.rules.position import Position, read_stored
from tutor.progress.database import UNREADABLE, Database

MOST_POSITIONS = 200


@dataclass(frozen=True)
class Upload:
    """Its positions are solved one at a time, as the learner comes to them."""

    positions: list[dict[str, Any]]
    refused: list[str]

    @classmethod
    def read(cls, stream: IO[bytes]) -> "Upload":
        records = list(islice(read_positions(stream), MOST_POSITIONS + 1))
        upload = cls([], [])
        if records[MOST_POSITIONS:]:
            upload.refused.append(f"Only the first {MOST_POSITIONS} positions were read.")
        for record in records[:MOST_POSITIONS]:
            try:
                upload.positions.append(Position.from_dict(record.unpacked()).to_dict())
            except PositionError as refusal:
                upload.refused.append(record.located(refusal))
        return upload

    @classmethod
    def load(cls, database: Database, wanted: str) -> "Upload":
        query = "SELECT upload FROM uploads WHERE id = ?"
        row = database.run(lambda db: db.execute(query, [wanted]).fetchone())
        try:
            stored = json.loads(row[0])
            return cls(list(stored["positions"]), list(stored["refused"]))
        except UNREADABLE:
            raise PositionError(
                f"The file with the id {quoted(wanted)} is not here. Please upload it again."
            ) from None

    def save(self, database: Database) -> str:
        """Its id, which is the same however often it is uploaded."""
        text = json.dumps(vars(self))
        row = [hashlib.sha256(text.encode()).hexdigest()[:12], text]
        database.run(lambda db: db.execute("REPLACE INTO uploads VALUES (?, ?)", row), writes=True)
        return row[0]

    def position(self, number: int) -> Position:
        return read_stored(self.positions[number - 1])
