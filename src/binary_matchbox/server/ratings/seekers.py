"""The queue's rows. Whatever changes them holds one lock, so any process may do the pairing.

A page that has gone does not always say so. Two seekers who suit each other are therefore first
*called*, and get their match only when each has made another request since.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, RowMapping, func, select

from binary_matchbox.server.infra.database.schema import (
    matches,
    profiles,
    rated_seats,
    ratings,
    seekers,
)
from binary_matchbox.server.matches.stored_match import Status

COUNTED_FOR = timedelta(seconds=8)  # after a request, of which a page makes one every 3 s
PLACE_KEPT_FOR = timedelta(seconds=30)  # through a reload, or a gap in the signal
CALL_LASTS = timedelta(seconds=4)
_LOCK = 8256

_IN_PLAY = (
    select(rated_seats.c.match_id, rated_seats.c.seat, rated_seats.c.salt)
    .join(matches, matches.c.id == rated_seats.c.match_id)
    .where(rated_seats.c.won.is_(None), matches.c.status == Status.PLAYING)
)


def seat_in_play(connection: Connection, profile_id: str) -> RowMapping | None:
    query = _IN_PLAY.where(rated_seats.c.profile_id == profile_id)
    return connection.execute(query).mappings().first()


def count_playing(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(_IN_PLAY.subquery())).scalar_one()


def count_others(connection: Connection, profile_id: str, now: datetime) -> int:
    query = select(func.count()).where(_is_there(now), seekers.c.profile_id != profile_id)
    return connection.execute(query).scalar_one()


def place_of(connection: Connection, profile_id: str) -> RowMapping | None:
    return connection.execute(seekers.select().filter_by(profile_id=profile_id)).mappings().first()


def attend(
    connection: Connection, profile_id: str, salt: str, token_hash: str, now: datetime
) -> bool:
    """Joins, or keeps the place and answers any call; but not in the middle of a rated match."""
    tidy(connection, now)
    here = {"seen_at": now, "has_answered": True, "salt": salt, "token_hash": token_hash}
    if not connection.execute(seekers.update().filter_by(profile_id=profile_id), here).rowcount:
        if seat_in_play(connection, profile_id):
            return False
        connection.execute(seekers.insert(), here | {"profile_id": profile_id, "joined_at": now})
    return True


def remove(connection: Connection, *profile_ids: str) -> bool:
    _lock(connection)
    query = seekers.delete().where(seekers.c.profile_id.in_(profile_ids))
    return bool(connection.execute(query).rowcount)


def tidy(connection: Connection, now: datetime) -> None:
    """It comes first in a transaction, since SQLite takes its own lock only at a write."""
    _lock(connection)
    connection.execute(seekers.delete().where(seekers.c.seen_at < now - PLACE_KEPT_FOR))


def present(connection: Connection, now: datetime) -> Sequence[RowMapping]:
    """Those who seem to be there, with their names, and their points if they have any."""
    query = (
        select(seekers, profiles.c.name, ratings.c.points)
        .join(profiles, profiles.c.id == seekers.c.profile_id)
        .outerjoin(ratings, ratings.c.profile_id == seekers.c.profile_id)
        .where(_is_there(now))
    )
    return connection.execute(query).mappings().all()


def is_called(row: RowMapping, now: datetime) -> bool:
    return row["called_at"] is not None and row["called_at"] >= now - CALL_LASTS


def call(connection: Connection, profile_ids: Sequence[str], now: datetime) -> None:
    query = seekers.update().where(seekers.c.profile_id.in_(profile_ids))
    connection.execute(query, {"called_at": now, "has_answered": False})


def _is_there(now: datetime) -> ColumnElement[bool]:
    has_missed_no_call = seekers.c.has_answered | (seekers.c.called_at >= now - CALL_LASTS)
    return (seekers.c.seen_at >= now - COUNTED_FOR) & has_missed_no_call


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
