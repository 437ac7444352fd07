import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from binary_matchbox import MatchboxError
from binary_matchbox.server import Store
from binary_matchbox.server.schema import metadata
from tests.server.conftest import start


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_schema_and_may_run_again(tmp_path):
    Store(tmp_path / "a folder" / "100% db?").close()
    with closing(Store(tmp_path / "a folder" / "100% db?")) as store, store.engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_an_upgrade_that_fails_halfway_leaves_nothing_behind(tmp_path):
    execute(tmp_path / "db", "CREATE TABLE ix_matches_token_hash_b (in_the_way)")
    with pytest.raises(MatchboxError, match="already a table"):
        Store(tmp_path / "db")
    assert execute(tmp_path / "db", "SELECT name FROM sqlite_master") == [
        ("ix_matches_token_hash_b",)
    ]


def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path):
    Store(tmp_path / "newer").close()
    execute(tmp_path / "newer", "UPDATE alembic_version SET version_num = '99'")
    (tmp_path / "damaged").write_text("not a database" * 20)
    for name, cause in [("newer", "newer version"), ("damaged", "cannot be opened")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(MatchboxError, match=cause):
            Store(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


def test_a_move_that_cannot_be_saved_is_not_made_and_play_goes_on_later(http, tmp_path):
    (seat,) = start(http)
    before, file = seat.report(), tmp_path / "matches.sqlite"
    execute(file, "CREATE TRIGGER full BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, ''); END")
    answer = seat.send(before["choices"]["moves"][0]["notation"])
    assert (answer.status_code, answer.json()["code"]) == (503, "server.not_stored")
    assert seat.report() == before
    execute(file, "DROP TRIGGER full")
    assert seat.play_on()["version"] > before["version"]
