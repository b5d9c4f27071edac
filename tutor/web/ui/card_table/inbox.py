"""Turns the browser's list of recent presses into submissions, each handed out once."""

from collections import deque
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

_TABLES_KEPT = 4


@dataclass(frozen=True)
class Submission:
    id: str
    action: str
    answer: dict[str, Any]  # {"table": [["5H", "6H", "7H"]], "discard": "KS" or None}
    hand: list[str]  # what is left in it


class Inbox:
    def __init__(self) -> None:
        # After a server restart the browser sends its old presses again, to the old address.
        self.address = uuid4().hex
        self.latest: str | None = None  # tells the browser what it need not send again
        self._seen: set[str] = set()
        self._waiting: deque[Submission] = deque()

    @property
    def backlog(self) -> str | None:
        """The id of a submission that will need one more run."""
        return self._waiting[1].id if len(self._waiting) > 1 else None

    def collect(self, presses: object) -> None:
        for press in presses if isinstance(presses, list) else ():
            submission = self._read(press)
            if submission and submission.id not in self._seen:
                self.latest = submission.id
                self._seen.add(submission.id)
                self._waiting.append(submission)

    def take(self) -> Submission | None:
        return self._waiting.popleft() if self._waiting else None

    def _read(self, press: object) -> Submission | None:
        match press:
            case {
                "address": self.address,
                "id": str(press_id),
                "action": str(action),
                "table": list(table),
                "discard": str() | None as discard,
                "hand": list(hand),
            }:
                return Submission(press_id, action, {"table": table, "discard": discard}, hand)
        return None


def inbox_for(table: str, recent: dict[str, Inbox]) -> Inbox:
    """Each move of a game is a new table, so only the latest few keep their inboxes."""
    recent[table] = recent.pop(table) if table in recent else Inbox()
    for old in list(recent)[:-_TABLES_KEPT]:
        del recent[old]
    return recent[table]
