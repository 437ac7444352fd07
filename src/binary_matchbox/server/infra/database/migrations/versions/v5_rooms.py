"""Rooms, and their players' readings of rows."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, index=True, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("deletes_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("saved", sa.Text, nullable=False),
    )
    op.create_table(
        "room_readings",
        sa.Column("room_id", sa.String(32), primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("match_id", sa.String(32), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("length", sa.Integer, primary_key=True),
        sa.Column("slip", sa.String(16)),
        sa.Column("place", sa.Integer),
    )
