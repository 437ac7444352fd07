"""Matches."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("online", sa.Boolean, nullable=False),
        sa.Column("token_hash_a", sa.String(64), nullable=False, index=True),
        sa.Column("token_hash_b", sa.String(64), index=True),
        sa.Column("invited_at", sa.DateTime(timezone=True), index=True),
        sa.Column("rematch_by", sa.String(1)),
        sa.Column("rematch_id", sa.String(32)),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("saved", sa.Text, nullable=False),
    )
