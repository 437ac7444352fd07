"""Runs one room in this process, a step at a time, for as long as anybody asks after it.

A step reads the room, takes in results and commands, pairs whoever is due, and tells the readers.
Each change is a compare-and-swap, and new matches are stored with the change that names them. So
several processes may direct one room, and any of them may die.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.identifiers import new_id
from binary_matchbox.server.infra.jobs import logging_failure
from binary_matchbox.server.infra.pubsub import Topic
from binary_matchbox.server.infra.workers.pool import QUICK, Workers
from binary_matchbox.server.matches.queries import Change, statements_for
from binary_matchbox.server.matches.service import MatchService
from binary_matchbox.tournament.pairing import swiss
from binary_matchbox.tournament.reports import Reports
from binary_matchbox.tournament.room import Room
from binary_matchbox.tournament.schedule import advanced, paired, pairing_due

from . import queries
from .queries import LIFE, NoRoomError, RoomQueries, StoredRoom
from .referee import Referee

STEP_SECONDS = 1.0
BREATH_SECONDS = 0.02  # between steps, so that commands which come together share one
IDLE_SECONDS = 30.0
MOST_ATTEMPTS = 20

Edit: TypeAlias = Callable[[Room, float], Room]


class _Command(NamedTuple):
    edit: Edit | None
    done: asyncio.Future[None]


def topic_of(room_id: str, player: int | None = None) -> Topic:
    return Topic("room", f"{room_id}/{player or ''}")


class Director:
    """Its work belongs to no address, so a visitor who is made to wait holds up no room."""

    def __init__(self, room_id: str, matches: MatchService, workers: Workers) -> None:
        self.id, self._matches, self._workers = room_id, matches, workers
        self._services, self._referee = matches.services, Referee(matches)
        self._queries = RoomQueries(matches.services.engine)
        self._stored: StoredRoom | None = None
        self._commands: list[_Command] = []
        self._is_wanted = asyncio.Event()
        self.reports: Reports | None = None
        """As of the last step. None before the first, and once the room is gone."""
        self.asked_at = monotonic()

    async def ask(self, edit: Edit | None = None) -> Reports:
        """The reports after the next step, in which the edit is saved unless it raises."""
        command = _Command(edit, asyncio.get_running_loop().create_future())
        self._commands.append(command)
        self._is_wanted.set()
        await command.done
        if self.reports is None:
            raise NoRoomError
        return self.reports

    async def run(self) -> None:
        is_warm = False
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds_to_next_step()):
                    await self._is_wanted.wait()
            self._is_wanted.clear()
            commands, self._commands = self._commands, []
            await self._step(commands)
            is_needed = self.reports and monotonic() - self.asked_at < IDLE_SECONDS
            if not (is_needed or self._commands):
                return
            await asyncio.sleep(BREATH_SECONDS)
            if self.reports and not (is_warm or self.reports.room.players):
                with logging_failure():  # so that the first pairing need not wait for an import
                    await self._workers.run(QUICK, f"room/{self.id}", partial(swiss, []))
                is_warm = True

    def _seconds_to_next_step(self) -> float:
        """A round begins when its countdown ends, and not up to a step later."""
        room = self.reports and self.reports.room
        if not room or room.is_paused or room.next_round_at is None:
            return STEP_SECONDS
        left = room.next_round_at - room.time_at(self._now())
        return left if 0 < left < STEP_SECONDS else STEP_SECONDS

    async def _step(self, commands: list[_Command]) -> None:
        errors: dict[_Command, Exception] = {}

        async def with_commands(room: Room) -> Room:
            room, now = await self._with_results(room), self._now()
            errors.clear()
            for command in commands:
                try:
                    room = command.edit(room, now) if command.edit else room
                except MatchboxError as refusal:
                    errors[command] = refusal
                await asyncio.sleep(0)
            return advanced(room, now)

        failure: Exception | None = MatchboxError("server.not_stored")
        with logging_failure():
            try:
                await self._load()
                room, failure = await self._change(with_commands), None
                if await self._referee.enforce(room):
                    await self._change(self._with_results)
                await self._change(self._with_pairs)
            except NoRoomError as gone:
                self._stored, failure = None, gone
            except MatchboxError as error:
                failure = failure and error
        self._publish()
        for command in commands:
            if command.done.done():
                continue
            if reason := failure or errors.get(command):
                command.done.set_exception(reason)
            else:
                command.done.set_result(None)

    async def _with_results(self, room: Room) -> Room:
        await self._referee.look(room)
        now = self._now()
        return advanced(self._referee.with_results(room, now), now)

    async def _with_pairs(self, room: Room) -> Room:
        if pair := pairing_due(room, now := self._now()):
            return paired(
                room, await self._workers.run(QUICK, f"room/{self.id}", pair), now, new_id
            )
        return room

    async def _load(self) -> None:
        load, now = self._queries.load, self._services.clock()
        self._stored = await asyncio.to_thread(load, self.id, now, self._stored)

    async def _change(self, edit: Callable[[Room], Awaitable[Room]]) -> Room:
        """Saves what `edit` makes of the room, and asks again if another process got in first."""
        for _ in range(MOST_ATTEMPTS):
            assert self._stored
            room = await edit(self._stored.room)
            if room == self._stored.room or await self._save(self._stored, room):
                return room
            await self._load()
        raise MatchboxError("server.not_stored")

    async def _save(self, old: StoredRoom, room: Room) -> bool:
        inserts = []
        for number in range(len(old.room.games) + 1, len(room.games) + 1):
            if room.games[number].match_id:
                match = self._referee.arranged(room, room.games[number])
                inserts.append(statements_for(Change(None, match)))
                await asyncio.sleep(0)
        new = StoredRoom(room, old.revision + 1, self._services.clock() + LIFE)
        update = queries.update(old, new)

        def statements(connection: Connection) -> bool:
            if is_made := update(connection):
                for insert in inserts:
                    insert(connection)
            return is_made

        if is_saved := await self._services.writer.write(f"room/{self.id}", statements):
            self._stored = new
        return is_saved

    def _publish(self) -> None:
        """Wakes the onlookers and the organiser, and only those players whom a change concerns."""
        old, new, publish = self.reports, None, self._services.pubsub.publish
        if stored := self._stored:
            scores = self._referee.scores(stored.room)
            new = Reports(stored.room, stored.revision, stored.deletes_at.timestamp(), scores)
        if new == old:
            return
        self.reports = new
        publish(topic_of(self.id))
        if old and not (new and new.room is old.room):
            for player in old.room.players:
                if not new or new.concerns_of(player) != old.concerns_of(player):
                    publish(topic_of(self.id, player))

    def _now(self) -> float:
        return self._services.clock().timestamp()
