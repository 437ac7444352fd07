"""Group commit: writes that arrive together share one transaction, and one wait for the disk."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from sqlalchemy import Connection, Engine

from binary_matchbox.server.infra.fair_loop import Share, current_share, running_loop
from binary_matchbox.server.infra.jobs import logging_failure

BUSY_WRITES_A_SECOND = 100


class _Write(NamedTuple):
    key: str
    statements: Callable[[Connection], bool]
    on_commit: Callable[[], None] | None
    is_made: asyncio.Future[bool]


class Writer:
    """Makes every write of a running server, so that none waits for another's lock."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: list[_Write] = []  # at most one for each open request
        self._has_work = asyncio.Event()
        self._writes_by_share: Counter[Share | None] = Counter()
        self._counting_since = float("-inf")

    async def write(
        self,
        key: str,
        statements: Callable[[Connection], bool],
        on_commit: Callable[[], None] | None = None,
    ) -> bool:
        """What `statements` returned, once it is on the disk. `key` names the row that it locks.

        If that is True, `on_commit` is called, even if the caller has stopped waiting.
        """
        write = _Write(key, statements, on_commit, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        self._writes_by_share[current_share()] += 1
        self._has_work.set()
        return await write.is_made

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "writer") as thread:
            while await self._has_work.wait():
                self._has_work.clear()
                # In the order of their keys, so that two processes cannot wait for each other.
                batch = sorted(self._waiting, key=lambda write: write.key)
                self._waiting = []
                try:
                    results = await loop.run_in_executor(thread, self._commit, batch)
                except Exception as error:
                    for write in batch:
                        if not write.is_made.done():
                            write.is_made.set_exception(error)
                    continue
                for write, is_made in zip(batch, results, strict=True):
                    if is_made and write.on_commit:
                        with logging_failure():
                            write.on_commit()
                    if not write.is_made.done():
                        write.is_made.set_result(is_made)
                if self._has_many_writers(loop.time()):
                    running_loop().ticking.tick_for(seconds=2)

    def _has_many_writers(self, now: float) -> bool:
        """Judged once a second. The busiest address is left out, or it could make everyone wait."""
        if (seconds := now - self._counting_since) < 1:
            return False
        others = sum(sorted(self._writes_by_share.values())[:-1])
        self._counting_since = now
        self._writes_by_share.clear()
        return others / seconds > BUSY_WRITES_A_SECOND

    def _commit(self, batch: list[_Write]) -> list[bool]:
        with self._engine.begin() as connection:
            return [write.statements(connection) for write in batch]
