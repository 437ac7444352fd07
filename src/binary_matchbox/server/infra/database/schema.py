"""The database's tables. `migrations/` builds them, and a test compares the two."""

from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
)


class Instant(TypeDecorator[datetime]):
    """Always reads as UTC. SQLite keeps no time zone, and PostgreSQL answers in its own."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def result_processor(
        self, dialect: Dialect, coltype: object
    ) -> Callable[[object], datetime | None]:
        def read(stored: object) -> datetime | None:
            if stored is None:
                return None
            try:
                time = (
                    stored if isinstance(stored, datetime) else datetime.fromisoformat(str(stored))
                )
            except ValueError:  # damage, which must not fail the whole query
                time = datetime.fromtimestamp(0, UTC)
            return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)

        return read


metadata = MetaData()

# A match is one row, so that whatever happens to it is one compare-and-swap on `revision`.
matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("online", Boolean, nullable=False),
    Column("status", String(16), nullable=False, index=True),
    Column("deadline", Instant, index=True),
    Column("token_hash_a", String(64), index=True),  # null for the computer, or an open seat
    Column("token_hash_b", String(64), index=True),
    Column("rematch_by", String(1)),
    Column("rematch_id", String(32)),
    Column("updated_at", Instant, nullable=False),
    Column("summary", Text, nullable=False),  # JSON, so that a list of matches replays none of them
    Column("saved", Text, nullable=False),  # as `table.dumps` writes it
    Column("phrases", Text),  # JSON: the latest that its players have sent
)

# One row: when a process last said that it was serving, and the outages before that.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Instant, nullable=False),
    Column("outages", Text, nullable=False),  # JSON: each one's start and end
)

# An event that a subscriber has yet to act on.
outbox = Table(
    "outbox",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("subscriber", String(64), nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("event", Text, nullable=False),  # JSON
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),  # empty until one is given
    Column("created_at", Instant, nullable=False),
    Column("seen_at", Instant, nullable=False, index=True),
)

# What a profile holds, sealed under the secret of its private link.
vaults = Table(
    "vaults",
    metadata,
    Column("profile_id", String(32), primary_key=True),
    Column("link_hash", String(64), nullable=False, index=True),
    Column("seats_stamp", String(32), nullable=False),  # random, and new at each change
    Column("progress_stamp", String(32), nullable=False),
    Column("seats", LargeBinary, nullable=False),
    Column("progress", LargeBinary, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("secret_hash", String(64), primary_key=True),
    Column("id", String(32), nullable=False),
    Column("profile_id", String(32), nullable=False, index=True),
    Column("link", LargeBinary, nullable=False),  # the link's secret, sealed under the device's
    Column("label", Text, nullable=False),
    Column("added_at", Instant, nullable=False),
    Column("seen_at", Instant, nullable=False),
)

# It has one row, from when the first cookie is set.
cookie_name = Table(
    "cookie_name",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", String(32), nullable=False),
)

# A profile's rating, as it was at `rated_at`.
ratings = Table(
    "ratings",
    metadata,
    Column("profile_id", String(32), primary_key=True),
    Column("points", Double, nullable=False, index=True),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("rated_at", Instant, nullable=False),
    Column("settled_until", Instant, nullable=False),  # when idling will have made it provisional
    Column("matches", Integer, nullable=False),
    Column("hidden", Boolean, nullable=False),
)

# One player's side of a rated match. The last three columns are null until it has been counted.
rated_seats = Table(
    "rated_seats",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("seat", String(1), primary_key=True),
    Column("profile_id", String(32), nullable=False, index=True),
    Column("salt", String(32), nullable=False),  # gives the seat's token, with the profile's secret
    Column("started_at", Instant, nullable=False),
    Column("points", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("rival_points", Double, nullable=False),
    Column("rival_deviation", Double, nullable=False),
    Column("won", Boolean, index=True),
    Column("new_points", Double),
    Column("new_deviation", Double),
)

# The queue for rated matches.
seekers = Table(
    "seekers",
    metadata,
    Column("profile_id", String(32), primary_key=True),
    Column("salt", String(32), nullable=False),
    Column("token_hash", String(64), nullable=False),
    Column("joined_at", Instant, nullable=False),
    Column("seen_at", Instant, nullable=False),
    Column("called_at", Instant),
    Column("has_answered", Boolean, nullable=False),
)

# A room is one row too, with its players and their results.
rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), nullable=False, index=True, unique=True),
    Column("revision", Integer, nullable=False),
    Column("deletes_at", Instant, nullable=False, index=True),
    Column("saved", Text, nullable=False),  # as `tournament.saving.dumps` writes it
)

# A player's first answer when asked to read a row.
room_readings = Table(
    "room_readings",
    metadata,
    Column("room_id", String(32), primary_key=True),
    Column("player", Integer, primary_key=True),
    Column("match_id", String(32), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("length", Integer, primary_key=True),
    Column("slip", String(16)),  # null if it was right
    Column("place", Integer),
)
