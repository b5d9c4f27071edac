"""How long work tells a progress bar the share of it that is done."""

from collections.abc import Callable

Advance = Callable[[float], object]


def unwatched(_done: float) -> None:
    """For work that nobody waits for."""
