"""Copies everything to another database: a backup, a restore, or a move to PostgreSQL."""

import os
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, DateTime, Inspector, MetaData, Table, event, func, select
from sqlalchemy.engine.interfaces import ReflectedColumn
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError

from .engine import Database, is_postgres, reason_for, shown
from .migrations import schema_of, upgrade
from .schema import Instant, matches, metadata
from .sqlite_file import BACKUP_MARK, journals_of

ROWS_AT_A_TIME = 500


def copy_database(source: URL, target: URL) -> int:
    """All or nothing, and never over other matches. Says how many there were."""
    try:
        with closing(Database(source, as_it_is=True)) as origin:
            if not is_postgres(target):
                return _copy_to_file(origin, Path(shown(target)))
            with closing(Database(target, upgrades=False)) as copy:
                return _copy(origin, copy)
    except (OSError, SQLAlchemyError) as error:
        raise MatchboxError("backup.failed", path=shown(target), reason=reason_for(error)) from None


def _copy_to_file(origin: Database, file: Path) -> int:
    if file.exists():
        raise MatchboxError("backup.in_the_way", path=file)
    if journals := journals_of(file):
        raise MatchboxError("backup.journal_in_the_way", path=file, journal=journals[0])
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        with closing(Database(draft, upgrades=False)) as copy:
            count = _copy(origin, copy)
            with copy.engine.connect() as connection:
                connection.exec_driver_sql(f"PRAGMA user_version = {BACKUP_MARK}")
                # This empties the journal into the file, or fails. Closing would fail in silence.
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        draft.rename(file)
    _flush_folder(file.parent)
    return count


def _copy(origin: Database, copy: Database) -> int:
    """The copy has the tables of its origin's release, and is brought up to date when served."""
    with origin.snapshot() as reading, copy.writing() as writing:
        if (revision := schema_of(reading, origin.name)) is None:
            raise MatchboxError("backup.nothing", path=origin.name)
        if schema_of(writing, copy.name):  # a server has been started on it
            _drop_empty_tables(writing, copy.name)
        upgrade(writing, copy.name, lambda _done, _total: None, revision)
        for table in _tables(writing):
            rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
            for some in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in some])
        return writing.execute(select(func.count()).select_from(matches)).scalar_one()


def _tables(connection: Connection) -> list[Table]:
    """The game's tables as this database has them, which may be those of an earlier release."""
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def keep_times_in_utc(_: Inspector, _table: Table, column: ReflectedColumn) -> None:
        if isinstance(column["type"], DateTime):
            column["type"] = Instant()

    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def _drop_empty_tables(connection: Connection, name: str) -> None:
    for table in reversed(_tables(connection)):
        if connection.execute(select(table).limit(1)).first():
            raise MatchboxError("backup.in_the_way", path=name)
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE alembic_version")


def _flush_folder(folder: Path) -> None:
    """So that the file's new name survives a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
