"""The server's workers: one for each kind of job, each fed from a fair queue."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from .fair_queue import FairQueue
from .process import Progress, WorkerProcess, call_here

T = TypeVar("T")

_Job = tuple[Callable[..., Any], Progress | None, asyncio.Future[Any]]


@dataclass(frozen=True)
class Lane:
    """A kind of job with a worker of its own, so that no hint waits for a review or a print kit."""

    name: str
    most_jobs: int
    """After this many, or after `idle_seconds` with none, the worker ends and frees its memory."""
    idle_seconds: float | None
    megabytes: int


QUICK = Lane("quick", most_jobs=5000, idle_seconds=None, megabytes=400)
SLOW = Lane("slow", most_jobs=200, idle_seconds=300, megabytes=400)
PRINT = Lane("print", most_jobs=4, idle_seconds=30, megabytes=800)
STUDY = Lane("study", most_jobs=50, idle_seconds=30, megabytes=400)
LANES = (QUICK, SLOW, PRINT, STUDY)


class Workers:
    """With `in_processes` off, threads do the work, which is quicker to start in a test."""

    def __init__(self, in_processes: bool = True) -> None:
        self._in_processes = in_processes
        self._queues = {lane: FairQueue[_Job]() for lane in LANES}

    async def run(
        self, lane: Lane, address: str, function: Callable[..., T], progress: Progress | None = None
    ) -> T:
        """What the function returns or raises. If this is cancelled first, it is never run.

        With `progress`, the function is handed a way to call that, which happens on a thread.
        """
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queues[lane].put(address, (function, progress, result))
        try:
            return await result
        finally:
            self._queues[lane].discard(address, (function, progress, result))

    async def serve(self, lane: Lane) -> None:
        """Runs the lane's jobs, one at a time, until it is cancelled."""
        loop, queue = asyncio.get_running_loop(), self._queues[lane]
        worker = WorkerProcess(lane.most_jobs, lane.megabytes)
        call = worker.call if self._in_processes else call_here
        thread = ThreadPoolExecutor(1, lane.name)
        try:
            while True:
                try:
                    async with asyncio.timeout(lane.idle_seconds):
                        address, (function, progress, result) = await queue.get()
                except TimeoutError:
                    await loop.run_in_executor(thread, worker.close)
                    continue
                start = monotonic()
                try:
                    value = await loop.run_in_executor(thread, call, function, progress)
                    if not result.done():
                        result.set_result(value)
                except Exception as error:
                    if not result.done():
                        result.set_exception(error)
                queue.charge(address, monotonic() - start)
        finally:
            worker.kill()
            thread.submit(worker.close)
            thread.shutdown(wait=False)
