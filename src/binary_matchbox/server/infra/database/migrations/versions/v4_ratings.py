"""Ratings, rated matches and their queue, and the phrases at a match."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("matches", sa.Column("phrases", sa.Text))
    op.create_table(
        "ratings",
        sa.Column("profile_id", sa.String(32), primary_key=True),
        sa.Column("points", sa.Double, nullable=False, index=True),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("rated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("settled_until", sa.DateTime(timezone=True), nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
    )
    op.create_table(
        "rated_seats",
        sa.Column("match_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.String(1), primary_key=True),
        sa.Column("profile_id", sa.String(32), nullable=False, index=True),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("rival_points", sa.Double, nullable=False),
        sa.Column("rival_deviation", sa.Double, nullable=False),
        sa.Column("won", sa.Boolean, index=True),
        sa.Column("new_points", sa.Double),
        sa.Column("new_deviation", sa.Double),
    )
    op.create_table(
        "seekers",
        sa.Column("profile_id", sa.String(32), primary_key=True),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("called_at", sa.DateTime(timezone=True)),
        sa.Column("has_answered", sa.Boolean, nullable=False),
    )
