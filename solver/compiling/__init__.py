"""Loads compiled code. Only this package imports numba, and only when that code is asked for.

Another process does the compiling, so that Ctrl-C and this one's threads need not wait for it.
"""

import atexit
import logging
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

from solver.deadline import clock_stopped, ctrl_c_held_back
from solver.words.message import Message

SWEEP = "solver.search.sweep.tables"
PLAYOUTS = "solver.playouts.quick.study"
MODULES = (SWEEP, PLAYOUTS)
NOTICE = Message("notice-compiling")

_FAILED = 77  # a status of our own, since Windows gives a stopped process one like any other
_SCRIPT = f"""
import gc, os, sys
gc.set_threshold(100_000)
sys.path.insert(0, sys.argv[1])
try:
    __import__(sys.argv[2])
except Exception:
    os._exit({_FAILED})
os._exit(0)
"""
_USUAL_SECONDS = {SWEEP: 2, PLAYOUTS: 13}  # to compile
_SOON = 2  # seconds

_loaded: set[str] = set()
_coming: dict[str, float] = {}  # left to the background, and when it began each


def load(module: str) -> None:
    """Waits until the module can be used. If it has to be compiled, that is said first."""
    if module not in _loaded:
        with clock_stopped():
            _load(module, _give_notice)
            import_module(module)  # compiles here, if the other process was stopped
        _loaded.add(module)


@cache
def load_in_background() -> threading.Thread:
    """All the compiled code. Until it is there, work that has another way takes that."""

    def work() -> None:
        try:
            for module in MODULES:
                _coming[module] = time.monotonic()
                if not _load(module, lambda: None):
                    return
        finally:
            _coming.clear()  # if it failed, whoever needs a module next tries again

    _coming.update(dict.fromkeys(MODULES, time.monotonic()))
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def seconds_to_go() -> float:
    """Until the background has loaded everything. A slow first module foretells a slow second."""
    now = time.monotonic()
    began = _coming.get(SWEEP, now)
    second_began = _coming.get(PLAYOUTS, now) if is_loaded(SWEEP) else now
    slowness = max(1, (second_began - began) / _USUAL_SECONDS[SWEEP])
    return max(_SOON, began + slowness * sum(_USUAL_SECONDS.values()) - now)


def is_loaded(module: str) -> bool:
    return module in _loaded


def is_at_hand(module: str) -> bool:
    """For work that has another way: loads the module, unless that is left to the background."""
    if module not in _loaded and module not in _coming:
        load(module)
    return module in _loaded


def _load(module: str, give_notice: Callable[[], None]) -> bool:
    with ctrl_c_held_back():
        from filelock import FileLock

        from solver.compiling.cache import cache_folder, remove_unused

    if not _import_from_cache(module):
        give_notice()
        with FileLock(cache_folder() / "compiling.lock"):
            if not _import_from_cache(module):  # another process may have compiled it meanwhile
                if not _compile_apart(module):
                    return False
                import_module(module)
                remove_unused()
    _loaded.add(module)
    return True


def _import_from_cache(module: str) -> bool:
    with ctrl_c_held_back():
        from solver.compiling.jit import NotCachedError, only_from_cache

        try:
            with only_from_cache():
                import_module(module)
        except NotCachedError:
            return False
    return True


def _compile_apart(module: str) -> bool:
    """False if it was stopped. If it fails, importing the module shows what is wrong."""
    from subprocess import DEVNULL, Popen  # seldom needed, and slow to import

    command = [sys.executable, "-P", "-c", _SCRIPT, str(Path(__file__).parents[2]), module]
    try:
        process = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    except OSError:
        return True
    atexit.register(process.terminate)
    return process.wait() in (0, _FAILED)


@cache
def _give_notice() -> None:
    logging.getLogger("solver").warning(NOTICE)
