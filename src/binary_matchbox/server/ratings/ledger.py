"""Keeps each player's rating, and their side of every rated match.

A side has the rival's rating as it was at the start. So it is settled by itself, and a player who
deletes their profile takes nothing from the rival.
"""

from datetime import datetime

from sqlalchemy import Connection, RowMapping, select

from binary_matchbox.rules import Pair, Seat
from binary_matchbox.server.infra.database.schema import rated_seats, ratings
from binary_matchbox.server.matches.endings import MatchEnded
from binary_matchbox.server.profiles import queries as profile_queries

from .glicko import Rating

ORGANISER = "queue"


def rating_in(row: RowMapping | None, now: datetime) -> Rating:
    if row is None:
        return Rating()
    rating = Rating(row["points"], row["deviation"], row["volatility"])
    return rating.after_idling(now - row["rated_at"])


def row_of(connection: Connection, profile_id: str, *, locking: bool = False) -> RowMapping | None:
    query = ratings.select().filter_by(profile_id=profile_id)
    return connection.execute(query.with_for_update() if locking else query).mappings().first()


def open_match(
    connection: Connection, match_id: str, seekers: Pair[RowMapping], now: datetime
) -> None:
    """Notes that a match is rated, in the transaction that makes it."""
    players = [seeker["profile_id"] for seeker in seekers]
    before = [rating_in(row_of(connection, player), now) for player in players]
    for seat in Seat:
        _enrol(connection, players[seat], now)
        own, rival = before[seat], before[seat.rival]
        side = {
            "match_id": match_id, "seat": seat.name, "profile_id": players[seat], "started_at": now,
            "salt": seekers[seat]["salt"], "points": own.points, "deviation": own.deviation,
            "rival_points": rival.points, "rival_deviation": rival.deviation,
        }  # fmt: skip
        connection.execute(rated_seats.insert(), side)


def settle(connection: Connection, ending: MatchEnded) -> None:
    """The outbox calls this once for each match that ends."""
    if ending["organiser"] != ORGANISER:
        return
    unsettled = rated_seats.c.match_id == ending["match_id"], rated_seats.c.won.is_(None)
    if ending["winner"] is None:  # it was called off
        connection.execute(rated_seats.delete().where(*unsettled))
        return
    sides = select(rated_seats).where(*unsettled).order_by(rated_seats.c.profile_id)
    for side in connection.execute(sides).mappings().all():
        _settle_side(connection, side, won=side["seat"] == ending["winner"])


def _settle_side(connection: Connection, side: RowMapping, won: bool) -> None:
    if not (row := row_of(connection, side["profile_id"], locking=True)):
        return  # the profile has just been deleted
    before = rating_in(row, side["started_at"])
    after = before.after([(Rating(side["rival_points"], side["rival_deviation"]), won)])
    connection.execute(
        ratings.update().filter_by(profile_id=side["profile_id"]),
        _columns(after, side["started_at"]) | {"matches": row["matches"] + 1},
    )
    connection.execute(
        rated_seats.update().filter_by(match_id=side["match_id"], seat=side["seat"]),
        {
            "won": won, "points": before.points, "deviation": before.deviation,
            "new_points": after.points, "new_deviation": after.deviation,
        },
    )  # fmt: skip


def hide(connection: Connection, profile_id: str, hidden: bool, now: datetime) -> bool:
    if exists := profile_queries.lock(connection, profile_id):
        _enrol(connection, profile_id, now)
        connection.execute(ratings.update().filter_by(profile_id=profile_id), {"hidden": hidden})
    return exists


def _enrol(connection: Connection, profile_id: str, now: datetime) -> None:
    newcomer = _columns(Rating(), now) | {"profile_id": profile_id, "matches": 0, "hidden": False}
    profile_queries.insert_once(connection, ratings, newcomer)


def _columns(rating: Rating, now: datetime) -> dict[str, object]:
    return rating._asdict() | {"rated_at": now, "settled_until": now + rating.settled_for}
