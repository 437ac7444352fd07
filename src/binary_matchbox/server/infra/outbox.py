"""Delivers events from one feature to others exactly once, across crashes and processes.

An event is stored in the transaction that causes it, as a row for each subscriber. A subscriber
then runs in the transaction that deletes its row. So what it writes to the database is written
once, whichever process gets there first, and wherever one of them dies.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import Generic, TypeVar

from sqlalchemy import Connection, RowMapping

from .database.schema import outbox
from .identifiers import new_id
from .jobs import every
from .logs import log
from .services import Services

E = TypeVar("E")

MOST_ATTEMPTS = 10  # after which the row is kept, for somebody to look into
FIRST_PAUSE = timedelta(seconds=10)  # before the second attempt, and twice as long before each next
POLL_SECONDS = 5.0  # for the events of a process that has died, and for further attempts
ROWS_AT_A_TIME = 100


class Outbox(Generic[E]):
    """Carries one kind of event, which must be plain data."""

    def __init__(self, kind: str, services: Services) -> None:
        self._kind, self._services = kind, services
        self._subscribers: dict[str, Callable[[Connection, E], None]] = {}
        self._has_events = asyncio.Event()

    def subscribe(self, name: str, act: Callable[[Connection, E], None]) -> None:
        """The name is stored, so it must not change between releases. Moves wait for `act`."""
        self._subscribers[f"{self._kind}/{name}"] = act

    def add(self, connection: Connection, event: E) -> None:
        row = {"due_at": self._services.clock(), "attempts": 0, "event": json.dumps(event)}
        for name in self._subscribers:
            connection.execute(outbox.insert(), row | {"id": new_id(), "subscriber": name})

    def wake_up(self) -> None:
        """To be called once an event has been committed, or it waits for the next poll."""
        self._has_events.set()

    async def run(self) -> None:
        await every(POLL_SECONDS, self._deliver, sooner=self._has_events)

    async def _deliver(self) -> None:
        rows, write = await asyncio.to_thread(self._due), self._services.writer.write
        # The writer goes by its keys, so these keep the events in order.
        await asyncio.gather(
            *(write(f"{row['due_at']} {row['id']}", partial(self._act, row)) for row in rows)
        )
        if len(rows) == ROWS_AT_A_TIME:
            self.wake_up()

    def _due(self) -> Sequence[RowMapping]:
        query = (
            outbox.select()
            .where(outbox.c.subscriber.in_(self._subscribers), outbox.c.attempts < MOST_ATTEMPTS)
            .where(outbox.c.due_at <= self._services.clock())
            .order_by(outbox.c.due_at)
            .limit(ROWS_AT_A_TIME)
        )
        with self._services.engine.connect() as connection:
            return connection.execute(query).mappings().all()

    def _act(self, row: RowMapping, connection: Connection) -> bool:
        this, attempt = outbox.c.id == row["id"], row["attempts"] + 1
        again_at = self._services.clock() + FIRST_PAUSE * 2 ** row["attempts"]
        claim = outbox.update().where(this, outbox.c.attempts == row["attempts"])
        if not connection.execute(claim, {"attempts": attempt, "due_at": again_at}).rowcount:
            return False
        try:
            with connection.begin_nested():  # so that its failure fails nobody's move
                self._subscribers[row["subscriber"]](connection, json.loads(row["event"]))
                connection.execute(outbox.delete().where(this))
        except Exception:
            if attempt < MOST_ATTEMPTS:
                log.exception(
                    "The subscriber %s failed, and will be tried again", row["subscriber"]
                )
            else:
                log.exception("The subscriber %s has failed for good", row["subscriber"])
        return True
