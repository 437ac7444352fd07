"""Delivers events from one feature to others exactly once, across crashes and processes.

An event is stored in the transaction that causes it, as a row for each subscriber. A subscriber
then runs in the transaction that deletes its row. So what it writes to the database is written
once, whichever process gets there first, and wherever one of them dies.
"""

import asyncio
import json
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Generic, TypeVar

from sqlalchemy import Connection, Engine, select

from .database.schema import outbox
from .database.writer import Writer
from .identifiers import new_id
from .jobs import every
from .logs import log

E = TypeVar("E")

MOST_ATTEMPTS = 10  # after which the row is kept, for somebody to look into
POLL_SECONDS = 5.0  # for the events of a process that has died, and for further attempts
ROWS_AT_A_TIME = 100


class Outbox(Generic[E]):
    """Carries one kind of event, which must be plain data."""

    def __init__(self, kind: str, engine: Engine, writer: Writer) -> None:
        self._kind, self._engine, self._writer = kind, engine, writer
        self._subscribers: dict[str, Callable[[Connection, E], None]] = {}
        self._has_events = asyncio.Event()

    def subscribe(self, name: str, act: Callable[[Connection, E], None]) -> None:
        """The name is stored, so it must not change between releases. Moves wait for `act`."""
        self._subscribers[f"{self._kind}/{name}"] = act

    def add(self, connection: Connection, event: E, now: datetime) -> None:
        row = {"created_at": now, "attempts": 0, "event": json.dumps(event)}
        for name in self._subscribers:
            connection.execute(outbox.insert(), row | {"id": new_id(), "subscriber": name})

    def wake_up(self) -> None:
        """To be called once an event has been committed, or it waits for the next poll."""
        self._has_events.set()

    async def run(self) -> None:
        await every(POLL_SECONDS, self._deliver, sooner=self._has_events)

    async def _deliver(self) -> None:
        rows = await asyncio.to_thread(self._waiting)
        await asyncio.gather(
            *(self._writer.write(row[0], partial(self._act, *row)) for row in rows)
        )
        if len(rows) == ROWS_AT_A_TIME:
            self.wake_up()

    def _waiting(self) -> list[tuple[str, str, int, str]]:
        query = (
            select(outbox.c.id, outbox.c.subscriber, outbox.c.attempts, outbox.c.event)
            .where(outbox.c.subscriber.in_(self._subscribers), outbox.c.attempts < MOST_ATTEMPTS)
            .order_by(outbox.c.created_at)
            .limit(ROWS_AT_A_TIME)
        )
        with self._engine.connect() as connection:
            return [tuple(row) for row in connection.execute(query)]

    def _act(
        self, row_id: str, subscriber: str, attempts: int, event: str, connection: Connection
    ) -> bool:
        this = outbox.c.id == row_id
        claim = outbox.update().where(this, outbox.c.attempts == attempts)
        if not connection.execute(claim, {"attempts": attempts + 1}).rowcount:
            return False
        try:
            with connection.begin_nested():  # so that its failure fails nobody's move
                self._subscribers[subscriber](connection, json.loads(event))
                connection.execute(outbox.delete().where(this))
        except Exception:
            log.exception("The subscriber %s failed", subscriber)
        return True
