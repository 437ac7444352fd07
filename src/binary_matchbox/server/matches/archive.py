"""Reads every match of a database, of this release or an earlier one, and changes nothing."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.database.engine import (
    Database,
    database_url,
    is_postgres,
    shown,
)
from binary_matchbox.server.infra.database.migrations import schema_of
from binary_matchbox.server.infra.database.schema import matches
from binary_matchbox.server.infra.database.sqlite_file import journals_of
from binary_matchbox.table import SaveError, Table, loads

from .stored_match import occupants_of

_ROWS_AT_A_TIME = 200
_IN_EVERY_RELEASE = matches.c["id", "token_hash_a", "token_hash_b", "updated_at", "saved"]


class Archived(NamedTuple):
    id: str
    changed_at: datetime
    table: Table | SaveError
    """Or why its save cannot be opened."""
    is_invitation: bool = False


def every_match(location: str | Path, progress: Callable[[float], object]) -> Iterator[Archived]:
    with one_moment_of(location) as connection:
        yield from matches_in(connection, progress)


@contextmanager
def one_moment_of(location: str | Path) -> Iterator[Connection]:
    """Sees the database as it stands now, even if a server is using it."""
    url = database_url(location)
    has_journal = not is_postgres(url) and journals_of(Path(shown(url)))
    with ExitStack() as afterwards, closing(Database(url, as_it_is=True)) as database:
        if has_journal:
            _keep_journal(Path(database.name), afterwards)
        try:
            with database.snapshot() as connection:
                if schema_of(connection, database.name) is None:
                    raise MatchboxError("backup.nothing", path=database.name)
                yield connection
        except SQLAlchemyError as error:
            raise database.unusable(error) from None


def _keep_journal(file: Path, afterwards: ExitStack) -> None:
    """The last to close a file moves a killed server's journal into it, unless it may only read."""
    with suppress(sqlite3.Error):  # no match would change
        reader = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)
        afterwards.enter_context(closing(reader)).execute("PRAGMA user_version").fetchall()


def matches_in(connection: Connection, progress: Callable[[float], object]) -> Iterator[Archived]:
    total = connection.execute(select(func.count()).select_from(matches)).scalar_one()
    query = select(*_IN_EVERY_RELEASE).execution_options(yield_per=_ROWS_AT_A_TIME)
    with connection.execute(query) as rows:
        for done, row in enumerate(rows):
            progress(done / total)
            try:
                table = loads(row.saved)
            except SaveError as cause:
                # A new one, since a traceback would keep the whole save in memory.
                yield Archived(str(row.id), row.updated_at, SaveError(cause.code))
            else:
                occupants = occupants_of(table, (row.token_hash_a, row.token_hash_b))
                is_invitation = not all(occupants) and not table.is_over
                yield Archived(str(row.id), row.updated_at, table, is_invitation)
