"""The one deadline for all the work on a position. Every long search looks at it.

`with time_limit(seconds):` sets it for the present thread. With none set, nothing reads the clock.
"""

import math
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from time import monotonic

from solver.errors import PositionError
from solver.words.message import Message

USUAL_SECONDS = 10.0
_SECONDS_OF_GRACE = 1.0
_STEPS_BETWEEN_LOOKS = 20_000  # some hundredths of a second


class OutOfTimeError(PositionError):
    """Ends a search. Whoever can do without its result catches this; else it is a refusal."""

    def __init__(self, fault: str | Message = "fault-out-of-time", **facts: object) -> None:
        super().__init__(fault, **facts)


class Deadline:
    """In force inside its `with`."""

    def __init__(self, seconds: float) -> None:
        self.ends = _now() + seconds
        self.cut_short = False  # whether some search was left unfinished for lack of time

    def __enter__(self) -> "Deadline":
        self._token = _in_force.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _in_force.reset(self._token)
        if self.cut_short and (outer := _in_force.get()):
            outer.cut_short = True


_in_force: ContextVar[Deadline | None] = ContextVar("deadline", default=None)
_seconds_not_counted = ContextVar("seconds not counted", default=0.0)


def check_limit(seconds: float | None) -> None:
    if seconds is not None and not seconds >= 0:
        raise PositionError("fault-bad-time-limit", seconds=seconds)


def time_limit(seconds: float | None) -> Deadline:
    """Of nested limits the earliest holds. `None` lifts them, for work that must be repeatable."""
    check_limit(seconds)
    return Deadline(math.inf if seconds is None else min(seconds, seconds_left()))


def grace() -> Deadline:
    """At least a moment more, for work without which there would be no answer at all."""
    return Deadline(max(_SECONDS_OF_GRACE, seconds_left()))


@contextmanager
def clock_stopped() -> Iterator[None]:
    """For loading a library, which is no work on any position. Each thread has its own clock."""
    stopped_at = _now()
    yield
    _seconds_not_counted.set(monotonic() - stopped_at)


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A compiled library that is interrupted while it loads reports a broken installation."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def seconds_left() -> float:
    deadline = _in_force.get()
    return max(0.0, deadline.ends - _now()) if deadline else math.inf


def check_time() -> None:
    if not seconds_left():
        call_time()
        raise OutOfTimeError


def call_time() -> None:
    """Notes that a search was cut short, and ends the limit in force."""
    if deadline := _in_force.get():
        deadline.ends, deadline.cut_short = -math.inf, True


def pacer() -> Callable[[], None]:
    """A `check_time` to call at each step of a search. A small search always finishes."""
    steps = count(1)

    def step() -> None:
        if not next(steps) % _STEPS_BETWEEN_LOOKS:
            check_time()

    return step


def _now() -> float:
    return monotonic() - _seconds_not_counted.get()
