"""Spreads work over all cores and hands the results back in order."""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

from solver import compiling
from solver.errors import PositionError

Job = TypeVar("Job")
Done = TypeVar("Done")
_AHEAD = 8  # batches for each core; more would only fill the memory
_DIED_TWICE = (
    "The work had to stop, because a process that was doing part of it died twice. "
    "The computer may be short of memory."
)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def in_order(
    work: Callable[[Job], Done],
    jobs: Iterable[Job],
    *,
    alone: int = 8,
    batch: int = 4,
    needs: Iterable[str] = (),
) -> Iterator[Done]:
    """The first `alone` jobs are done here, because starting workers takes a second.

    The compiled modules that the work `needs` are made ready before them, so that it is said once.
    """
    waiting = iter(jobs)
    yield from map(work, islice(waiting, alone if cores() > 1 else None))
    batches = iter(lambda: list(islice(waiting, batch)), [])
    first = next(batches, None)
    if not first:
        return
    for module in needs:
        compiling.load(module)
    with closing(_Crew(work)) as crew:
        for done in crew.results(chain([first], batches)):
            yield from done


class _Task(NamedTuple):
    number: int
    jobs: list[Any]
    is_retry: bool = False


class _Crew:
    """Workers with a pipe each, which closes if the worker dies.

    The standard pools share their pipes, and can wait for ever on a worker that was killed.
    """

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work
        self._processes: list[multiprocessing.context.SpawnProcess] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, _Task] = {}
        self._done: dict[int, list[Any] | Exception] = {}

    def results(self, batches: Iterator[list[Any]]) -> Iterator[list[Any]]:
        size, given, due = cores(), 0, 0
        while True:
            while len(self._busy) < size and given - due < _AHEAD * size:
                if not (jobs := next(batches, None)):
                    break
                self._give(_Task(given, jobs))
                given += 1
            if due == given:
                return
            self._collect(patient=due not in self._done)
            if due in self._done:
                if isinstance(done := self._done.pop(due), Exception):
                    raise done
                due += 1
                yield done

    def close(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join()

    def _give(self, task: _Task) -> None:
        pipe = self._idle.pop() if self._idle and not task.is_retry else self._hire()
        self._busy[pipe] = task
        with suppress(OSError):  # `_collect` finds out that the worker is dead
            pipe.send(task.jobs)

    def _collect(self, *, patient: bool) -> None:
        """A dead worker's jobs are given to a new one, but once only: they may be what kills."""
        ready = wait(list(self._busy), None if patient else 0)
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            task = self._busy.pop(pipe)
            try:
                self._done[task.number] = pipe.recv()
                self._idle.append(pipe)
            except (EOFError, OSError):
                if task.is_retry:
                    self._done[task.number] = PositionError(_DIED_TWICE)
                else:
                    self._give(task._replace(is_retry=True))

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("spawn").Process(
            target=_serve, args=(self._work, theirs), daemon=True
        )
        # Workers inherit the ignoring of Ctrl-C, which the parent alone should answer.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
            self._processes.append(process)
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()
        return ours


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    with suppress(EOFError, OSError):  # the parent is gone
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[Any], Any], jobs: list[Any]) -> list[Any] | Exception:
    try:
        return list(map(work, jobs))
    except Exception as fault:
        fault.add_note(traceback.format_exc())
        return fault
