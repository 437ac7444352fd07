"""Adds up the progress of a study's parts, of which some finish in the background."""

from collections.abc import Callable
from threading import Lock
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], object]
"""Is told the share of the work that is done, from 0 to 1."""


class ProgressMeter:
    """The meter reports the progress of many parts as one share of the whole."""

    def __init__(self, steps: int, progress: Progress) -> None:
        self._steps, self._progress = steps, progress
        self._done: dict[object, float] = {}
        self._lock = Lock()

    def part(self, steps: int) -> Progress:
        def advance(share: float) -> None:
            with self._lock:
                self._done[advance] = steps * share
                self._progress(sum(self._done.values()) / self._steps)

        return advance

    def __call__(self, result: T, steps: int = 1) -> T:
        """Counts a part that has just given this result."""
        self.part(steps)(1)
        return result
