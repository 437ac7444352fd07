"""Reads and changes matches for the event loop, and remembers those that are in play.

The database is the truth. Every change is a compare-and-swap against it, so a memory that is out
of date costs one more attempt. That holds when the database goes back to an older copy, too.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.identifiers import ID_PATTERN
from binary_matchbox.server.infra.jobs import logging_failure
from binary_matchbox.server.infra.logs import log
from binary_matchbox.server.infra.outbox import Outbox
from binary_matchbox.server.infra.services import Services

from .endings import MatchEnded, ending_between
from .queries import Change, MatchQueries, statements_for
from .stored_match import NoSeatError, StoredMatch, topic_of

REMEMBERED = 5000
MOST_ATTEMPTS = 8


class MatchCache:
    """Holds the matches in play, and publishes a match's topic whenever it finds it changed."""

    def __init__(
        self, services: Services, queries: MatchQueries, endings: Outbox[MatchEnded]
    ) -> None:
        self._services, self._queries, self._endings = services, queries, endings
        self._recent: OrderedDict[str, StoredMatch] = OrderedDict()
        self._lately_used: set[str] = set()
        self._to_refresh: set[str] = set()
        self._has_to_refresh = asyncio.Event()

    async def read(self, match_id: str) -> StoredMatch:
        """The match as the database has it now."""
        if not re.fullmatch(ID_PATTERN, match_id):
            raise NoSeatError
        before = self._recent.get(match_id)
        stored = await asyncio.to_thread(self._queries.load, match_id, before)
        known = self._recent.get(match_id)
        if known and known is not before and (not stored or stored.revision < known.revision):
            return known  # it was saved while this was being read
        if known and stored and stored.updated_at < known.updated_at and known is before:
            log.warning("The database has gone back to an earlier copy, and so will the matches")
        stored = self._remember(match_id, stored)
        if stored is None:
            raise NoSeatError
        return stored

    async def recall(self, match_id: str) -> StoredMatch:
        """The match as this process last saw it."""
        return self._recent.get(match_id) or await self.read(match_id)

    async def add(self, match: StoredMatch) -> None:
        await self._save(Change(None, match))

    async def change(
        self, match_id: str, edit: Callable[[StoredMatch, datetime], Change]
    ) -> StoredMatch:
        """Saves what `edit` makes of the match, and asks it again if somebody else got in first."""
        old = await self.recall(match_id)
        for _ in range(MOST_ATTEMPTS):
            now = self._services.clock()
            try:
                change = edit(old, now)
            except MatchboxError:
                if (latest := await self.read(match_id)) is old:
                    raise
                old = latest
                continue
            if change.new is old:
                return old
            new = change.new and replace(change.new, revision=old.revision + 1, updated_at=now)
            if await self._save(Change(old, new, change.rematch)):
                return new or old
            old = await self.read(match_id)
        raise MatchboxError("server.not_stored")

    def hear_of(self, match_id: str, revision: int) -> None:
        """Some process, perhaps this one, has saved that revision."""
        known = self._recent.get(match_id)
        if known is None or known.revision != revision:
            self._refresh_soon(match_id)

    async def compare(self, ids: Collection[str]) -> None:
        """Refreshes those that differ from the database, in case a notice was lost."""
        stored = await asyncio.to_thread(self._queries.stamps, ids)
        for match_id in ids:
            known = self._recent.get(match_id)
            if known is None or known.stamp != stored.get(match_id):
                self._refresh_soon(match_id)

    async def keep_refreshing(self) -> None:
        while await self._has_to_refresh.wait():
            self._has_to_refresh.clear()
            while self._to_refresh:
                with logging_failure(), suppress(MatchboxError):
                    await self.read(self._to_refresh.pop())

    def forget_idle(self, followed: Collection[str]) -> None:
        """Those that nobody follows, and nobody has used since this was last called."""
        for match_id in self._recent.keys() - followed - self._lately_used:
            del self._recent[match_id]
        self._lately_used.clear()

    def _refresh_soon(self, match_id: str) -> None:
        self._to_refresh.add(match_id)
        self._has_to_refresh.set()

    async def _save(self, change: Change) -> bool:
        save, ending = statements_for(change), ending_between(change.old, change.new)

        def statements(connection: Connection) -> bool:
            if (is_made := save(connection)) and ending:
                self._endings.add(connection, ending)
            return is_made

        def on_commit() -> None:
            self._remember_saved(change)
            if ending:
                self._endings.wake_up()

        return await self._services.writer.write(change.id, statements, on_commit)

    def _remember_saved(self, change: Change) -> None:
        known, new = self._recent.get(change.id), change.new
        if not (known and new and known is not change.old and known.revision > new.revision):
            self._remember(change.id, new)

    def _remember(self, match_id: str, match: StoredMatch | None) -> StoredMatch | None:
        known = self._recent.pop(match_id, None)
        if known and match and known.stamp == match.stamp:
            match = known
        if match:
            self._recent[match_id] = match
            self._lately_used.add(match_id)
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        if match is not known:
            self._services.pubsub.publish(topic_of(match_id))
        return match
