"""Positions whose searches are long, and a clock for testing limits on them."""

from itertools import count

LOW_CARDS = {
    "game": "robber",
    "rules": {"threshold": 200},
    "hand": "6C 6D 2D 3C 2D 3D 4C 5S 6S 2H 4D 2H 4C 3S 2C 3H 6D 4H 4D 5H 5D 6H 4S" + " JK" * 6,
}
LOW_CARDS_FLAGS = ["--game", "robber", "--threshold", "200", "--hand", LOW_CARDS["hand"]]
LONG_RUN = {"game": "robber", "hand": "2H-KH JK JK JK JK"}


def hurry_the_clock(monkeypatch, seconds_a_look):
    """Time passes only when the clock is read, so a limit is a count of work."""
    ticks = count(step=seconds_a_look)
    monkeypatch.setattr("solver.deadline.monotonic", lambda: next(ticks))
