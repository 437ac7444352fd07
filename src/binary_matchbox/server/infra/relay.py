"""Passes news between the processes that share a PostgreSQL database, with LISTEN and NOTIFY.

Nothing depends on a notice arriving: each feature checks the database every few seconds, and
presence is a lease that is renewed as often.
"""

import asyncio
import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import closing
from threading import Event

from sqlalchemy import Connection, Engine, func, select

from .database.engine import log_failure
from .jobs import logging_failure
from .presence import Member, Presence
from .pubsub import Topic

CHANGES_CHANNEL = "matchbox_topics"
PRESENCE_CHANNEL = "matchbox_members"
RENEWAL_SECONDS = 4.0
LEASE_SECONDS = 3 * RENEWAL_SECONDS
MEMBERS_IN_A_NOTICE = 100  # which may have 8,000 bytes
RECONNECT_SECONDS = 1.0


def notify(connection: Connection, topic: Topic, revision: int) -> None:
    """Tells every process that the topic has changed, if and when this transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANGES_CHANNEL, json.dumps([*topic, revision]))))


class Relay:
    """`on_change` has a function for each kind of topic, which is given an id and its revision."""

    def __init__(
        self,
        engine: Engine,
        presence: Presence,
        on_change: Mapping[str, Callable[[str, int], None]],
    ) -> None:
        self._engine, self._presence, self._on_change = engine, presence, on_change
        self._name = secrets.token_hex(8)
        self._unannounced: set[Member] = set()
        self._has_news = asyncio.Event()

    async def run(self) -> None:
        loop, stopping = asyncio.get_running_loop(), Event()
        self._presence.on_change = self._announce

        def pass_on(channel: str, notice: str) -> None:
            loop.call_soon_threadsafe(self._hear, channel, notice)

        # In a thread, since psycopg cannot use the event loop that Windows has.
        listening = asyncio.create_task(asyncio.to_thread(self._listen, pass_on, stopping))
        try:
            await asyncio.gather(self._keep_sending(), self._keep_renewing())
        finally:
            stopping.set()
            await listening

    def _listen(self, pass_on: Callable[[str, str], object], stopping: Event) -> None:
        import psycopg  # noqa: PLC0415  (it is an extra)

        _, settings = self._engine.dialect.create_connect_args(self._engine.url)
        while not stopping.is_set():
            try:
                with closing(psycopg.connect(**settings, autocommit=True)) as connection:
                    connection.execute(f"LISTEN {CHANGES_CHANNEL}; LISTEN {PRESENCE_CHANNEL}")
                    while not stopping.is_set():
                        for notice in connection.notifies(timeout=0.2):
                            pass_on(notice.channel, notice.payload)
            except psycopg.Error as error:
                log_failure(error)
                stopping.wait(RECONNECT_SECONDS)

    def _hear(self, channel: str, notice: str) -> None:
        if channel == CHANGES_CHANNEL:
            kind, topic_id, revision = json.loads(notice)
            self._on_change[kind](topic_id, revision)
            return
        sender, seconds, listed = json.loads(notice)
        if sender != self._name:
            members = (Member(Topic(*topic), name) for topic, name in listed)
            self._presence.renew(sender, members, seconds)

    def _announce(self, *members: Member) -> None:
        self._unannounced.update(members)
        self._has_news.set()

    async def _keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(RENEWAL_SECONDS)
            self._announce(*self._presence.here)
            self._presence.forget_expired()

    async def _keep_sending(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            members, self._unannounced = self._unannounced, set()
            here = members & self._presence.here.keys()
            notices = self._notices([*here], LEASE_SECONDS) + self._notices([*members - here], 0)
            with logging_failure():
                await asyncio.to_thread(self._send, notices)

    def _notices(self, members: list[Member], seconds: float) -> list[str]:
        return [
            json.dumps([self._name, seconds, members[start : start + MEMBERS_IN_A_NOTICE]])
            for start in range(0, len(members), MEMBERS_IN_A_NOTICE)
        ]

    def _send(self, notices: list[str]) -> None:
        if notices:
            with self._engine.begin() as connection:
                for notice in notices:
                    connection.execute(select(func.pg_notify(PRESENCE_CHANNEL, notice)))
