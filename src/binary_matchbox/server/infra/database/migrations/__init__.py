"""Alembic's migrations, which `Database` runs when it opens."""

from collections.abc import Callable
from typing import TypeAlias

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from binary_matchbox.rules import MatchboxError

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many matches have been brought up to date, and of how many."""


def schema_of(connection: Connection, name: str) -> str | None:
    """None for an empty database. One from a newer release is refused."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known:
        raise MatchboxError("server.newer_database", path=name)
    return revision


def is_up_to_date(connection: Connection, name: str) -> bool:
    return schema_of(connection, name) == ScriptDirectory.from_config(_config()).get_current_head()


def upgrade(
    connection: Connection, name: str, on_progress: Progress, revision: str = "head"
) -> None:
    """It runs in the caller's transaction, so one that is cut short has changed nothing."""
    schema_of(connection, name)
    command.upgrade(_config(connection=connection, on_progress=on_progress), revision)


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", "binary_matchbox.server.infra.database:migrations")
    return config
