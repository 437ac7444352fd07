"""Opens rooms, finds them, and deletes them. What happens in one is its director's job."""

import asyncio
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from contextvars import Context
from datetime import datetime
from functools import partial
from time import monotonic

from sqlalchemy import Connection

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.identifiers import ID_PATTERN, hashed, new_token, random_text
from binary_matchbox.server.infra.jobs import Job, every
from binary_matchbox.server.infra.workers.pool import Workers
from binary_matchbox.server.matches.service import MatchService
from binary_matchbox.tournament.codes import ALPHABET, CODE_LENGTH
from binary_matchbox.tournament.reports import Reports
from binary_matchbox.tournament.room import Choices, Room

from . import queries
from .director import Director, Edit, topic_of
from .queries import LIFE, NoRoomError, RoomQueries

HOLD_SECONDS = 5.0
CALM_SECONDS = 0.25  # so that a busy room sends its whole report only a few times a second
TIDYING_SECONDS = 60.0
MATCHES_AT_A_TIME = 50
CODES_TRIED = 3


def token_from(key: str | None, purpose: str) -> str:
    """The same key gives the same token again, in case an answer is lost."""
    return hashed(f"room/{purpose}/{key or new_token()}")[:36]


class RoomService:
    """Gives each room that is in use a director."""

    def __init__(self, matches: MatchService, workers: Workers, most_rooms: int) -> None:
        self.matches, self.services = matches, matches.services
        self.queries = RoomQueries(self.services.engine)
        self._workers, self._most_rooms = workers, most_rooms
        self._directors: dict[str, tuple[Director, asyncio.Task[None]]] = {}

    def now(self) -> float:
        return self.services.clock().timestamp()

    async def open(self, choices: Choices, token: str) -> Reports:
        """The id follows from the organiser's token, so asking again opens no second room."""
        room_id = hashed(f"id/{token}")[:20]
        for _ in range(CODES_TRIED):
            room = Room(room_id, random_text(CODE_LENGTH, ALPHABET), choices, (hashed(token),))
            insert = partial(
                queries.insert, room=room, now=self.services.clock(), most=self._most_rooms
            )
            await self.services.writer.write(f"room/{room_id}", insert)
            with suppress(NoRoomError):
                return await self.ask(room_id)
        raise MatchboxError("room.server_full", most=self._most_rooms)

    async def ask(self, room_id: str, edit: Edit | None = None) -> Reports:
        """The room as the database has it now, after the edit if there is one."""
        return await self._director(room_id).ask(edit)

    async def news(
        self, room_id: str, tag: str | None, player_in: Callable[[Room], int | None]
    ) -> Reports:
        """Waits a while for the reader's tag to differ. `player_in` may refuse the reader."""
        director = self._director(room_id)

        def has_news(reports: Reports) -> bool:
            return reports.tag_for(player_in(reports.room)) != tag

        reports, is_known = director.reports, False
        with suppress(MatchboxError):
            is_known = bool(reports and not has_news(reports))
        if not (reports and is_known):  # the reader may know more than this process does
            reports = await director.ask()
        player, pubsub = player_in(reports.room), self.services.pubsub
        if tag and not player:
            await asyncio.sleep(CALM_SECONDS)
        with pubsub.subscribe(topic_of(room_id, player)) as wake_up, suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                while director.reports and not (has_news(director.reports) or pubsub.is_closed):
                    await wake_up.wait()
                    wake_up.clear()
        if director.reports is None:
            raise NoRoomError
        return director.reports

    async def delete(self, room_id: str, due_by: datetime | None = None) -> None:
        """In small pieces, for which no move waits long. `tidy` finishes one that is cut short."""
        write, key = self.services.writer.write, f"room/{room_id}"
        due_by = due_by or self.services.clock() + 2 * LIFE
        if not await write(key, partial(queries.condemn, room_id=room_id, due_by=due_by)):
            return
        ids = await asyncio.to_thread(self.queries.match_ids, room_id)
        for start in range(0, len(ids), MATCHES_AT_A_TIME):
            await write(key, partial(_delete_matches, ids[start : start + MATCHES_AT_A_TIME]))
        await write(key, partial(queries.delete, room_id=room_id))

    async def tidy(self) -> None:
        now = self.services.clock()
        for room_id in await asyncio.to_thread(self.queries.expired, now):
            await self.delete(room_id, due_by=now)

    def jobs(self) -> list[Job]:
        async def tidy_until_stopped() -> None:
            try:
                await every(TIDYING_SECONDS, self.tidy)
            finally:
                tasks = [task for _, task in self._directors.values()]
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

        return [tidy_until_stopped()]

    def _director(self, room_id: str) -> Director:
        async def direct(director: Director) -> None:
            try:
                await director.run()
            finally:
                del self._directors[room_id]

        if not re.fullmatch(ID_PATTERN, room_id):
            raise NoRoomError
        if room_id not in self._directors:
            director = Director(room_id, self.matches, self._workers)
            self._directors[room_id] = (
                director,
                asyncio.create_task(direct(director), context=Context()),
            )
        director, _ = self._directors[room_id]
        director.asked_at = monotonic()
        return director


def _delete_matches(ids: Collection[str], connection: Connection) -> bool:
    MatchService.delete(connection, ids)
    return True
