"""Keeps matches in a database. When a method returns, what it wrote is on the disk."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select

from binary_matchbox.rules import A, B, Seat
from binary_matchbox.table import Json, dumps, loads

from .database import database_url, is_postgres, open_database
from .hosted import Hosted, hashed
from .schema import matches

CHANGES_CHANNEL = "matchbox_changes"

_THE_MATCH = matches.c.id == bindparam("match_id")
_UNCHANGED = _THE_MATCH & (matches.c.revision == bindparam("old_revision"))
_LOAD = select(matches).where(_THE_MATCH)
_UPDATE = matches.update().where(_UNCHANGED)
_DELETE = matches.delete().where(_UNCHANGED)


class Change(NamedTuple):
    """With no `old` the match is new, and with no `new` it is deleted."""

    old: Hosted | None
    new: Hosted | None
    rematch: Hosted | None = None
    """A match that is added along with this change, or not at all."""

    @property
    def id(self) -> str:
        hosted = self.old or self.new
        assert hosted
        return hosted.id


class Store:
    def __init__(self, location: str | Path) -> None:
        self.engine = open_database(database_url(location))
        self.is_shared = is_postgres(self.engine.url)
        """Whether other processes are told of each change."""

    def close(self) -> None:
        self.engine.dispose()

    def load(self, match_id: str, known: Hosted | None = None) -> Hosted | None:
        """The match, if there is one. If it is still as `known`, it is not replayed again."""
        with self.engine.connect() as connection:
            row = connection.execute(_LOAD, {"match_id": match_id}).first()
        if row is None:
            return None
        if known and known.revision == row.revision:
            return known
        return Hosted(
            loads(row.saved),
            (row.token_hash_a, row.token_hash_b),
            online=row.online,
            id=row.id,
            revision=row.revision,
            rematch_by=row.rematch_by and Seat[row.rematch_by],
            rematch_id=row.rematch_id,
        )

    def save(self, changes: Sequence[Change]) -> list[bool]:
        """One transaction. A change is False, and not made, if its match has moved on."""
        with self.engine.begin() as connection:
            # In the order of their ids, so that two processes cannot wait for each other.
            order = sorted(range(len(changes)), key=lambda index: changes[index].id)
            made = {index: self._save(connection, changes[index]) for index in order}
        return [made[index] for index in range(len(changes))]

    def _save(self, connection: Connection, change: Change) -> bool:
        old, new, rematch = change
        if old:
            unchanged = {"match_id": old.id, "old_revision": old.revision}
            statement, columns = (_UPDATE, _columns(new, old)) if new else (_DELETE, {})
            if not connection.execute(statement, unchanged | columns).rowcount:
                return False
            if self.is_shared:
                news = f"{old.id} {old.revision + 1}"
                connection.execute(select(func.pg_notify(CHANGES_CHANNEL, news)))
        if added := rematch if old else new:
            connection.execute(matches.insert(), {"id": added.id} | _columns(added))
        return True

    def revisions(self, ids: Collection[str]) -> dict[str, int]:
        query = select(matches.c.id, matches.c.revision).where(matches.c.id.in_(ids))
        with self.engine.connect() as connection:
            return {row.id: row.revision for row in connection.execute(query)}

    def summaries(self, tokens: Iterable[str]) -> list[Json]:
        """The matches that these tokens have a seat at, from the one played last."""
        held = [*map(hashed, tokens)]
        query = (
            select(matches.c.id, matches.c.summary)
            .where(or_(matches.c.token_hash_a.in_(held), matches.c.token_hash_b.in_(held)))
            .order_by(matches.c.updated_at.desc())
        )
        with self.engine.connect() as connection:
            return [{"id": row.id, **json.loads(row.summary)} for row in connection.execute(query)]

    def drop_invitations(self, before: datetime) -> int:
        """Delete those that were made before then and never taken, and say how many."""
        with self.engine.begin() as connection:
            return connection.execute(
                matches.delete().where(matches.c.invited_at < before)
            ).rowcount


def _columns(new: Hosted, old: Hosted | None = None) -> Json:
    now = datetime.now(UTC)
    columns: Json = {
        "revision": new.revision,
        "rematch_by": new.rematch_by and new.rematch_by.name,
        "rematch_id": new.rematch_id,
        "updated_at": now,
        "summary": json.dumps(new.summary),
        "saved": dumps(new.table),
    }
    # A move leaves these out, so that it rewrites no index.
    if old is None or old.token_hashes != new.token_hashes:
        columns |= {
            "online": new.online,
            "token_hash_a": new.token_hashes[A],
            "token_hash_b": new.token_hashes[B],
            "invited_at": now if new.is_waiting else None,
        }
    return columns
