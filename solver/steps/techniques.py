"""Each kind of move. Steps, hints and puzzle themes all use these codes."""

from collections.abc import Iterable
from enum import Enum, auto


class Technique(Enum):
    """From the plainest to the hardest to see."""

    DISCARD = auto()
    OPEN = auto()
    LAY_MELD = auto()
    LAY_OFF = auto()
    SWAP = auto()
    ROB_SET = auto()
    ROB_END = auto()
    FREE_JOKER = auto()
    MOVE_JOKER = auto()
    SPLIT_RUN = auto()
    EXTEND_TO_ROB = auto()
    DISSOLVE = auto()
    RUNS_TO_SETS = auto()
    SETS_TO_RUNS = auto()


_ORDER = list(Technique)


def hardest_first(techniques: Iterable[Technique]) -> tuple[Technique, ...]:
    return tuple(sorted(set(techniques), key=_ORDER.index, reverse=True))
