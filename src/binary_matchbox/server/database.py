"""Opens SQLite or PostgreSQL, and brings its tables up to date."""

import re
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from binary_matchbox.rules import MatchboxError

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


def open_database(url: URL, as_it_is: bool = False) -> Engine:
    """Creates or upgrades the tables, unless told not to. One that is refused is left as it was."""
    engine = _postgres(url) if is_postgres(url) else _sqlite(url)
    try:
        (_check if as_it_is else _upgrade)(engine)
    except (OSError, DBAPIError) as error:
        engine.dispose()
        reason = reason_for(error)
        raise MatchboxError("server.bad_database", path=shown(url), reason=reason) from None
    except MatchboxError:
        engine.dispose()
        raise
    return engine


def _sqlite(url: URL) -> Engine:
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache

    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", make_durable)
    return engine


def _postgres(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    try:
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise MatchboxError("database.no_driver") from None


def _check(engine: Engine) -> None:
    if is_postgres(engine.url) or Path(shown(engine.url)).exists():
        with engine.connect() as connection:
            if _is_up_to_date(connection):
                return
    raise MatchboxError("backup.nothing", path=shown(engine.url))


def _upgrade(engine: Engine) -> None:
    """In one transaction, and one process at a time."""
    is_file = not is_postgres(engine.url)
    if is_file:
        Path(shown(engine.url)).parent.mkdir(parents=True, exist_ok=True)
    with engine.begin() as connection:
        if is_file:
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver starts none for a CREATE
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        if not _is_up_to_date(connection):
            command.upgrade(_migrations(connection), "head")
    if is_file:
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "binary_matchbox.server:migrations")
    return config


def _is_up_to_date(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(_migrations(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise MatchboxError("server.newer_database", path=shown(connection.engine.url))
    return revision == scripts.get_current_head()
