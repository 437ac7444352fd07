"""When the server was last up, so that no clock is charged for an outage."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("alive_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("outages", sa.Text, nullable=False),
    )
