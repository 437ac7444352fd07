"""A queue in which addresses take turns."""

import asyncio
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """Holds jobs by address, and hands out next one of the address that has had the least time."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[T]] = {}
        self._time_had: dict[str, float] = {}
        """Only of the addresses that have had more than the one that was served last."""
        self._has_work = asyncio.Event()

    def put(self, address: str, item: T) -> None:
        self._waiting.setdefault(address, deque()).append(item)
        self._has_work.set()

    def discard(self, address: str, item: T) -> None:
        if item in (items := self._waiting.get(address, deque())):
            items.remove(item)
            if not items:
                del self._waiting[address]

    async def get(self) -> tuple[str, T]:
        while not self._waiting:
            self._time_had.clear()
            self._has_work.clear()
            await self._has_work.wait()
        address = min(self._waiting, key=lambda who: self._time_had.get(who, 0))
        least = self._time_had.get(address, 0)
        self._time_had = {who: had - least for who, had in self._time_had.items() if had > least}
        item = self._waiting[address][0]
        self.discard(address, item)
        return address, item

    def charge(self, address: str, seconds: float) -> None:
        self._time_had[address] = self._time_had.get(address, 0) + seconds
