"""Opens SQLite or PostgreSQL, and brings its tables up to date."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.logs import log

from . import sqlite_file
from .migrations import Progress, schema_of, upgrade

_UPGRADE_LOCK = 8255
_LIKE_A_URL = re.compile(r"^\w{2,}(\+\w+)?:|password=")  # even mistyped; but C: is a drive

# A database that has vanished must be an error within seconds, and not a wait.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
}


def database_url(location: str | Path) -> URL:
    """From a file's path, or a `sqlite:` or `postgresql:` URL."""
    if isinstance(location, Path) or not _LIKE_A_URL.search(location):
        return URL.create("sqlite", database=str(Path(location).absolute()))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise MatchboxError("database.bad_url") from None  # unquoted: it may hold a password
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return database_url(Path(url.database))
    raise MatchboxError("database.bad_url")


def is_postgres(url: URL) -> bool:
    return url.get_backend_name() == "postgresql"


def shown(url: URL) -> str:
    """The database's name for a message or a log, with no password."""
    if is_postgres(url):
        return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
    return str(url.database)


def reason_for(error: Exception) -> str:
    """The first line of the driver's own words: later lines can quote a row."""
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
    return str(cause).partition("\n")[0]


def log_failure(error: Exception) -> None:
    log.warning("The database failed: %s", reason_for(error))


class Database:
    """An open database. One that is refused is left as it was.

    If it `upgrades`, its tables are brought up to date. Opened `as_it_is`, nothing is written.
    """

    def __init__(
        self,
        location: str | Path | URL,
        as_it_is: bool = False,
        on_progress: Progress = lambda _done, _total: None,
        upgrades: bool = True,
    ) -> None:
        url = location if isinstance(location, URL) else database_url(location)
        self.name = shown(url)
        self.is_postgres = is_postgres(url)
        self.has_another_server = False
        """Whether a second server uses this SQLite file, and so cannot be told of moves."""
        self.engine = _postgres(url) if self.is_postgres else _sqlite(url)
        self._closing = ExitStack()
        try:
            if not self.is_postgres:
                self._open_file(Path(self.name), as_it_is)
            if upgrades and not as_it_is:
                with self.writing() as connection:
                    upgrade(connection, self.name, on_progress)
        except (OSError, DBAPIError, sqlite3.Error) as error:
            self.close()
            raise self.unusable(error) from None
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()
        self._closing.close()

    def unusable(self, error: Exception) -> MatchboxError:
        """What a host is told when the database cannot be opened or read."""
        return MatchboxError("server.bad_database", path=self.name, reason=reason_for(error))

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that may change the tables, for one process at a time."""
        with self.engine.begin() as connection:
            if self.is_postgres:
                connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver starts none for a CREATE
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A transaction that sees one moment of every table, and holds up nobody who writes."""
        with self.engine.connect() as connection:
            if self.is_postgres:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    def _open_file(self, file: Path, as_it_is: bool) -> None:
        if as_it_is and not file.exists():
            raise MatchboxError("backup.nothing", path=file)
        sqlite_file.check_journal_is_its_own(file)
        sqlite_file.create(file)
        with self.engine.connect() as connection:
            sqlite_file.check_integrity(connection, file)
            schema_of(connection, self.name)
            if not as_it_is:
                self.has_another_server = not self._closing.enter_context(sqlite_file.lock(file))
                sqlite_file.prepare_for_serving(connection, file)
                if not self.has_another_server:
                    sqlite_file.renew_mark(connection, file)


def _sqlite(url: URL) -> Engine:
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
        # Bytes that are not text would otherwise fail the whole query, and not only their row.
        connection.text_factory = lambda text: text.decode(errors="replace")

    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", set_up)
    return engine


def _postgres(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    try:
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise MatchboxError("database.no_driver") from None
