"""Reads every room of a database, of this release or an earlier one, and changes nothing."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, inspect, select

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.database.schema import rooms
from binary_matchbox.tournament.room import Room
from binary_matchbox.tournament.saving import loads


def every_room(connection: Connection) -> Iterator[Room]:
    """One that is damaged is passed over."""
    if inspect(connection).has_table(rooms.name):
        for saved in connection.scalars(select(rooms.c.saved)):
            with suppress(MatchboxError):
                yield loads(saved)
