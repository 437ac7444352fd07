"""Measures the processor time of short pieces of work, cheaply."""

from time import perf_counter, thread_time

BRIEF_SECONDS = 0.001


class Stopwatch:
    """It is for one thread. Brief work is timed by the wall clock, which needs no system call.

    Work that seems longer may have been waiting for another process, so its thread's own time is
    asked for.
    """

    def __init__(self) -> None:
        self._started = self._asked_at = float("-inf")
        self._thread_time = 0.0

    def start(self) -> None:
        self._started = perf_counter()
        if self._started - self._asked_at > BRIEF_SECONDS:
            self._asked_at, self._thread_time = self._started, thread_time()

    def stop(self) -> float:
        seconds = perf_counter() - self._started
        return (
            min(seconds, thread_time() - self._thread_time) if seconds > BRIEF_SECONDS else seconds
        )
