"""What the host's command does. Each change is one short transaction, so a server may run."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypedDict

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.records import fold
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.database.migrations import is_up_to_date

from . import names, queries
from .attachments import Attachment


class Listed(TypedDict):
    """A profile, as the host sees it."""

    id: str
    name: str
    devices: int
    created_at: str
    seen_at: str


@contextmanager
def opened(location: str | Path) -> Iterator[Engine]:
    """It is never upgraded here, since a server of an older release may be using it."""
    with closing(Database(location, as_it_is=True)) as database:
        try:
            with database.engine.connect() as connection:
                if not is_up_to_date(connection, database.name):
                    raise MatchboxError("cli.profiles.old_database", path=database.name)
            yield database.engine
        except SQLAlchemyError as error:
            raise database.unusable(error) from None


def search(engine: Engine, text: str) -> list[Listed]:
    """Those with this id, or with this in their name, whatever its case and accents."""
    with engine.connect() as connection:
        rows = queries.listed(connection)
    return [
        Listed(
            id=row["id"],
            name=row["name"],
            devices=row["devices"],
            created_at=row["created_at"].isoformat(),
            seen_at=row["seen_at"].isoformat(),
        )
        for row in rows
        if text == row["id"] or fold(text) in fold(row["name"])
    ]


def the_one(engine: Engine, text: str) -> Listed:
    """By its id, or by its whole name if no other has that. A player cannot pose as an id."""
    found = search(engine, text)
    by_id = [one for one in found if one["id"] == text]
    match by_id or [one for one in found if text and fold(one["name"]) == fold(text)]:
        case [one]:
            return one
        case []:
            raise MatchboxError("cli.profiles.unknown", text=text)
        case several:
            ids = ", ".join(one["id"] for one in several[:10])
            raise MatchboxError("cli.profiles.several", text=text, ids=ids)


def rename(engine: Engine, profile: Listed, name: str) -> Listed:
    name = names.required(name)
    with engine.begin() as connection:
        queries.change(connection, profile["id"], name=name)
    return profile | {"name": name}


def remove(engine: Engine, profile: Listed, attachments: Sequence[Attachment]) -> None:
    with engine.begin() as connection:
        queries.delete(connection, profile["id"], attachments)
