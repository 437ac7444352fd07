"""The queries that keep matches in the database."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple, cast

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Engine, bindparam, or_, select

from binary_matchbox.protocol import ListedMatch, Said, Summary
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.server.infra.database.schema import matches
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.server.infra.logs import log
from binary_matchbox.server.infra.relay import notify
from binary_matchbox.table import SaveError, dumps, loads
from binary_matchbox.table.rule_book import geometry

from .stored_match import Person, Status, StoredMatch, occupants_of, topic_of

MOST_SUMMARIES = 500

_seldom_changing = attrgetter("status", "occupants", "rematch_by", "rematch_id", "phrases")

_PHRASES = TypeAdapter(tuple[Said, ...])
_THE_MATCH = matches.c.id == bindparam("match_id")
_UNCHANGED = (
    _THE_MATCH
    & (matches.c.revision == bindparam("old_revision"))
    & (matches.c.updated_at == bindparam("old_time"))
)
_LOAD = select(matches).where(_THE_MATCH)
_UPDATE = matches.update().where(_UNCHANGED)
_DELETE = matches.delete().where(_UNCHANGED)


class Change(NamedTuple):
    """With no `old` the match is new, and with no `new` it is deleted."""

    old: StoredMatch | None
    new: StoredMatch | None
    rematch: StoredMatch | None = None
    """A match that is added along with this change, or not at all."""

    @property
    def id(self) -> str:
        match = self.old or self.new
        assert match
        return match.id


class MatchQueries:
    """Reads matches. Its methods block, so the event loop calls them in a thread."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def load(self, match_id: str, known: StoredMatch | None = None) -> StoredMatch | None:
        """The match, if there is one. If it is still as `known`, it is not replayed again."""
        with self.engine.connect() as connection:
            row = connection.execute(_LOAD, {"match_id": match_id}).first()
        if row is None:
            return None
        if known and known.stamp == (row.revision, row.updated_at):
            return known
        if row.rematch_by not in (None, *Seat.__members__):
            raise SaveError("save.damaged")
        table = loads(row.saved)
        return StoredMatch(
            table,
            occupants_of(table, (row.token_hash_a, row.token_hash_b)),
            deadline=row.deadline,
            online=row.online,
            id=row.id,
            revision=row.revision,
            updated_at=row.updated_at,
            rematch_by=row.rematch_by and Seat[row.rematch_by],
            rematch_id=row.rematch_id,
            phrases=_phrases_in(row.phrases),
        )

    def stamps(self, ids: Collection[str]) -> dict[str, tuple[int, datetime]]:
        query = select(matches.c.id, matches.c.revision, matches.c.updated_at).where(
            matches.c.id.in_(ids)
        )
        with self.engine.connect() as connection:
            return {
                match_id: (revision, time) for match_id, revision, time in connection.execute(query)
            }

    def due(self, by: datetime, most: int | None = None) -> list[str]:
        """The matches in play whose deadlines have come by then, from the earliest."""
        # Asking for `PLAYING` would tempt the database away from the deadline's index.
        query = (
            select(matches.c.id)
            .where(matches.c.deadline <= by, matches.c.status != Status.WAITING)
            .order_by(matches.c.deadline)
            .limit(most)
        )
        with self.engine.connect() as connection:
            return list(connection.scalars(query))

    def has_online_play(self) -> bool:
        query = select(matches.c.id).where(matches.c.status == Status.PLAYING, matches.c.online)
        with self.engine.connect() as connection:
            return connection.scalar(query.limit(1)) is not None

    def summaries(self, tokens: Iterable[str]) -> list[ListedMatch]:
        """The matches that these tokens have a seat at, from the one played last."""
        held = [*map(hashed, tokens)]
        query = (
            select(matches.c.id, matches.c.summary)
            .where(or_(matches.c.token_hash_a.in_(held), matches.c.token_hash_b.in_(held)))
            .order_by(matches.c.updated_at.desc())
            .limit(MOST_SUMMARIES)
        )
        with self.engine.connect() as connection:
            rows = connection.execute(query).all()
        found = ((row.id, self._summary(row.id, row.summary)) for row in rows)
        return [{"id": match_id, **summary} for match_id, summary in found if summary]

    def _summary(self, match_id: str, text: str) -> Summary | None:
        """One that is damaged is worked out again. If that fails too, its match is left out."""
        with suppress(ValueError, TypeError, KeyError):
            if isinstance(summary := json.loads(text), dict) and "totals" in summary:
                if "geometry" not in summary:  # as the first release stored it
                    summary["geometry"] = geometry(read_rules(str(summary["rules"])))
                summary.setdefault("status", _status_in(summary))
                return cast(Summary, summary)
        log.warning("Match %s… has a damaged summary", match_id[:4])
        with suppress(SaveError):
            if match := self.load(match_id):
                return match.summary
        return None


def _status_in(summary: dict[str, Any]) -> Status:
    """For one that was stored before summaries had a status."""
    if summary["outcome"] or summary.get("single_round", {}).get("is_over"):
        return Status.ENDED
    return Status.WAITING if (summary["online"] or {}).get("waiting") else Status.PLAYING


def statements_for(change: Change) -> Callable[[Connection], bool]:
    """They make the change and return True, unless its match has moved on."""
    old, new, rematch = change
    added = rematch if old else new
    # Worked out here, and not in the transaction, where everyone else's moves would wait for it.
    changed = _columns(new, old) if old and new else {}
    inserted = added and {"id": added.id} | _columns(added)

    def execute(connection: Connection) -> bool:
        if old:
            before = {"match_id": old.id, "old_revision": old.revision, "old_time": old.updated_at}
            if not connection.execute(_UPDATE if new else _DELETE, before | changed).rowcount:
                return False
            notify(connection, topic_of(old.id), old.revision + 1)
        if inserted:
            connection.execute(matches.insert(), inserted)
        return True

    return execute


def delete_matches(connection: Connection, ids: Collection[str]) -> None:
    for match_id in sorted(ids):
        connection.execute(matches.delete().where(_THE_MATCH), {"match_id": match_id})
        notify(connection, topic_of(match_id), 0)


def drop_invitations(connection: Connection, now: datetime) -> bool:
    """Deletes those that nobody has taken by their deadline, and says if there were any."""
    expired = matches.delete().where(matches.c.deadline < now, matches.c.status == Status.WAITING)
    return bool(connection.execute(expired).rowcount)


def _columns(new: StoredMatch, old: StoredMatch | None = None) -> dict[str, object]:
    """Most moves change only the first four, and so rewrite no index."""
    columns = {
        "revision": new.revision,
        "updated_at": new.updated_at,
        "summary": new.summary_as_json,
        "saved": dumps(new.table),
    }
    if not old or old.deadline != new.deadline:
        columns["deadline"] = new.deadline
    if old and _seldom_changing(old) == _seldom_changing(new):
        return columns
    a, b = (who.token_hash if isinstance(who, Person) else None for who in new.occupants)
    return columns | {
        "online": new.online,
        "status": new.status,
        "token_hash_a": a,
        "token_hash_b": b,
        "rematch_by": new.rematch_by and new.rematch_by.name,
        "rematch_id": new.rematch_id,
        "phrases": json.dumps(new.phrases) if new.phrases else None,
    }


def _phrases_in(text: str | None) -> tuple[Said, ...]:
    """Damaged ones are not worth losing the match for."""
    with suppress(ValidationError):
        return _PHRASES.validate_json(text) if text else ()
    return ()
