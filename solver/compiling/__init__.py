"""Loads compiled code. Only this package imports numba, and only when that code is asked for.

Another process does the compiling, so that Ctrl-C and this one's threads need not wait for it.
"""

import atexit
import logging
import multiprocessing
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from solver.deadline import clock_stopped, ctrl_c_held_back

SWEEP = "solver.search.sweep.tables"
PLAYOUTS = "solver.playouts.quick.study"
MODULES = (SWEEP, PLAYOUTS)
NOTICE = "Rummy Tutor is compiling its fast search. That is done once, and may take a minute."

_loaded: set[str] = set()
_coming: set[str] = set()  # left to the background


def load(module: str) -> None:
    """Waits until the module can be used. If it has to be compiled, that is said first."""
    if module not in _loaded:
        with clock_stopped():
            _load(module, _give_notice)


@cache
def load_in_background() -> threading.Thread:
    """All the compiled code. Until it is there, work that has another way takes that."""

    def work() -> None:
        for module in MODULES:
            _load(module, lambda: None)

    _coming.update(MODULES)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def is_loaded(module: str) -> bool:
    return module in _loaded


def is_at_hand(module: str) -> bool:
    """For work that has another way: loads the module, unless that is left to the background."""
    if module not in _coming:
        load(module)
    return module in _loaded


def _load(module: str, give_notice: Callable[[], None]) -> None:
    with ctrl_c_held_back():
        from filelock import FileLock

        from solver.compiling.cache import cache_folder, remove_unused

    done = cache_folder() / f"{module}.done"
    if not done.exists():
        if not multiprocessing.parent_process():
            give_notice()
        with FileLock(done.with_suffix(".lock")):
            if not done.exists():
                give_notice()  # of a command's workers, only the one that compiles says so
                _compile_apart(module, done)
                remove_unused()
    with ctrl_c_held_back():
        import_module(module)
    _loaded.add(module)


def _compile_apart(module: str, done: Path) -> None:
    """If this fails, importing the module compiles it here, or shows what is wrong."""
    script = f"import sys; sys.path.insert(0, sys.argv[1]); import {module}"
    command = [sys.executable, "-P", "-c", script, str(Path(__file__).parents[2])]
    with suppress(OSError):
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        atexit.register(process.terminate)
        if process.wait() == 0:
            done.touch()


@cache
def _give_notice() -> None:
    logging.getLogger("solver").warning(NOTICE)
