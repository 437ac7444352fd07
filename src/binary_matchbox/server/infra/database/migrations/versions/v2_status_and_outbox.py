"""A status and a deadline for each match, a seat A that may hold no token, and the outbox.

Saves stay as they are: each is rewritten in the newer format at its next change.
"""

from datetime import timedelta

import sqlalchemy as sa
from alembic import context, op

revision = "2"
down_revision = "1"

ROWS_AT_A_TIME = 5000
INVITATION_LIFE = timedelta(days=7)

_KEPT = (
    "id", "revision", "online", "token_hash_a", "token_hash_b", "rematch_by", "rematch_id",
    "updated_at", "summary", "saved",
)  # fmt: skip


def upgrade() -> None:
    # SQLite cannot make a column optional, so the table is built again.
    new = op.create_table(
        "matches_2",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("online", sa.Boolean, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("deadline", sa.DateTime(timezone=True)),
        sa.Column("token_hash_a", sa.String(64)),
        sa.Column("token_hash_b", sa.String(64)),
        sa.Column("rematch_by", sa.String(1)),
        sa.Column("rematch_id", sa.String(32)),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("saved", sa.Text, nullable=False),
    )
    _copy_matches(new)
    op.drop_table("matches")
    op.rename_table("matches_2", "matches")
    for column in ("status", "deadline", "token_hash_a", "token_hash_b"):
        op.create_index(f"ix_matches_{column}", "matches", [column])
    op.create_table(
        "outbox",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("subscriber", sa.String(64), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
    )


def _copy_matches(new: sa.Table) -> None:
    connection, on_progress = op.get_bind(), context.config.attributes["on_progress"]
    if connection.dialect.name == "postgresql":  # or an older server's move could be left behind
        op.execute("LOCK TABLE matches")
    invited_at = sa.column("invited_at", sa.DateTime(timezone=True))
    old = sa.table("matches", invited_at, *map(sa.column, _KEPT))
    status = sa.case(
        (invited_at.is_not(None), "waiting"),
        (old.c.summary.like('%"outcome": {%'), "ended"),
        else_="playing",
    )
    ids = connection.scalars(sa.select(old.c.id).order_by(old.c.id)).all()
    for start in range(0, len(ids), ROWS_AT_A_TIME):
        some = ids[start : start + ROWS_AT_A_TIME]
        rows = sa.select(status, *old.c[_KEPT]).where(old.c.id.between(some[0], some[-1]))
        connection.execute(new.insert().from_select(["status", *_KEPT], rows))
        on_progress(start + len(some), len(ids))
    invitations = connection.execute(sa.select(old.c.id, invited_at).where(invited_at.is_not(None)))
    for match_id, since in invitations.all():
        connection.execute(
            new.update().where(new.c.id == match_id), {"deadline": since + INVITATION_LIFE}
        )
