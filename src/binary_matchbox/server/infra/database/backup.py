"""Copies everything to another database: a backup, a restore, or a move to PostgreSQL."""

import os
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, select
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError

from .engine import Database, is_postgres, reason_for, shown
from .schema import matches
from .sqlite_file import BACKUP_MARK, journals_of

ROWS_AT_A_TIME = 500


def copy_database(source: URL, target: URL) -> int:
    """All or nothing, and never over other matches. Says how many there were."""
    try:
        with closing(Database(source, as_it_is=True)) as origin:
            if not is_postgres(target):
                return _copy_to_file(origin, Path(shown(target)))
            with closing(Database(target)) as copy:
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
        with closing(Database(draft)) as copy:
            count = _copy(origin, copy)
            with copy.engine.connect() as connection:
                connection.exec_driver_sql(f"PRAGMA user_version = {BACKUP_MARK}")
                # This empties the journal into the file, or fails. Closing would fail in silence.
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        draft.rename(file)
    _flush_folder(file.parent)
    return count


def _copy(origin: Database, copy: Database) -> int:
    count = 0
    with copy.engine.begin() as writing, origin.engine.connect() as reading:
        if writing.execute(select(matches.c.id).limit(1)).first():
            raise MatchboxError("backup.in_the_way", path=copy.name)
        # One query sees one moment of the database, and holds up nobody who writes to it.
        rows = reading.execute(select(matches).execution_options(yield_per=ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            writing.execute(matches.insert(), [dict(row) for row in some])
            count += len(some)
    return count


def _flush_folder(folder: Path) -> None:
    """So that the file's new name survives a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
