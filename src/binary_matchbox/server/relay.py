"""Passes news between the processes that share a PostgreSQL database, with LISTEN and NOTIFY.

Nothing depends on a notice arriving: `chores.py` compares revisions every few seconds, and
presence is a lease that is renewed as often.
"""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event

from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError

from .audience import SeatAt
from .host import Host
from .logs import warn_of_database
from .store import CHANGES_CHANNEL

PRESENCE_CHANNEL = "matchbox_presence"
RENEWAL_SECONDS = 4.0
LEASE_SECONDS = 3 * RENEWAL_SECONDS
SEATS_IN_A_NOTICE = 150  # which may have 8,000 bytes


class Relay:
    def __init__(self, host: Host) -> None:
        self._host, self._name = host, secrets.token_hex(8)
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        loop, stopping = asyncio.get_running_loop(), Event()
        self._host.audience.on_presence = lambda seat_at, is_here: self._announce(
            [seat_at], is_here
        )

        def pass_on(channel: str, notice: str) -> None:
            loop.call_soon_threadsafe(self._hear, channel, notice)

        # In a thread, since psycopg cannot use the event loop that Windows has.
        listening = asyncio.create_task(asyncio.to_thread(self._listen, pass_on, stopping))
        async with self._tasks:
            try:
                self._tasks.create_task(self._keep_sending())
                await self._keep_renewing()
            finally:
                stopping.set()
                await listening

    def _listen(self, pass_on: Callable[[str, str], None], stopping: Event) -> None:
        import psycopg  # noqa: PLC0415  (it is an extra)

        engine = self._host.store.engine
        _, settings = engine.dialect.create_connect_args(engine.url)
        while not stopping.is_set():
            try:
                with closing(psycopg.connect(**settings, autocommit=True)) as connection:
                    connection.execute(f"LISTEN {CHANGES_CHANNEL}; LISTEN {PRESENCE_CHANNEL}")
                    while not stopping.is_set():
                        for notice in connection.notifies(timeout=0.2):
                            pass_on(notice.channel, notice.payload)
            except psycopg.Error as error:
                warn_of_database(error)
                stopping.wait(0.5)

    def _hear(self, channel: str, notice: str) -> None:
        audience = self._host.audience
        if channel == PRESENCE_CHANNEL:
            sender, seconds, seats = json.loads(notice)
            if sender != self._name:
                audience.heard(sender, map(tuple, seats), seconds)
            return
        match_id, revision = notice.split()
        if audience.is_following(match_id):
            self._tasks.create_task(self._catch_up(match_id, int(revision)))

    async def _catch_up(self, match_id: str, revision: int) -> None:
        if self._host.matches.is_behind(match_id, revision):
            with suppress(MatchboxError, SQLAlchemyError):
                await self._host.matches.read(match_id)

    def _announce(self, seats: list[SeatAt], are_here: bool) -> None:
        for start in range(0, len(seats), SEATS_IN_A_NOTICE):
            some = seats[start : start + SEATS_IN_A_NOTICE]
            self._outbox.put_nowait(json.dumps([self._name, LEASE_SECONDS * are_here, some]))

    async def _keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(RENEWAL_SECONDS)
            self._announce(self._host.audience.seats, are_here=True)
            self._host.audience.forget_the_silent()

    async def _keep_sending(self) -> None:
        while True:
            notices = [await self._outbox.get()]
            notices += (self._outbox.get_nowait() for _ in range(self._outbox.qsize()))
            with suppress(SQLAlchemyError):
                await asyncio.to_thread(self._send, notices)

    def _send(self, notices: list[str]) -> None:
        # Each on its own, since a transaction would drop the last of "here, gone, here".
        with self._host.store.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            for notice in notices:
                connection.execute(select(func.pg_notify(PRESENCE_CHANNEL, notice)))
