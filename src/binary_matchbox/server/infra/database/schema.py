"""The database's tables. `migrations/` builds them, and a test compares the two."""

from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    Integer,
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
