"""Going back to a backup: after a kill, under a running server, and with pages open."""

import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing

import pytest

from binary_matchbox import MatchboxError
from binary_matchbox.server.infra.database.engine import Database
from tests.forking import forked_serving
from tests.games import DATA, ONE_AGAINST_ZERO
from tests.server.clients import befriend, client, go_back_to, invite, rows_of, start
from tests.serving import served

pytestmark = pytest.mark.fault


@pytest.fixture
def killed(database, run, tmp_path):
    """A server made a match and a backup, then more matches, and was killed."""
    with forked_serving("--database", database) as server, client(server.url) as http:
        a, _ = befriend(http, leader="A")
        report = a.report()
        assert run("backup", tmp_path / "backup", "--database", database).code == 0
        a.play_on()
        for _ in range(20):
            invite(http)
    assert database.with_name(f"{database.name}-wal").stat().st_size
    return a, report


def matches_in(database):
    with closing(Database(database)) as opened:
        return len(rows_of(opened.engine)["matches"])


@pytest.mark.parametrize("left_by", ["this release", "a release with no marks"])
def test_a_backup_copied_over_a_killed_servers_file_is_noticed(killed, database, tmp_path, left_by):
    if left_by != "this release":
        database.with_name(f"{database.name}-mark").unlink()
    shutil.copyfile(tmp_path / "backup", database)
    with pytest.raises(MatchboxError, match="not the database that wrote"):
        Database(database)
    assert database.read_bytes() == (tmp_path / "backup").read_bytes()
    database.with_name(f"{database.name}-wal").unlink()  # as the message says
    assert matches_in(database) == 1


def test_backup_does_not_restore_beside_a_killed_servers_journal(killed, database, run, tmp_path):
    database.rename(tmp_path / "aside")
    result = run("backup", database, "--database", tmp_path / "backup")
    assert (result.code, "-wal" in result.err, database.exists()) == (2, True, False)
    with pytest.raises(MatchboxError, match="not the database that wrote"):
        Database(database)
    (tmp_path / "aside").rename(database)
    assert matches_in(database) == 21


def test_the_documented_restore_is_safe_after_a_kill(killed, database, run, tmp_path):
    a, report = killed
    assert run("backup", tmp_path / "restored", "--database", tmp_path / "backup").code == 0
    with served(tmp_path / "restored") as site, client(site.url) as http:
        assert a.through(http).report() == report
    assert matches_in(database) == 21


def test_a_killed_servers_file_can_be_backed_up_or_moved_with_its_journal(
    killed, database, run, tmp_path
):
    for suffix in ("", "-wal"):
        shutil.copyfile(f"{database}{suffix}", tmp_path / f"moved{suffix}")
    assert matches_in(tmp_path / "moved") == 21
    assert run("backup", tmp_path / "copy", "--database", database, "--json").json["matches"] == 21


def test_a_damaged_index_is_noticed_at_the_start_and_by_backup(database, run, tmp_path):
    with served(database) as site, client(site.url) as http:
        match_id = invite(http).id.encode()
    contents = database.read_bytes()
    before, _, after = contents.rpartition(match_id)
    database.write_bytes(before + match_id[::-1] + after)
    with pytest.raises(MatchboxError, match="is damaged"):
        Database(database)
    assert "is damaged" in run("backup", tmp_path / "copy", "--database", database).err


def test_only_its_owner_can_read_a_database_new_or_old(database):
    def modes():
        with served(database) as site, client(site.url) as http:
            invite(http)
            files = list(database.parent.glob(f"{database.name}*"))
            assert len(files) >= 3
            return {stat.S_IMODE(file.stat().st_mode) for file in files}

    assert modes() == {0o600}
    database.chmod(0o644)
    assert modes() == {0o600}


def test_a_second_server_on_one_file_is_told_so(database, run, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.main.run", lambda *_: None)
    serve = ("serve", "--no-browser", "--port", 0, "--database", database)
    with forked_serving("--database", database):
        assert "Another server is already using" in run(*serve).out
    assert "Another server" not in run(*serve).out


def test_a_move_on_a_lost_position_is_refused_and_everyone_goes_back(on_each_database, site, http):
    a, b = befriend(http, leader="A")
    backup, report = rows_of(site.store.engine), b.report()
    with b.following() as news:
        a.play_on()
        lost = b.play_on()
        news.report_at(lost["version"])
        go_back_to(backup, site.store.engine)
        assert b.send("resign", lost["version"]).json()["code"] == "table.stale"
        news.until(lambda _: news.report == report)
        assert news.report_at(a.play_on()["version"]) == b.report()


def test_followers_go_back_with_no_move_and_a_poll_from_the_future_is_answered(
    on_each_database, database, monkeypatch
):
    monkeypatch.setattr("binary_matchbox.server.matches.service.CATCH_UP_SECONDS", 0.05)
    with served(database) as site, client(site.url) as http:
        a, b = befriend(http, leader="A")
        backup, report = rows_of(site.store.engine), b.report()
        with b.following() as news:
            news.report_at(a.play_on()["version"])
            go_back_to(backup, site.store.engine)
            back = news.until(lambda _: news.report == report)
        assert b.post("news", revision=back["revision"] + 1).json()["report"] == report


def test_a_revision_that_comes_round_again_is_not_taken_for_the_lost_one(
    on_each_database, database
):
    with (
        served(database) as one,
        served(database) as two,
        client(one.url) as http,
        client(two.url) as other,
    ):
        one.seed = ONE_AGAINST_ZERO
        a, b = befriend(http, leader="A")
        backup = rows_of(one.store.engine)
        lost = a.send("R1").json()
        go_back_to(backup, one.store.engine)
        a.through(other).send("resign").raise_for_status()
        assert b.send("R0", lost["version"]).json()["code"] == "illegal.match_over"


@pytest.mark.parametrize("damage", ["{", "[]", "null", b"\xff\xfe"])
def test_one_damaged_row_spoils_only_itself(damage, site, http, database):
    seats = [start(http)[0] for _ in range(3)]
    asked = {"tokens": [seat.token for seat in seats]}
    whole = http.post("/api/v1/summaries", json=asked).json()["matches"]
    with closing(sqlite3.connect(database)) as raw, raw:
        raw.execute(
            "UPDATE matches SET summary = CAST(? AS TEXT) WHERE id != ?", (damage, seats[2].id)
        )
        raw.execute(
            "UPDATE matches SET saved = CAST(? AS TEXT) WHERE id = ?", (damage, seats[0].id)
        )
    assert http.post("/api/v1/summaries", json=asked).json()["matches"] == whole[:2]


@pytest.mark.parametrize("column", ["updated_at", "deadline", "rematch_by", "saved"])
def test_a_damaged_match_that_is_followed_stops_neither_others_nor_a_backup(
    column, database, run, monkeypatch, tmp_path
):
    monkeypatch.setattr("binary_matchbox.server.matches.service.CATCH_UP_SECONDS", 0.02)
    with served(database) as site, client(site.url) as http:
        damaged, (a, b) = invite(http), befriend(http, leader="A")
        backup, report = rows_of(site.store.engine), b.report()
        with damaged.following() as first, b.following() as news:
            first.next()
            news.report_at(a.play_on()["version"])
            go_back_to(backup, site.store.engine)
            with closing(sqlite3.connect(database)) as raw, raw:
                damage = f"UPDATE matches SET {column} = 'X', revision = 9 WHERE id = ?"
                raw.execute(damage, [damaged.id])
            news.until(lambda _: news.report == report)
            assert damaged.get().status_code in (200, 422)
            assert news.report_at(a.play_on()["version"]) == b.report()
        assert run("backup", tmp_path / "copy", "--database", database).code == 0


def test_a_file_with_no_mark_that_was_replaced_after_its_journal_is_noticed(tmp_path):
    live = shutil.copy(DATA / "database_1.sqlite", tmp_path / "live")
    with closing(sqlite3.connect(live)) as raw:
        raw.execute("PRAGMA journal_mode = WAL")
        with raw:
            raw.execute("UPDATE matches SET revision = revision + 1")
        for folder in ("killed", "restored"):
            (tmp_path / folder).mkdir()
            for suffix in ("", "-wal"):
                shutil.copy(f"{live}{suffix}", tmp_path / folder)
    assert matches_in(tmp_path / "killed" / "live") == 5
    restored = shutil.copy(DATA / "database_1.sqlite", tmp_path / "restored" / "live")
    os.utime(restored, (time.time() + 60,) * 2)
    with pytest.raises(MatchboxError, match="not the database that wrote"):
        Database(restored)
