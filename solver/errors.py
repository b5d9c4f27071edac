"""Refusals. The solver's carry a code and its facts, so that anyone may word them."""

from typing import Any

from solver.faults import Fault, in_english


class PositionError(ValueError):
    """The input is refused, and the message names the cause."""


class FaultError(PositionError):
    def __init__(self, fault: Fault, **facts: Any) -> None:
        super().__init__(in_english(fault, facts))
        self.fault, self.facts = fault, facts

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (type(self), self.fault, self.facts)


def _rebuilt(kind: type[FaultError], fault: Fault, facts: dict[str, Any]) -> FaultError:
    return kind(fault, **facts)


class UnreadableError(FaultError):
    """The text names no card."""


class AmbiguousError(FaultError):
    """The text could mean two things."""


class IllegalError(FaultError):
    """The cards are understood, but the rules forbid them."""
