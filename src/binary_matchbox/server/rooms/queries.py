"""The queries that keep rooms in the database. A room is one row, changed by compare-and-swap."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, Engine, func, select

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.database.schema import matches, room_readings, rooms
from binary_matchbox.tournament.readings import Tally
from binary_matchbox.tournament.room import Room
from binary_matchbox.tournament.saving import dumps, loads

LIFE = timedelta(days=7)
_LONG_AGO = datetime.fromtimestamp(0, UTC)


class NoRoomError(MatchboxError):
    """No room has that code or id, or its time is up."""

    def __init__(self) -> None:
        super().__init__("room.unknown")


class StoredRoom(NamedTuple):
    """One row of the database, as a value."""

    room: Room
    revision: int
    deletes_at: datetime
    """Moves on with every change, so it also tells two states apart after a restore."""


class RoomQueries:
    """Reads rooms. Its methods block, so the event loop calls them in a thread."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def load(self, room_id: str, now: datetime, known: StoredRoom | None) -> StoredRoom:
        """If it is still as `known`, it is not read again."""
        query = select(rooms.c.revision, rooms.c.deletes_at).where(
            rooms.c.id == room_id, rooms.c.deletes_at > now
        )
        with self._engine.connect() as connection:
            if known and connection.execute(query).first() == (known.revision, known.deletes_at):
                return known
            row = connection.execute(query.add_columns(rooms.c.saved)).first()
        if row is None:
            raise NoRoomError
        return StoredRoom(loads(row.saved), row.revision, row.deletes_at)

    def id_for(self, code: str) -> str | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(rooms.c.id).where(rooms.c.code == code)).first()
        return str(row.id) if row else None

    def expired(self, now: datetime) -> list[str]:
        with self._engine.connect() as connection:
            return [*connection.scalars(select(rooms.c.id).where(rooms.c.deletes_at <= now))]

    def match_ids(self, room_id: str) -> list[str]:
        """Also of a room whose time is up. One that is damaged cannot tell."""
        with self._engine.connect() as connection:
            saved = connection.scalar(select(rooms.c.saved).where(rooms.c.id == room_id))
        with suppress(MatchboxError):
            return [game.match_id for game in loads(saved or "").games.values() if game.match_id]
        return []

    def saves(self, match_ids: Collection[str]) -> dict[str, str]:
        query = select(matches.c.id, matches.c.saved).where(matches.c.id.in_(match_ids))
        with self._engine.connect() as connection:
            return {row.id: row.saved for row in connection.execute(query)}

    def tallies(self, room_id: str) -> list[Tally]:
        kind = room_readings.c["player", "length", "slip", "place"]
        query = select(*kind, func.count()).where(room_readings.c.room_id == room_id)
        with self._engine.connect() as connection:
            return [
                Tally._make(row)
                for row in connection.execute(query.group_by(*kind).order_by(*kind))
            ]


def insert(connection: Connection, room: Room, now: datetime, most: int) -> bool:
    """Unless its id or its code is taken, or the server has that many rooms already."""
    taken = select(rooms.c.id).where((rooms.c.id == room.id) | (rooms.c.code == room.code))
    how_many = connection.execute(select(func.count()).select_from(rooms)).scalar_one()
    if connection.scalar(taken) or how_many >= most:
        return False
    row = {"id": room.id, "code": room.code, "revision": 1, "deletes_at": now + LIFE}
    connection.execute(rooms.insert(), row | {"saved": dumps(room)})
    return True


def update(old: StoredRoom, new: StoredRoom) -> Callable[[Connection], bool]:
    """The statement that makes the change and returns True, unless the room has moved on."""
    unchanged = rooms.update().where(
        rooms.c.id == old.room.id,
        rooms.c.revision == old.revision,
        rooms.c.deletes_at == old.deletes_at,
    )
    columns = {"revision": new.revision, "deletes_at": new.deletes_at, "saved": dumps(new.room)}
    return lambda connection: bool(connection.execute(unchanged, columns).rowcount)


def condemn(connection: Connection, room_id: str, due_by: datetime) -> bool:
    """From now on nobody can find or change the room, whenever the rest of it is deleted."""
    due = rooms.update().where(rooms.c.id == room_id, rooms.c.deletes_at <= due_by)
    return bool(connection.execute(due, {"deletes_at": _LONG_AGO}).rowcount)


def delete(connection: Connection, room_id: str) -> bool:
    connection.execute(rooms.delete().where(rooms.c.id == room_id))
    connection.execute(room_readings.delete().where(room_readings.c.room_id == room_id))
    return True


def add_reading(
    connection: Connection, question: dict[str, object], answer: dict[str, object]
) -> bool:
    """Whether the first answer to that question, which may be this one, was right."""
    # The lock keeps the room from being deleted, and another process from adding the same row.
    room = select(rooms.c.id).where(rooms.c.id == question["room_id"]).with_for_update()
    exists = connection.scalar(room)
    if first := connection.execute(select(room_readings.c.slip).filter_by(**question)).first():
        return first.slip is None
    if exists:
        connection.execute(room_readings.insert(), question | answer)
    return answer["slip"] is None
