"""What a teacher learns from a room, takes away from it, and leaves behind."""

import csv
import io
import json
from zipfile import ZipFile

import pytest

from binary_matchbox import read_record
from binary_matchbox.server.rooms import service
from binary_matchbox.server.rooms.queries import LIFE, condemn
from binary_matchbox.tournament.spreadsheets import as_text
from tests.server.clients import rows_of, start, wait_until
from tests.server.rooms.clients import begun, open_room, play, refusal


@pytest.fixture(autouse=True)
def _tidying_often(monkeypatch):
    monkeypatch.setattr(service, "TIDYING_SECONDS", 0.05)


def cells(answer, separator):
    assert answer.content.startswith(b"\xef\xbb\xbf")
    return [*csv.reader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=separator)]


def lesson(http):
    """A room in which Ana has misread a row, and that question."""
    organiser, ana, ben = begun(http, "Ana", "Ben", rules="kids", reads_rows=True)
    row = play(ana.seat(), ben.seat(), moves=6)["frames"][-1]["rows"]["A"]
    question = {"match": ana.seat().id, "round": 1, "row": row}
    assert ana.do("/readings", **question, answer=999) == {"is_right": False}
    return organiser, ana, ben, question


def test_readings_are_judged_by_the_server_once_and_told_only_to_the_teacher(
    http, on_each_database
):
    organiser, ana, ben, question = lesson(http)
    assert ana.do("/readings", **question, answer=int(question["row"], 2)) == {"is_right": False}
    row = play(ana.seat(), ben.seat(), moves=2)["frames"][-1]["rows"]["B"]
    assert ben.do("/readings", **question | {"row": row}, answer=int(row, 2)) == {"is_right": True}
    for wrong, code in (
        ({"row": "11111"}, "room.not_your_row"),
        ({"round": 2}, "room.not_your_row"),
        ({"match": "another"}, "room.no_match"),
    ):
        assert refusal(ana.post("/readings", **question | wrong, answer=1)) == (409, code)
    readers = organiser.get("/readings").json()["readers"]
    assert [(one["name"], one["asked"], one["right"]) for one in readers] == [
        ("Ben", 1, 1),
        ("Ana", 1, 0),
    ]
    assert [row[-2:] for row in cells(organiser.get("/standings.csv"), ",")[1:]] == [
        ["1", "0"],
        ["1", "1"],
    ]
    assert "right" not in json.dumps([organiser.projector(), ben.report()])


def test_results_open_in_an_english_and_a_spanish_spreadsheet(http):
    organiser, *_ = begun(http, 'Íñigo, "el 2"; sí', "=1+1")
    organiser.do("/matches/1", winner="B")
    for query, separator, heading in (
        ({}, ",", "Name"),
        ({"lang": "es"}, ";", "Nombre"),
        ({"lang": "es", "separator": ","}, ",", "Nombre"),
    ):
        rows = cells(organiser.get("/standings.csv", **query), separator)
        assert [row[1] for row in rows] == [heading, "'=1+1", 'Íñigo, "el 2"; sí']
        assert rows[1] == ["1", "'=1+1", "", "1", "1", "0", "0"]
    spanish = organiser.headers | {"Accept-Language": "es"}
    _, row = cells(http.get(f"{organiser.path}/matches.csv", headers=spanish), ";")
    assert row[4:] == ["'=1+1", "'=1+1", "anotada por quien organiza", "sí"]


@pytest.mark.parametrize("name", ["+1", "-1", "@a", "007", "1/2", "1e5", "TRUE", "ene-5", "'a"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_the_records_have_no_deal_that_is_in_play(http):
    organiser, _, ben, _ = lesson(http)
    with ZipFile(io.BytesIO(organiser.get("/records.zip").content)) as archive:
        (record,) = (read_record(archive.read(name)) for name in archive.namelist())
    assert record.names == ("Ana", "Ben")
    assert (len(record.match.round.history), record.match.round.deal) == (6, None)
    assert refusal(ben.post(fun="no")) == (409, "room.not_asked")


def test_playtest_takes_neither_a_bot_nor_the_computer_for_a_person(http, database, tmp_path, run):
    organiser = open_room(http)
    for name in "ABC":
        organiser.ask_to_join(name, bot=True)
    organiser.do("/start")
    with ZipFile(io.BytesIO(organiser.get("/records.zip").content)) as archive:
        archive.extractall(tmp_path / "records")
    for source in ("--database", database), (tmp_path / "records",):
        figures = json.loads(run("playtest", *source, "--json").out)
        assert figures["left_out"]["between_computers"] == 2


def test_playtest_reports_the_opinions_from_the_database_and_from_the_records(
    http, database, tmp_path, run
):
    organiser, ana, ben = begun(http, "Ana", "Ben", rules="kids", asks_opinions=True)
    open_room(http, asks_opinions=True)
    organiser.do("/finish", call_off=True)
    ana.do(fun="no")
    assert ana.do(fun="yes", clear="partly")["fun"] == "yes"
    ben.do(fun="yes")
    said = {"fun": {"yes": 2, "partly": 0, "no": 0}, "clear": {"yes": 0, "partly": 1, "no": 0}}
    assert organiser.report()["opinions"] == said
    with ZipFile(io.BytesIO(organiser.get("/records.zip").content)) as archive:
        archive.extractall(tmp_path / "records")
    for source in ("--database", database), (tmp_path / "records",):
        figures = json.loads(run("playtest", *source, "--json").out)
        assert figures["opinions"] == [
            {"rules": "specials=none turns=5 rounds=3", "rooms": 1} | said
        ]
        assert figures["unreadable"] == []
    (tmp_path / "records" / "opinions.json").write_text('{"fun": 3}')
    told = run("playtest", tmp_path / "records", "--out", tmp_path / "report.html").out
    for text in told, (tmp_path / "report.html").read_text("utf-8"):
        assert "Was it fun? Yes 2, partly 0, no 0." in text
        assert "answers as the game writes them" in text


@pytest.mark.parametrize("how", ["told", "in time", "cut short"])
def test_a_room_deletes_all_that_is_its_own(http, site, clock, how, on_each_database):
    start(http)
    organiser, ana, *_ = lesson(http)
    assert organiser.do(is_paused=True)["deletes_in"] == LIFE.total_seconds()
    if how == "told":
        assert organiser.do("/delete") == organiser.do("/delete") == {}
    elif how == "in time":
        clock.wait(LIFE.total_seconds() - 1)
        assert organiser.report()["deletes_in"] == 1
        clock.wait(1)
    else:
        with site.store.engine.begin() as connection:
            condemn(connection, organiser.ticket["id"], clock() + LIFE)
    assert refusal(ana.post("/news")) == (404, "room.unknown")
    wait_until(lambda: not rows_of(site.store.engine)["rooms"])
    rows = rows_of(site.store.engine)
    assert (len(rows["matches"]), rows["room_readings"]) == (1, [])
    assert "Ana" not in str(rows)


def test_a_damaged_room_says_so(http, site):
    organiser = open_room(http)
    with site.store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE rooms SET saved = '{}', revision = 9")
    assert refusal(organiser.post("/news")) == (409, "room.damaged")
