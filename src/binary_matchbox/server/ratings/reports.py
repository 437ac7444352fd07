"""Ratings as clients get them. Every one passes through here, where hidden ones are left out."""

from datetime import datetime

from sqlalchemy import Connection, RowMapping, func, select

from binary_matchbox.protocol import (
    Leader,
    Leaderboard,
    MatchRatings,
    OwnRating,
    RatedResult,
    RatedSeat,
    ShownRating,
)
from binary_matchbox.server.infra.database.schema import profiles, rated_seats, ratings

from .glicko import Rating
from .ledger import rating_in, row_of

MOST_LEADERS = 50
MOST_HISTORY = 100

_IS_LISTED = ~ratings.c.hidden & (ratings.c.matches > 0)
_LISTED = (
    select(ratings, profiles.c.name)
    .join(profiles, profiles.c.id == ratings.c.profile_id)
    .where(_IS_LISTED)
    .order_by(ratings.c.points.desc())
)


def own_rating(connection: Connection, profile_id: str, now: datetime, ranks: bool) -> OwnRating:
    row = row_of(connection, profile_id)
    hidden, matches = (row["hidden"], row["matches"]) if row else (False, 0)
    if not row or hidden or not matches:
        return OwnRating(hidden=hidden, rating=None, rank=None, matches=matches, history=[])
    return OwnRating(
        hidden=False,
        rating=_shown(rating_in(row, now)),
        rank=_rank(connection, row, now) if ranks else None,
        matches=matches,
        history=history(connection, profile_id, MOST_HISTORY),
    )


def history(connection: Connection, profile_id: str, most: int | None) -> list[RatedResult]:
    own, rival = rated_seats, rated_seats.alias()
    query = (
        select(own, profiles.c.name)
        .outerjoin(rival, (rival.c.match_id == own.c.match_id) & (rival.c.seat != own.c.seat))
        .outerjoin(profiles, profiles.c.id == rival.c.profile_id)
        .where(own.c.profile_id == profile_id, own.c.won.is_not(None))
        .order_by(own.c.started_at.desc())
        .limit(most)
    )
    return [
        RatedResult(
            match=side["match_id"],
            started_at=side["started_at"].isoformat(),
            rival=side["name"],
            won=side["won"],
            before=_before(side),
            after=_after(side),
        )
        for side in connection.execute(query).mappings()
    ]


def at_match(connection: Connection, match_id: str, viewer: str | None) -> MatchRatings:
    query = (
        select(rated_seats)
        .join(ratings, ratings.c.profile_id == rated_seats.c.profile_id)
        .where(rated_seats.c.match_id == match_id, ~ratings.c.hidden)
    )
    sides = [] if _hides(connection, viewer) else connection.execute(query).mappings().all()
    seats = {
        side["seat"]: RatedSeat(
            before=_before(side), after=None if side["won"] is None else _after(side)
        )
        for side in sides
    }
    return MatchRatings(seats={"A": seats.get("A"), "B": seats.get("B")})


def leaderboard(connection: Connection, viewer: str | None, now: datetime) -> Leaderboard:
    if _hides(connection, viewer):
        return Leaderboard(hidden=True, leaders=[])
    rows: list[RowMapping] = []
    for kind in ratings.c.settled_until >= now, ratings.c.settled_until < now:
        rows += connection.execute(_LISTED.where(kind).limit(MOST_LEADERS - len(rows))).mappings()
    points = [row["points"] for row in rows]  # equals share a rank
    ranked = [
        (points.index(row["points"]) + 1 if row["settled_until"] >= now else None, row)
        for row in rows
    ]
    if viewer and all(row["profile_id"] != viewer for row in rows):
        own = connection.execute(_LISTED.where(ratings.c.profile_id == viewer)).mappings().all()
        ranked += ((_rank(connection, row, now), row) for row in own)
    leaders = [
        Leader(
            rank=rank,
            name=row["name"],
            rating=_shown(rating_in(row, now)),
            matches=row["matches"],
            is_you=row["profile_id"] == viewer,
        )
        for rank, row in ranked
    ]
    return Leaderboard(hidden=False, leaders=leaders)


def _rank(connection: Connection, row: RowMapping, now: datetime) -> int | None:
    if row["settled_until"] < now:
        return None
    is_ahead = _IS_LISTED, ratings.c.settled_until >= now, ratings.c.points > row["points"]
    return connection.execute(select(func.count()).where(*is_ahead)).scalar_one() + 1


def _hides(connection: Connection, viewer: str | None) -> bool:
    return bool(viewer and (row := row_of(connection, viewer)) and row["hidden"])


def _shown(rating: Rating) -> ShownRating:
    return ShownRating(points=round(rating.points), provisional=rating.is_provisional)


def _before(side: RowMapping) -> ShownRating:
    return _shown(Rating(side["points"], side["deviation"]))


def _after(side: RowMapping) -> ShownRating:
    return _shown(Rating(side["new_points"], side["new_deviation"]))
