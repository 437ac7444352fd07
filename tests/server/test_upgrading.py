"""A database of the first release is brought up to date, whole or not at all."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.database.migrations import schema_of
from binary_matchbox.server.matches.queries import MatchQueries
from tests.forking import FORKS
from tests.games import DATA
from tests.server.clients import rows_of

COPIES = 2000


@pytest.fixture
def old_file(tmp_path):
    """The sample, with an open invitation too."""
    file = shutil.copy(DATA / "database_1.sqlite", tmp_path / "old")
    with closing(sqlite3.connect(file)) as raw, raw:
        raw.execute(
            "UPDATE matches SET token_hash_b = NULL, invited_at = updated_at"
            " WHERE id IN (SELECT rematch_id FROM matches)"
        )
    return file


def old_rows(file):
    with closing(sqlite3.connect(file)) as raw:
        raw.row_factory = sqlite3.Row
        return {row["id"]: dict(row) for row in raw.execute("SELECT * FROM matches")}


def multiply(file):
    with closing(sqlite3.connect(file)) as raw, raw:
        rows = raw.execute("SELECT * FROM matches").fetchall()
        copies = ((f"{row[0]}{number}", *row[1:]) for row in rows for number in range(COPIES))
        raw.executemany(f"INSERT INTO matches VALUES ({', '.join('?' * len(rows[0]))})", copies)


def test_each_match_gets_its_true_status_and_deadline(on_each_database, database, old_file, run):
    before = old_rows(old_file)
    assert run("backup", database, "--database", old_file).code == 0
    with closing(Database(database)) as opened:
        rows = rows_of(opened.engine)["matches"]
        assert {row["status"] for row in rows} == {"waiting", "playing", "ended"}
        for row in rows:
            old = before[row["id"]]
            assert row["status"] == MatchQueries(opened.engine).load(row["id"]).status
            assert row["updated_at"] == datetime.fromisoformat(old["updated_at"] + "Z")
            invited_at = old["invited_at"] and datetime.fromisoformat(old["invited_at"] + "Z")
            assert row["deadline"] == (invited_at and invited_at + timedelta(days=7))


def upgrade_and_die_halfway(database):
    Database(database, on_progress=lambda done, total: done > total / 2 and os._exit(9))


@pytest.mark.fault
def test_an_upgrade_that_is_killed_halfway_loses_nothing(on_each_database, database, old_file, run):
    multiply(old_file)
    assert run("backup", database, "--database", old_file).code == 0
    dying = FORKS.Process(target=upgrade_and_die_halfway, args=[database])
    dying.start()
    dying.join()
    assert dying.exitcode == 9
    with closing(Database(database, as_it_is=True)) as opened, opened.snapshot() as connection:
        assert schema_of(connection, "") == "1"
    with closing(Database(database)) as opened:
        saves = {row["id"]: row["saved"] for row in rows_of(opened.engine)["matches"]}
    assert saves == {match_id: row["saved"] for match_id, row in old_rows(old_file).items()}


def test_a_long_upgrade_shows_its_progress(old_file, run, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.main.run", lambda *_: None)
    multiply(old_file)
    total = len(old_rows(old_file))
    serve = ("serve", "--no-browser", "--port", 0, "--database", old_file)
    lines = run(*serve).err.splitlines()
    assert f"5000 of {total} matches" in lines[0]
    assert f"{total} of {total} matches" in lines[-1]
    assert run(*serve).err == ""
