"""The queue for rated matches: keeping a place in it, and making the matches."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import cast

from sqlalchemy import Connection, RowMapping

from binary_matchbox.protocol import Queue, Ticket, Tokens
from binary_matchbox.protocol.clocks import setting_of
from binary_matchbox.rules import CLOCK_PRESETS, PRESETS, Pair, Seat
from binary_matchbox.server.infra.identifiers import derived_token, hashed, new_id
from binary_matchbox.server.infra.jobs import Job, every
from binary_matchbox.server.infra.pubsub import Topic
from binary_matchbox.server.infra.relay import notify
from binary_matchbox.server.matches.arrangement import Arrangement
from binary_matchbox.server.matches.service import MatchService
from binary_matchbox.server.profiles.store import Store
from binary_matchbox.server.profiles.visitor import Visitor

from . import ledger, seekers
from .glicko import Rating
from .pairing import Seeker, pairs

PRESET = "quick"
CLOCK = CLOCK_PRESETS["brisk"]
TOPIC_KIND = "seeker"
HOLD_SECONDS = 3.0
PAIRING_SECONDS = 1.0
PAIRS_AT_A_TIME = 20  # since moves wait for the transaction
_KEY = "queue"


class QueueService:
    """It remembers nothing: the queue is in the database, and each process pairs from there."""

    def __init__(self, matches: MatchService) -> None:
        self._matches, self._services = matches, matches.services
        self._store = Store(matches.services)
        self._is_due = asyncio.Event()
        self._has_news = False

    def jobs(self) -> list[Job]:
        return [every(PAIRING_SECONDS, self._pair_if_needed, sooner=self._is_due)]

    def hear_of(self, profile_id: str, _revision: int = 0) -> None:
        self._services.pubsub.publish(Topic(TOPIC_KIND, profile_id))

    async def has_place(self, visitor: Visitor) -> bool:
        return await self._store.read(seekers.place_of, visitor.id) is not None

    async def attend(self, visitor: Visitor, wait: bool) -> Queue:
        salt, clock = new_id(), self._services.clock
        token_hash = hashed(_token(visitor, salt))
        with self._services.pubsub.subscribe(Topic(TOPIC_KIND, visitor.id)) as woken:
            is_queued = await self._store.write_in_turn(
                _KEY,
                lambda connection: seekers.attend(
                    connection, visitor.id, salt, token_hash, clock()
                ),
            )
            if is_queued:
                self._pair_soon()
            if wait and is_queued and not self._services.pubsub.is_closed:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HOLD_SECONDS):
                        await woken.wait()
        return await self._standing(visitor)

    async def leave(self, visitor: Visitor) -> Queue:
        """It may be too late, and the answer then has the match."""
        await self._store.write_in_turn(
            _KEY, lambda connection: seekers.remove(connection, visitor.id)
        )
        return await self._standing(visitor)

    async def _standing(self, visitor: Visitor) -> Queue:
        now = self._services.clock()

        def read(connection: Connection) -> tuple[RowMapping | None, int, int]:
            return (
                seekers.seat_in_play(connection, visitor.id),
                seekers.count_others(connection, visitor.id, now),
                seekers.count_playing(connection),
            )

        side, others, playing = await self._store.read(read)
        ticket = await self._ticket(visitor, side) if side else None
        return Queue(
            match=ticket, others=others, playing=playing, rules=PRESET, clock=setting_of(CLOCK)
        )

    async def _ticket(self, visitor: Visitor, side: RowMapping) -> Ticket:
        token = _token(visitor, side["salt"])
        # This changes nothing, unless the profile's secret has been renewed since the pairing.
        await self._matches.reseat(side["match_id"], Seat[side["seat"]], hashed(token))
        return Ticket(id=side["match_id"], tokens=cast(Tokens, {side["seat"]: token}))

    def _pair_soon(self) -> None:
        self._has_news = True
        self._is_due.set()

    async def _pair_if_needed(self) -> None:
        if not (self._has_news or self._services.pubsub.subscribed_ids(TOPIC_KIND)):
            return
        self._has_news = False
        told: list[str] = []

        def statements(connection: Connection) -> bool:
            told.extend(self._pair(connection, self._services.clock()))
            for profile_id in told:
                notify(connection, Topic(TOPIC_KIND, profile_id), 0)
            return True

        await self._services.writer.write(_KEY, statements)
        for profile_id in told:
            self.hear_of(profile_id)

    def _pair(self, connection: Connection, now: datetime) -> list[str]:
        """Calls those who suit each other, and seats those who have answered. It says who."""
        seekers.tidy(connection, now)
        rows = {row["profile_id"]: row for row in seekers.present(connection, now)}
        told = []
        for one, other in pairs(_seeker(row, now) for row in rows.values())[:PAIRS_AT_A_TIME]:
            both = rows[one.id], rows[other.id]
            if uncalled := [row["profile_id"] for row in both if not seekers.is_called(row, now)]:
                seekers.call(connection, uncalled, now)
                told += uncalled
            elif all(row["has_answered"] for row in both):
                self._seat(connection, both, now)
                told += one.id, other.id
        return told

    def _seat(self, connection: Connection, both: Pair[RowMapping], now: datetime) -> None:
        a, b = both
        names, occupants = (a["name"], b["name"]), (a["token_hash"], b["token_hash"])
        match = self._matches.arranged(
            Arrangement(
                PRESETS[PRESET], names, occupants, CLOCK, ledger.ORGANISER, today=now.date()
            )
        )
        self._matches.insert(connection, match)
        ledger.open_match(connection, match.id, both, now)
        seekers.remove(connection, a["profile_id"], b["profile_id"])


def _seeker(row: RowMapping, now: datetime) -> Seeker:
    points = Rating().points if row["points"] is None else row["points"]
    return Seeker(row["profile_id"], points, (now - row["joined_at"]).total_seconds())


def _token(visitor: Visitor, salt: str) -> str:
    """Any tab or device of the profile gets the same one, and the database alone gives none."""
    return derived_token(visitor.link, f"seat/{salt}")
