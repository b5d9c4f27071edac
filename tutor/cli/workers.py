"""Spreads work over all cores and hands the results back in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from multiprocessing.pool import AsyncResult
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")
_AHEAD = 8  # batches for each core; more would only fill the memory


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def in_order(
    work: Callable[[Job], Done], jobs: Iterable[Job], *, alone: int = 8, batch: int = 4
) -> Iterator[Done]:
    """The first `alone` jobs are done here, because starting workers takes a second."""
    waiting = iter(jobs)
    yield from map(work, islice(waiting, alone if cores() > 1 else None))
    batches = iter(lambda: list(islice(waiting, batch)), [])
    first = next(batches, None)
    if not first:
        return
    # Workers inherit the ignoring of Ctrl-C, which the parent alone should answer.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(cores())
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        started: deque[AsyncResult[list[Done]]] = deque()
        for jobs in chain([first], batches):
            started.append(pool.map_async(work, jobs, chunksize=batch))
            while started and (started[0].ready() or len(started) >= _AHEAD * cores()):
                yield from started.popleft().get()
        for result in started:
            yield from result.get()
