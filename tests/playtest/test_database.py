"""`playtest --database` and `export`, on generated matches."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from binary_matchbox import A, read_record
from binary_matchbox.players import Level
from tests.games import DATA
from tests.playtest.generated import NAMES, at_turn, store, stored, table_of, told


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "matches.sqlite"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def damage(database, match):
    with closing(sqlite3.connect(database)) as raw, raw:
        raw.execute("UPDATE matches SET saved = x'ff00' WHERE id = ?", [match.id])


def test_each_kind_of_row_is_counted_as_what_it_is_and_nobody_is_named(database, run):
    stopped, untouched = table_of(1, stop=at_turn(1, 2)), table_of(2, stop=lambda match: True)
    matches = [
        *map(stored, (table_of(0), table_of(1), stopped, untouched)),
        stored(stopped, datetime.now(UTC)),
        stored(untouched, is_open=True),
    ]
    damage(store(database, matches), matches[0])
    result = run("playtest", "--database", database, "--json", "--out", "report.html")
    figures = result.json
    assert (figures["matches"], figures["rounds"]) == (4, table_of(1).match.round_number)
    assert figures["left_out"] == {
        "invitations": 1,
        "never_begun": 1,
        "between_computers": 0,
        "played_on": 0,
        "single_rounds": 0,
    }
    fates = figures["rule_sets"][0]["people"]["between_people"]["fates"]
    assert fates == {"finished": 1, "resigned": 0, "abandoned": 1, "in_play": 1}
    unread = [(its["source"], its["code"]) for its in figures["unreadable"]]
    assert unread == [("2020-01-02 12:00:00 UTC", "save.damaged")]
    shown = result.out + result.err + (database.parent / "report.html").read_text("utf-8")
    assert not any(secret in shown for secret in (*NAMES, *(match.id for match in matches)))


def test_a_database_of_the_first_release_is_read_and_left_as_it_is(database, run, tmp_path):
    shutil.copy(DATA / "database_1.sqlite", database)
    before = contents(tmp_path)
    figures = run("playtest", "--database", database, "--json").json
    assert figures["matches"] == len(json.loads((DATA / "database_1.json").read_bytes())) + 1
    groups = [group for its in figures["rule_sets"] for group in its["people"].values()]
    assert [group["length"]["minutes"]["matches"] for group in groups] == [0] * 4
    assert run("export", "--database", database, "--json").json["written"] == 1
    assert contents(tmp_path) == before


def test_a_killed_servers_journal_is_read_and_left_as_it_is(database, run, tmp_path):
    (tmp_path / "live").mkdir()
    live = store(tmp_path / "live" / database.name, [stored(table_of(n)) for n in range(2)])
    with closing(sqlite3.connect(live)) as server:
        with server:
            server.execute("DELETE FROM matches WHERE rowid = 1")
        for suffix in ("", "-wal", "-mark"):
            shutil.copy(f"{live}{suffix}", tmp_path)
    before = contents(tmp_path)
    assert run("playtest", "--database", database, "--json").json["matches"] == 1
    assert contents(tmp_path).items() >= before.items()


@pytest.mark.parametrize("command", ["playtest", "export"])
def test_a_database_is_never_made(command, database, run, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("mine")
    for arguments, cause in [
        ([], "no database of the game"),
        (["--database", database], "no database of the game"),
        (["--database", "empty"], "no database of the game"),
        (["--database", "notes"], "cannot be opened"),
        (["--database", "mysql://host/name"], "must be the path"),
    ]:
        result = run(command, *arguments)
        assert (result.code, cause in result.err) == (2, True), result.err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["empty", "notes"]


def test_exported_records_give_the_databases_figures(database, run, monkeypatch):
    monkeypatch.setattr("binary_matchbox.playtest.sample.MOST_REVIEWED", 10)
    stopped = table_of(1, stop=at_turn(2, 2), level=Level.CASUAL)
    tables = [
        *map(table_of, [*range(11), 0]),  # two matches can be the same by chance
        table_of(20, names=("../CON", "Computer (perfect)")),
        table_of(21, level=Level.CASUAL, names=("", "")),
        told(told(stopped, A, "help"), A, "resign"),
    ]
    store(database, map(stored, tables))
    assert run("export", "--database", database, "--out", "out", "--json").json["matches"] == 15
    names = sorted(contents(database.parent / "out"))
    assert all(re.fullmatch(r"2020-01-02-[0-9a-f]{16}\.txt", name) for name in names)
    assert run("replay", f"out/{names[0]}").code == 0
    direct, exported = (
        run("playtest", *s, "--json").json for s in (["--database", database], ["out"])
    )
    for figures in (direct, exported):
        for group in figures["rule_sets"][0]["people"].values():
            del group["length"]["minutes"]
    assert exported == direct


def test_export_can_be_run_again_and_overwrites_nothing(database, run):
    matches = [stored(table_of(seed)) for seed in range(4)]
    matches[:2] = replace(matches[0], id="abc"), replace(matches[1], id="ABC")
    damage(store(database, [*matches, stored(table_of(9, stop=at_turn(1, 2)))]), matches[3])
    assert "3 records were written" in run("export", "--database", database).out
    folder = database.parent / "exported-records"
    found = {read_record(text) for text in contents(folder).values()}
    assert found == {match.table.record for match in matches[:3]}

    edited = min(folder.iterdir())
    edited.write_text("mine")
    store(database, [stored(table_of(5))])
    again = run("export", "--database", database, "--json")
    counts = {"written": 1, "already_there": 2, "in_the_way": 1, "unfinished": 1, "damaged": 1}
    counts["played_on"] = counts["single_rounds"] = 0
    assert again.json == {"matches": 3, **counts, "folder": "exported-records"}
    assert (edited.read_text(), edited.name in again.err) == ("mine", True)
    assert "3 ya estaban" in run("export", "--database", database, "--lang", "es").out
    refused = run("export", "--database", database, "--out", edited)
    assert (refused.code, "need a folder" in refused.err) == (2, True)
