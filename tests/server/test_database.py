import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, event, inspect
from sqlalchemy.exc import IntegrityError

from binary_matchbox import A, B, MatchboxError
from binary_matchbox.server.infra.database.engine import Database, database_url
from binary_matchbox.server.infra.database.schema import metadata
from binary_matchbox.server.matches.queries import (
    Change,
    MatchQueries,
    drop_invitations,
    statements_for,
)
from binary_matchbox.server.matches.stored_match import Person, StoredMatch
from tests.server.clients import befriend, client, invite, wait_until
from tests.serving import served
from tests.tables import NOON, after, table_of


@pytest.fixture
def store(on_each_database, database):
    with closing(Database(database)) as opened:
        yield MatchQueries(opened.engine)


def save(store, changes):
    with store.engine.begin() as connection:
        return [statements_for(change)(connection) for change in changes]


def drop(store, now):
    with store.engine.begin() as connection:
        return drop_invitations(connection, now)


def added(store, *tokens, **fields):
    occupants = tuple(token and Person.holding(token) for token in tokens or ("a", "b"))
    match = StoredMatch(table_of(1, names=("Añá 🔥", "'; --")), occupants, NOON, **fields)
    assert save(store, [Change(None, match)]) == [True]
    return match


def resigned(match, seat=A):
    table, now = after(match.table, seat, "resign"), NOON + timedelta(seconds=1)
    new = replace(match, table=table, revision=match.revision + 1, updated_at=now)
    return Change(match, new)


def test_a_match_comes_back_as_it_was_saved(store):
    match = added(store, online=True, rematch_by=A, rematch_id="next")
    assert store.load(match.id) == match
    assert store.load(match.id, match) is match
    assert store.load("nothing") is None


def test_of_two_changes_to_one_revision_only_the_first_is_made(store):
    first, second = added(store), added(store)
    rematch = replace(first, id="rematch")
    changes = [resigned(second), resigned(first), resigned(first, B)._replace(rematch=rematch)]
    assert save(store, changes) == [True, True, False]
    assert save(store, [Change(first, None)]) == [False]
    assert store.load(first.id, first) == changes[1].new
    assert store.stamps([first.id, second.id, "rematch"]).keys() == {first.id, second.id}


def test_a_batch_that_fails_part_of_the_way_saves_nothing(store):
    first, last = added(store, id="a"), added(store, id="z")
    with pytest.raises(IntegrityError):
        save(store, [resigned(first), Change(None, last)])
    assert store.load(first.id) == first


def test_summaries_are_for_either_seat_and_from_the_latest(store):
    first, second, _ = added(store, "a", "b"), added(store, "c", "d"), added(store, "e", "f")
    save(store, [resigned(first)])
    assert [match["id"] for match in store.summaries(["d", "a", "b"])] == [first.id, second.id]


def test_only_invitations_that_nobody_took_by_their_deadline_are_dropped(store):
    playing, waiting = added(store, deadline=NOON), added(store, "a", None, deadline=NOON)
    assert not drop(store, NOON - timedelta(minutes=1))
    assert drop(store, NOON + timedelta(minutes=1))
    assert (store.load(waiting.id), store.load(playing.id)) == (None, playing)


def test_the_server_drops_an_invitation_after_a_week(tmp_path):
    now = NOON
    with served(tmp_path / "db", clock=lambda: now) as site, client(site.url) as http:
        old, (playing, _) = invite(http), befriend(http)
        now += timedelta(days=0.2)
        recent = invite(http)
    with served(tmp_path / "db", clock=lambda: NOON + timedelta(days=7.1)) as site:
        wait_until(lambda: not site.store.load(old.id))
        assert site.store.load(recent.id)
        assert site.store.load(playing.id)


def test_no_query_reads_through_all_the_matches(tmp_path):
    queries = []
    with closing(Database(tmp_path / "db")) as opened:
        store = MatchQueries(opened.engine)
        match = added(store)
        event.listen(store.engine, "before_cursor_execute", lambda *a: queries.append(a[2:4]))
        save(store, [resigned(store.load(match.id))])
        store.stamps([match.id])
        store.summaries(["a", "b"])
        drop(store, datetime.now(UTC))
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        plans = [database.execute(f"EXPLAIN QUERY PLAN {q}", v).fetchall() for q, v in queries]
    assert len(plans) == 5
    assert "SCAN" not in str(plans)


def test_servers_that_start_together_build_the_schema_once(cluster):
    with ThreadPoolExecutor() as threads:
        databases = list(threads.map(Database, [cluster.new_database()] * 3))
    for opened in databases:
        store = MatchQueries(opened.engine)
        assert store.load(added(store).id)
        opened.close()


def test_the_migrations_build_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_commits_are_durable_wherever_the_file_is(tmp_path):
    with (
        closing(Database(tmp_path / "a folder" / "100% db?")) as store,
        store.engine.connect() as db,
    ):
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_an_upgrade_that_fails_halfway_leaves_nothing_behind(on_each_database, database):
    engine = create_engine(database_url(database))
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE ix_matches_deadline (in_the_way INTEGER)")
    with pytest.raises(MatchboxError, match="already"):
        Database(database)
    assert inspect(engine).get_table_names() == ["ix_matches_deadline"]
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused_untouched(store, database):
    def contents():
        store.engine.dispose()
        if store.engine.name == "sqlite":
            return database.read_bytes()
        with store.engine.connect() as connection:
            return connection.exec_driver_sql("SELECT * FROM matches, alembic_version").all()

    added(store)
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    before = contents()
    with pytest.raises(MatchboxError, match="newer version"):
        Database(database)
    assert contents() == before


def test_a_damaged_file_is_refused_untouched(tmp_path):
    (tmp_path / "db").write_text("not a database" * 20)
    with pytest.raises(MatchboxError, match="cannot be opened"):
        Database(tmp_path / "db")
    assert (tmp_path / "db").read_text() == "not a database" * 20


@pytest.mark.parametrize(
    "url",
    [
        "mysql://user:hunter2@127.0.0.1/name",
        "postgresql://user:hunter2@127.0.0.1:port/name",
        "postgresql:/user:hunter2@127.0.0.1/name",
        "host=127.0.0.1 password=hunter2",
        "sqlite://",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(MatchboxError, match="must be the path") as refusal:
        Database(url)
    assert "hunter2" not in str(refusal.value)


def test_a_postgresql_database_that_is_missing_is_named_without_its_password(cluster):
    with pytest.raises(MatchboxError, match=r"matchbox:\*\*\*@.*does not exist"):
        Database(cluster.new_database() + "_missing")


def test_a_missing_driver_says_what_to_install(cluster, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(MatchboxError, match=r"\.\[postgres\]"):
        Database(cluster.new_database())
