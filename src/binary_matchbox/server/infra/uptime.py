"""Finds out when no process was serving, even if the last one was killed without warning.

Processes keep writing the time into one row. Whoever finds it old, and was not watching meanwhile,
notes an outage there. So while any one process lives, the others can come and go.
"""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from .clock import real_time
from .database.schema import uptime
from .services import Services

SHORTEST_OUTAGE = timedelta(seconds=2)
OUTAGES_KEPT = 50

_NEVER = datetime.fromtimestamp(0, UTC)


class Uptime:
    """One process's part in this. Call `beat` or `watch` several times in a `SHORTEST_OUTAGE`."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.outages: list[tuple[datetime, datetime]] = []
        """From the earliest."""
        # By the real calendar: `monotonic` stops when a laptop sleeps, and a test's clock leaps.
        self._watched_at: datetime | None = None
        self._wrote: datetime | None = None

    @property
    def is_known(self) -> bool:
        """Whether `outages` can be trusted, because this process has been watching until now."""
        return self._watched_at is not None and real_time() - self._watched_at < SHORTEST_OUTAGE

    def watch(self) -> None:
        """In place of a beat, while nothing depends on the time."""
        self._watched_at = real_time()

    async def beat(self) -> None:
        written: list[tuple[datetime, datetime, str]] = []

        def statements(connection: Connection) -> bool:
            now = self._services.clock()
            written.append((real_time(), now, self._write(connection, now)))
            return True

        await self._services.writer.write("~uptime", statements)
        self._watched_at, self._wrote, outages = written[0]
        self.outages = _read(outages)

    def _write(self, connection: Connection, now: datetime) -> str:
        row = connection.execute(uptime.select().with_for_update()).first()
        if row is None:
            with suppress(IntegrityError), connection.begin_nested():  # another process was first
                connection.execute(uptime.insert(), {"id": 1, "alive_at": _NEVER, "outages": "[]"})
            return self._write(connection, now)
        since, outages = row.alive_at, str(row.outages)
        is_restored = self._wrote is not None and since < self._wrote
        if self._watched_at and not is_restored:
            since = max(since, now - (real_time() - self._watched_at))
        if now - since >= SHORTEST_OUTAGE:
            kept = [*_read(outages), (since, now)][-OUTAGES_KEPT:]
            outages = json.dumps([[start.isoformat(), end.isoformat()] for start, end in kept])
        alive_at = max(now, row.alive_at)
        connection.execute(uptime.update(), {"alive_at": alive_at, "outages": outages})
        return outages


def _read(text: str) -> list[tuple[datetime, datetime]]:
    try:
        return [(datetime.fromisoformat(a), datetime.fromisoformat(b)) for a, b in json.loads(text)]
    except (ValueError, TypeError):  # damage, which must not stop every clock
        return []
