from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from binary_matchbox.server.infra.database.engine import Database
from tests.server.clients import befriend, client, invite, rows_of, start
from tests.serving import served


def rows(database):
    with closing(Database(database, as_it_is=True)) as opened:
        return rows_of(opened.engine)


def test_a_backup_taken_during_play_can_be_served(on_each_database, database, http, run, tmp_path):
    def play():
        while not done.is_set():
            (seat,) = start(http, level="random")
            seat.play_on()

    a, _ = befriend(http, leader="A")
    report, done, file = a.play_on(), Event(), tmp_path / "backups" / "monday.sqlite"
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(play)
        try:
            result = run("backup", file, "--database", database, "--json")
        finally:
            done.set()
        playing.result()
    assert list(file.parent.iterdir()) == [file]
    assert result.json == {"matches": len(rows(file)["matches"]), "copy": str(file)}
    with served(file) as site, client(site.url) as restored:
        assert a.through(restored).report() == report


def test_matches_go_to_postgresql_and_back_unchanged(cluster, database, http, run, tmp_path):
    invite(http)
    befriend(http, leader="A")[0].play_on()
    url = cluster.new_database()
    assert "2 matches" in run("backup", url, "--database", database).out
    assert run("backup", tmp_path / "back", "--database", url).code == 0
    assert rows(tmp_path / "back") == rows(database)
    again = run("backup", url, "--database", database)
    assert (again.code, "already" in again.err) == (2, True)


def test_a_backup_overwrites_nothing_and_invents_nothing(database, http, run, tmp_path):
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "empty").touch()
    for target, source, cause in [
        (tmp_path / "notes", database, "already"),
        (database, database, "already"),
        (tmp_path / "notes" / "copy", database, "could not be written"),
        (tmp_path / "copy", tmp_path / "missing", "no database of the game"),
        (tmp_path / "copy", tmp_path / "empty", "no database of the game"),
        (tmp_path / "copy", tmp_path / "notes", "cannot be opened"),
    ]:
        result = run("backup", target, "--database", source)
        assert (result.code, cause in result.err) == (2, True), result.err
    assert (tmp_path / "notes").read_text() + (tmp_path / "empty").read_text() == "mine"
    assert not any((tmp_path / name).exists() for name in ("copy", "missing"))
