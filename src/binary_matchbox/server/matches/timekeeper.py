"""Keeps the time of every match, whether or not anybody is connected to it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from binary_matchbox.server.infra.jobs import every, logging_failure
from binary_matchbox.server.infra.services import Services
from binary_matchbox.table import Strategies, Table
from binary_matchbox.table.matches import keep_time

from .cache import MatchCache
from .queries import Change, MatchQueries
from .stored_match import NoSeatError, StoredMatch

LOOK_SECONDS = 0.5
MATCHES_AT_A_TIME = 20


class Timekeeper:
    """Every process does this. A change is a compare-and-swap, so only one of them makes it."""

    def __init__(
        self, services: Services, queries: MatchQueries, cache: MatchCache, strategy_for: Strategies
    ) -> None:
        self._services, self._queries, self._cache = services, queries, cache
        self._strategy_for = strategy_for

    async def change(
        self, match_id: str, edit: Callable[[StoredMatch, Table, datetime], Table]
    ) -> StoredMatch:
        """Saves what `edit` makes of the match's table, with the deadline that follows from it."""

        def timed(old: StoredMatch, now: datetime) -> Change:
            return Change(old, old.with_table(edit(old, old.table, now), now))

        return await self._cache.change(match_id, timed)

    async def run(self) -> None:
        await every(LOOK_SECONDS, self.look)

    async def look(self) -> None:
        due = await asyncio.to_thread(self._queries.due, self._services.clock())
        for start in range(0, len(due), MATCHES_AT_A_TIME):
            await asyncio.gather(*map(self._keep_time, due[start : start + MATCHES_AT_A_TIME]))

    async def _keep_time(self, match_id: str) -> None:
        with logging_failure(), suppress(NoSeatError):
            await self._cache.read(match_id)
            await self.change(
                match_id, lambda _, table, now: keep_time(table, self._strategy_for, now)
            )
