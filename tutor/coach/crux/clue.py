"""A way into a turn."""

from typing import NamedTuple

from solver.cards import Card


class Clue(NamedTuple):
    start: str  # where to look
    need: str  # what is needed there
    question: str
    answer: str

    @property
    def lesson(self) -> str:
        return " ".join(filter(None, [self.start, self.need, self.answer]))


def start_from(card: Card) -> str:
    return f"Start from the card that is hard to place: {card}."
