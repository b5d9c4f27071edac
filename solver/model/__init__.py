"""The CP-SAT model. Only this package imports OR-Tools, which is slow to load."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from solver.deadline import clock_stopped


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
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


with _ctrl_c_held_back(), clock_stopped():
    import_module("ortools.sat.python.cp_model")
