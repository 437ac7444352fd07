"""What the first release stored still opens whole. The samples in `tests/data` never change.

`tests/web/test_offline.py` does the same for a browser's save.
"""

import json
import shutil

import pytest

from binary_matchbox import write_record
from binary_matchbox.cli.shelf import Slot
from scripts import postgres
from tests.games import DATA
from tests.server.clients import SeatClient, client
from tests.serving import served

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
