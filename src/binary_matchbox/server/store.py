"""Keeps matches in SQLite. When a method returns, what it wrote is on the disk."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, select
from sqlalchemy.exc import DBAPIError

from binary_matchbox.rules import MatchboxError, Seat
from binary_matchbox.table import Json, StaleError, Table, dumps, loads, summary

from .schema import matches, seats


class NoSeatError(MatchboxError):
    """There is no such match, or the token is not for it. Which of the two is not told."""

    def __init__(self) -> None:
        super().__init__("server.no_seat")


class Store:
    def __init__(self, file: Path) -> None:
        """Opens the database, creating or upgrading it as needed."""
        self.engine = create_engine(URL.create("sqlite", database=str(file)))
        event.listen(self.engine, "connect", _set_up_connection)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with self.engine.begin() as connection:
                _upgrade(connection, file)
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except (OSError, DBAPIError) as error:
            self.close()
            reason = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise MatchboxError("server.bad_database", path=file, reason=reason) from None
        except MatchboxError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    def add(self, match_id: str, table: Table, tokens: Mapping[Seat, str]) -> None:
        with self.engine.begin() as connection:
            connection.execute(matches.insert().values(id=match_id, **_columns(table)))
            for seat, token in tokens.items():
                row = {"token_hash": _hashed(token), "match_id": match_id, "seat": seat.name}
                connection.execute(seats.insert().values(row))

    def load(self, match_id: str, token: str) -> tuple[Table, Seat]:
        """The match, and the seat that the token holds at it."""
        query = (
            select(matches.c.saved, seats.c.seat)
            .join_from(seats, matches)
            .where(seats.c.token_hash == _hashed(token), matches.c.id == match_id)
        )
        with self.engine.connect() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NoSeatError
        return loads(row.saved), Seat[row.seat]

    def replace(self, match_id: str, old: Table, new: Table) -> None:
        """Save `new`, unless someone else has moved on from `old` first."""
        still_old = matches.update().where(
            matches.c.id == match_id, matches.c.version == old.version
        )
        with self.engine.begin() as connection:
            if not connection.execute(still_old.values(**_columns(new))).rowcount:
                raise StaleError

    def summaries(self, tokens: Iterable[str]) -> list[Json]:
        """The matches that these tokens have a seat at, from the one played last."""
        seated = select(seats.c.match_id).where(seats.c.token_hash.in_([*map(_hashed, tokens)]))
        query = (
            select(matches.c.id, matches.c.summary)
            .where(matches.c.id.in_(seated))
            .order_by(matches.c.updated_at.desc())
        )
        with self.engine.connect() as connection:
            return [{"id": row.id, **json.loads(row.summary)} for row in connection.execute(query)]


def _columns(table: Table) -> dict[str, object]:
    return {
        "version": table.version,
        "saved": dumps(table),
        "summary": json.dumps(summary(table)),
        "updated_at": datetime.now(UTC),
    }


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _set_up_connection(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _upgrade(connection: Connection, file: Path) -> None:
    # The driver starts no transaction for CREATE TABLE, and half an upgrade must never be kept.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "binary_matchbox.server:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise MatchboxError("server.newer_database", path=file)
    command.upgrade(config, "head")
