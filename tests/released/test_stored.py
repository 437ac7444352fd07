"""What any release stored still opens whole. The samples in `tests/data` never change.

A sample's number is that of its format. `tests/web/` and `tests/client/` open the browser's.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from binary_matchbox import PRESETS, A, write_record
from binary_matchbox.bots.bot import Bot
from binary_matchbox.bots.online.addresses import read_address
from binary_matchbox.certificate import certify
from binary_matchbox.cli.commands.connect import KeptSeat
from binary_matchbox.cli.saves import Slot
from binary_matchbox.players import Level
from binary_matchbox.playtest.opinions import Opinions, opinion_figures
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.spreads import Spreads
from binary_matchbox.table import dumps, loads
from scripts import postgres
from tests.bots.samples import UNHURRIED, bot_that
from tests.games import DATA
from tests.server.clients import SeatClient, client, wait_until
from tests.server.rooms.clients import Member, play
from tests.server.seekers import club_on
from tests.serving import served
from tests.tables import after

SEATS = json.loads((DATA / "database_1.json").read_bytes())
CLUB = json.loads((DATA / "database_6.json").read_bytes())


@pytest.fixture(scope="module")
def cluster():
    with postgres.running() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "restored to postgresql"])
def copy_of(request, tmp_path, run):
    def copy_of(sample):
        file = shutil.copy(DATA / sample, tmp_path)
        if request.param == "sqlite":
            return file
        url = request.getfixturevalue("cluster").new_database()
        assert run("backup", url, "--database", file).code == 0
        return url

    return copy_of


def test_every_match_in_the_database_is_as_it_was_and_can_go_on(copy_of):
    with served(copy_of("database_1.sqlite")) as site, client(site.url) as http:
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


@pytest.fixture
def club(copy_of):
    """Its server starts an hour after the sample's stopped, and then time stands still."""
    with club_on(copy_of("database_6.sqlite")) as club:
        club.now = datetime.fromisoformat(CLUB["made_at"]) + timedelta(hours=1)
        yield club


def test_profiles_ratings_clocks_and_a_room_are_as_they_were_and_can_go_on(club):
    ana, caro, jon = (club.person(cookies=CLUB["cookies"][name]) for name in ("Ana", "Caro", "Jon"))
    http, profile, room = club.person().http, CLUB["profile"], CLUB["room"]
    assert ana.post("profile")["profile"]["name"] == "Ana"
    assert ana.get("profile/link")["secret"] == profile["link"]
    assert ana.get("profile/progress")["progress"] == profile["progress"]
    assert [seat["id"] for seat in ana.post("profile/seats", seats=[])["seats"]] == profile["seats"]
    assert ana.get("rating")["rating"] == profile["rating"]
    assert caro.rating_after(1)["history"][0]["won"]  # that result was still in the outbox

    organiser, pupil = Member(http, room["organiser"]), Member(http, room["player"])
    assert [line["name"] for line in organiser.report()["standings"]] == room["names"]
    assert organiser.get("/readings").json() == room["readings"]
    assert pupil.seat().id == CLUB["matches"]["in a room"]["id"]
    assert jon.seek().id == CLUB["matches"]["rated"]["id"]

    def time_left(held):
        return (SeatClient(http, held["id"], held["tokens"][0]).report().get("clock") or {}).get(
            "left"
        )

    # The hour was an outage, which costs nobody any time.
    wait_until(lambda: all(time_left(one) == one["time_left"] for one in CLUB["matches"].values()))
    for held in CLUB["matches"].values():
        seats = [SeatClient(http, held["id"], token) for token in held["tokens"]]
        report = seats[0].report()
        assert seats[0].get("/record").text == held["record"]
        assert report["frames"][-1]["hands"] == held["hands"]
        assert play(*seats, moves=1)["version"] > held["version"]
        seats[0].send("resign").raise_for_status()
    assert jon.rating_after(1)["history"][0]["rival"] == "Kim"
    wait_until(lambda: any(game["winner"] for game in pupil.report()["history"]))


def rows_in(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(database.execute(f"SELECT * FROM {name}")) for (name,) in tables}


def test_every_table_goes_to_postgresql_and_back_unchanged(cluster, run, tmp_path):
    sample, url = tmp_path / "sample.sqlite", cluster.new_database()
    shutil.copy(DATA / "database_6.sqlite", sample)
    rows = rows_in(sample)
    assert all(rows.values())
    assert run("backup", url, "--database", sample).code == 0
    assert run("backup", tmp_path / "back.sqlite", "--database", url).code == 0
    assert rows_in(tmp_path / "back.sqlite") == rows


def who_wins(own, rival):
    return (own > rival) - (own < rival)


@pytest.mark.parametrize(
    ("number", "payoff", "version"), [(1, None, "5239e3b6633b"), (2, who_wins, "b6596a4343ed")]
)
def test_a_strategy_file_still_plays_its_game_perfectly(number, payoff, version):
    strategy = Strategy((DATA / f"four_turns_{number}.strategy").read_bytes(), payoff)
    low, high = certify(strategy)
    assert (strategy.version, strategy.rules.turns) == (version, 4)
    assert high - low == pytest.approx(0)


def test_a_file_of_spreads_still_holds_those_of_its_game():
    values = shipped(PRESETS["quick"]).open_hand
    spreads = Spreads.from_bytes(values, (DATA / "quick_1.spreads").read_bytes())
    assert spreads.stored == Spreads.worked_out(values).stored


def test_a_rooms_opinions_are_still_counted():
    opinions = Opinions.of_file((DATA / "opinions_1.json").read_bytes())
    said = {"fun": {"yes": 2, "partly": 0, "no": 1}, "clear": {"yes": 0, "partly": 1, "no": 0}}
    rules = "specials=none turns=5 rounds=3"
    assert opinion_figures([opinions]) == [{"rules": rules, "rooms": 1} | said]


def test_connect_still_finds_the_seats_that_it_kept(data_folder):
    shutil.copytree(DATA / "seats_1", data_folder / "seats")
    bot = Bot("mine.py", ("python", "/bots/mine.py"), Path("/bots"))
    in_a_room = KeptSeat(read_address("play.example.org/#/room/ACDEF34"), Level.CASUAL, None)
    invited = KeptSeat(read_address("play.example.org/#/friend/i8rY3o3eMfLD"), bot, "Mine")
    assert (in_a_room.key, in_a_room.passcode) == ("3771fa506356d537645f3ad004aaa1a4", "HJK479")
    assert (invited.key, invited.passcode) == ("5beacd157142ebc84936f76fd2fa5183", None)


def test_a_save_against_a_bot_is_as_it_was_and_runs_that_bot(data_folder, tmp_path, run):
    sample = (DATA / "against_a_bot_5.json").read_text("utf-8")
    assert json.loads(dumps(loads(sample))) == json.loads(sample)
    (tmp_path / "mine.py").write_text(bot_that("print('My move', file=sys.stderr)"))
    (data_folder / "matches").mkdir(parents=True)
    moved_here = sample.replace('"/bots"', json.dumps(str(tmp_path)))
    (data_folder / "matches" / "1.json").write_text(moved_here, "utf-8")
    assert "My move" in run("play", "--resume", *UNHURRIED, typed="a\na\n").err
    assert Slot(1).load().version > loads(sample).version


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
