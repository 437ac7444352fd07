"""The database's tables. `migrations/` builds them, and a test compares the two."""

from sqlalchemy import Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("saved", Text, nullable=False),  # as `table.dumps` writes it
    Column("summary", Text, nullable=False),  # JSON, so that a list of matches replays none of them
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), nullable=False, index=True),
    Column("seat", String(1), nullable=False),
)
