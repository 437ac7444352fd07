"""Keeps the time of every match, whether or not anybody is connected to it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from time import monotonic

from binary_matchbox.server.infra.jobs import Job, every, logging_failure
from binary_matchbox.server.infra.services import Services
from binary_matchbox.server.infra.uptime import Uptime
from binary_matchbox.table import Strategies, Table
from binary_matchbox.table.events import milliseconds
from binary_matchbox.table.matches import keep_time
from binary_matchbox.table.timekeeping import after_outages

from .cache import MatchCache
from .queries import Change, MatchQueries
from .stored_match import NoSeatError, Status, StoredMatch

LOOK_SECONDS = 0.5
QUIET_BEAT_SECONDS = 60.0  # while only a claim depends on the time
TIME_TO_RECONNECT = timedelta(seconds=5)
FURTHEST_DEADLINE = timedelta(days=1)
MATCHES_AT_A_TIME = 20


class _OutOfTouchError(Exception):
    """This process may have slept through an outage, so it must not judge anybody's time yet."""


class Timekeeper:
    """Every process does this. A change is a compare-and-swap, so only one of them makes it."""

    def __init__(
        self, services: Services, queries: MatchQueries, cache: MatchCache, strategy_for: Strategies
    ) -> None:
        self._services, self._queries, self._cache = services, queries, cache
        self._strategy_for = strategy_for
        self._uptime, self._beating = Uptime(services), asyncio.Lock()
        self._next_quiet_beat = 0.0
        self._outages: list[tuple[int, int]] = []
        self._has_outage_to_credit = False

    def jobs(self) -> list[Job]:
        return [every(LOOK_SECONDS, self.beat), every(LOOK_SECONDS, self.look)]

    async def change(
        self, match_id: str, edit: Callable[[StoredMatch, Table, datetime], Table]
    ) -> StoredMatch:
        """Saves what `edit` makes of the match's table, from which outages have been taken out."""

        def timed(old: StoredMatch, now: datetime, is_wary: bool) -> Change:
            if is_wary and _keeps_time(old) and not self._uptime.is_known:
                raise _OutOfTouchError
            table = edit(old, credited := self._credited(old), now)
            if credited is not old.table and not (table.timing.clock or table.timing.organiser):
                # Only a claim hung on the outage. That is judged, so the save can do without it.
                table = edit(old, old.table, now)
            return Change(old, old.with_table(table, now))

        for _ in range(2):  # no more, or a slow disk would stop all play
            with suppress(_OutOfTouchError):
                return await self._cache.change(match_id, partial(timed, is_wary=True))
            await self.beat(only_if_out_of_touch=True)
        return await self._cache.change(match_id, partial(timed, is_wary=False))

    def seconds_until_abandoned(self, match: StoredMatch) -> float | None:
        """Zero once the match can be claimed, and None if waiting will not bring that about."""
        if not _keeps_time(match) or match.table.to_move is None:
            return None
        if (moment := self._credited(match).timing.abandoned_at) is None:
            return None
        return max(0, moment - milliseconds(self._services.clock())) / 1000

    async def beat(self, only_if_out_of_touch: bool = False) -> None:
        """Says that the server is up, as often as anything depends on that."""
        async with self._beating:
            if only_if_out_of_touch and self._uptime.is_known:
                return
            if await self._needs_a_beat():
                await self._uptime.beat()
            else:
                self._uptime.watch()
            outages = [
                (milliseconds(start), milliseconds(end + TIME_TO_RECONNECT))
                for start, end in self._uptime.outages
            ]
            if outages != self._outages:
                self._outages, self._has_outage_to_credit = outages, True

    async def look(self) -> None:
        """At the matches whose deadline has come. After an outage, at all that have one."""
        by = self._services.clock()
        if self._has_outage_to_credit:
            self._has_outage_to_credit, by = False, by + FURTHEST_DEADLINE
        due = await asyncio.to_thread(self._queries.due, by)
        for start in range(0, len(due), MATCHES_AT_A_TIME):
            await asyncio.gather(*map(self._keep_time, due[start : start + MATCHES_AT_A_TIME]))

    async def _needs_a_beat(self) -> bool:
        """An idle server writes nothing, and one with no clock running writes seldom."""
        horizon = self._services.clock() + FURTHEST_DEADLINE
        if await asyncio.to_thread(self._queries.due, horizon, 1):
            return True
        if self._uptime.is_known and monotonic() < self._next_quiet_beat:
            return False
        self._next_quiet_beat = monotonic() + QUIET_BEAT_SECONDS
        return await asyncio.to_thread(self._queries.has_online_play)

    async def _keep_time(self, match_id: str) -> None:
        with logging_failure(), suppress(NoSeatError):
            await self._cache.read(match_id)
            await self.change(
                match_id, lambda _, table, now: keep_time(table, self._strategy_for, now)
            )

    def _credited(self, match: StoredMatch) -> Table:
        return after_outages(match.table, self._outages) if _keeps_time(match) else match.table


def _keeps_time(match: StoredMatch) -> bool:
    return match.online and match.status is Status.PLAYING
