"""The threads on which local models run: one a core, shared by every call, nearest deadline first."""

import asyncio
import functools
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")
Due = Callable[[], float]  # by time.monotonic. It is asked afresh at each choice, since a deadline can move.

_MOST_THREADS = 16


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def within(seconds: float) -> Due:
    due = time.monotonic() + seconds
    return lambda: due


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    due: Due
    result: Future[Any]


class DeadlinePool:
    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._executor = ThreadPoolExecutor(threads, "models")
        self._waiting: list[_Job] = []
        self._lock = threading.Lock()
        self._most_overdue_s = 0.0

    async def run(self, work: Callable[[], T], due: Due) -> T:
        """Work that is cancelled before its turn is never done."""
        result: Future[T] = Future()
        with self._lock:
            self._waiting.append(_Job(work, due, result))
        self._executor.submit(self._do_the_nearest)
        return await asyncio.wrap_future(result)

    def overdue_s(self) -> float:
        """How far past its deadline any work has finished, since this was last asked."""
        with self._lock:
            most, self._most_overdue_s = self._most_overdue_s, 0.0
        return most

    def _do_the_nearest(self) -> None:
        with self._lock:
            self._waiting.remove(job := min(self._waiting, key=lambda job: job.due()))
        if not job.result.set_running_or_notify_cancel():
            return
        try:
            done = job.work()
        except BaseException as error:  # noqa: BLE001 - raised in the task that waits for it
            job.result.set_exception(error)
            return
        with self._lock:
            self._most_overdue_s = max(self._most_overdue_s, time.monotonic() - job.due())
        job.result.set_result(done)


@functools.cache
def model_pool() -> DeadlinePool:
    return DeadlinePool(min(cores(), _MOST_THREADS))
