"""The name of each kind of move. Steps, hints and puzzle themes all use these."""

from collections.abc import Iterable
from enum import StrEnum


class Technique(StrEnum):
    """From the plainest to the hardest to see."""

    DISCARD = "discard"
    OPEN = "open"
    LAY_MELD = "lay a meld"
    LAY_OFF = "lay off"
    SWAP = "swap cards"
    ROB_SET = "rob a set's fourth card"
    ROB_END = "rob a run's end"
    FREE_JOKER = "free a joker"
    MOVE_JOKER = "move a joker"
    SPLIT_RUN = "split a run"
    EXTEND_TO_ROB = "extend one end to rob the other"
    DISSOLVE = "dissolve a meld"
    RUNS_TO_SETS = "turn runs into sets"
    SETS_TO_RUNS = "turn sets into runs"

    @property
    def breaks_a_meld(self) -> bool:
        return _ORDER.index(self) > _ORDER.index(Technique.LAY_OFF)


_ORDER = list(Technique)


def hardest_first(techniques: Iterable[Technique]) -> tuple[Technique, ...]:
    return tuple(sorted(set(techniques), key=_ORDER.index, reverse=True))
