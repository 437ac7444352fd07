"""Copies every match to another database: a backup, a restore, or a move to PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Engine, select
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError

from .database import database_url, is_postgres, open_database, reason_for, shown
from .schema import matches

ROWS_AT_A_TIME = 500


def copy_database(source: URL, target: URL) -> int:
    """All or nothing, and never over other matches. Says how many there were."""
    try:
        with _opened(source, as_it_is=True) as origin:
            if is_postgres(target):
                return _copy(origin, target)
            file = Path(shown(target))
            if file.exists():
                raise MatchboxError("backup.in_the_way", path=file)
            file.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=file.parent) as scratch:
                draft = Path(scratch, file.name)
                count = _copy(origin, database_url(draft))
                draft.chmod(0o600)  # it holds every hand
                draft.rename(file)
            return count
    except (OSError, SQLAlchemyError) as error:
        raise MatchboxError("backup.failed", path=shown(target), reason=reason_for(error)) from None


@contextmanager
def _opened(url: URL, as_it_is: bool = False) -> Iterator[Engine]:
    engine = open_database(url, as_it_is)
    try:
        yield engine
    finally:
        engine.dispose()


def _copy(origin: Engine, target: URL) -> int:
    count = 0
    with _opened(target) as copy, copy.begin() as writing, origin.connect() as reading:
        if writing.execute(select(matches.c.id).limit(1)).first():
            raise MatchboxError("backup.in_the_way", path=shown(target))
        # One query sees one moment of the database, and holds up nobody who writes to it.
        rows = reading.execute(select(matches).execution_options(yield_per=ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            values = [{name: _in_utc(value) for name, value in row.items()} for row in some]
            writing.execute(matches.insert(), values)
            count += len(values)
    return count


def _in_utc(value: object) -> object:
    """SQLite keeps UTC without saying so, and PostgreSQL answers in its own time zone."""
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    return value
