"""What the first release stored still opens whole. The samples in `tests/data` never change.

`tests/web/test_offline.py` does the same for a browser's save.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from binary_matchbox import A, write_record
from binary_matchbox.cli.saves import Slot
from binary_matchbox.table import dumps, loads
from scripts import postgres
from tests.games import DATA
from tests.server.clients import SeatClient, client
from tests.serving import served
from tests.tables import after

SEATS = json.loads((DATA / "database_1.json").read_bytes())


@pytest.fixture(params=["sqlite", "restored to postgresql"])
def database(request, tmp_path, run):
    file = shutil.copy(DATA / "database_1.sqlite", tmp_path)
    if request.param == "sqlite":
        yield file
        return
    with postgres.running() as cluster:
        url = cluster.new_database()
        assert run("backup", url, "--database", file).code == 0
        yield url


def test_every_match_in_the_database_is_as_it_was_and_can_go_on(database):
    with served(database) as site, client(site.url) as http:
        tokens = [held["token"] for held in SEATS.values()]
        listed = http.post("/api/v1/summaries", json={"tokens": tokens}).json()["matches"]
        assert len(listed) == len(SEATS) + 1  # and the rematch
        assert {match["geometry"]["turns"] for match in listed} == {8}
        for held in SEATS.values():
            seat = SeatClient(http, held["id"], held["token"])
            report = seat.report()
            assert seat.get("/record").text == held["record"]
            assert report["frames"][-1]["hands"] == held["hands"]
            assert report["version"] == held["version"]
            assert (held["online"] or {}).items() <= (report["online"] or {}).items()
            assert report["outcome"] or seat.play_on()["version"] > held["version"]


def test_the_terminals_save_is_as_it_was_and_can_go_on(data_folder, run):
    sample = DATA / "terminal_save_1.json"
    (data_folder / "matches").mkdir(parents=True)
    shutil.copy(sample, data_folder / "matches" / "1.json")
    before = Slot(1).load()
    assert write_record(before.record).split("\n") == json.loads(sample.read_bytes())["record"]
    assert run("play", "--resume", typed="a\n").code == 0
    assert Slot(1).load().version > before.version


def saves_of_the_first_release():
    sample = f"{(DATA / 'database_1.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(sample, uri=True)) as database:
        return dict(database.execute("SELECT id, saved FROM matches")) | {
            "terminal": (DATA / "terminal_save_1.json").read_text("utf-8"),
            "browser": json.loads((DATA / "browser_save_1.json").read_bytes())["matches"][0][
                "saved"
            ],
        }


def test_every_save_gets_the_deals_and_the_computers_moves_that_its_release_gave_it():
    """That release played each to its end, with the first legal move for every person."""
    played_on = {}
    for name, saved in saves_of_the_first_release().items():
        table = loads(dumps(loads(saved)))
        while not (match := table.match).outcome:
            table = after(table, match.to_move or A, next(iter(match.legal_moves), "next_round"))
        played_on[name] = {"version": table.version, "record": write_record(table.record)}
    assert played_on == json.loads((DATA / "played_on_1.json").read_bytes())
