"""Clocks as a server keeps them: with nobody connected, across processes, and through outages."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from binary_matchbox.server.infra import uptime
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.matches import timekeeper
from tests.forking import forked_serving
from tests.server.clients import SeatClient, befriend, client, invite, rows_of, wait_until
from tests.server.test_endings import count, engine, tally  # noqa: F401
from tests.serving import served

CLOCK = {"initial": 60, "increment": 2}


class Time:
    def __init__(self):
        self.now = datetime(2030, 1, 2, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def passes(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def time(monkeypatch):
    """It leaps, while by the real calendar no server ever stalls."""
    monkeypatch.setattr(timekeeper, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(uptime, "real_time", Time())
    return Time()


@pytest.fixture
def site(database, time):
    with served(database, clock=time) as site:
        yield site


def begun(http, clock=CLOCK, **setup):
    """The seat that is to move once both have, and its rival."""
    a, b = befriend(http, clock=clock, leader="A", **setup)
    a.play_on()
    return (a, b) if b.play_on()["to_move"] == "A" else (b, a)


def left_to(seat):
    report = seat.report()
    return report["clock"]["left"][report["seat"]] / 1000


def wait_for_a_beat(site, time):
    wait_until(lambda: [row["alive_at"] for row in uptime_in(site.store.engine)] == [time.now])


def uptime_in(opened):
    with opened.connect() as connection:
        return connection.execute(uptime.uptime.select()).mappings().all()


@pytest.mark.parametrize(
    "clock",
    [
        {"initial": 9, "increment": 0},
        {"initial": 10_801, "increment": 0},
        {"initial": 60, "increment": -1},
        {"initial": 60, "increment": 181},
        {"initial": 60.5, "increment": 0},
        {"initial": 60},
        "3+2",
    ],
)
def test_a_clock_that_is_out_of_range_is_refused_by_name(shared_http, clock):
    answer = shared_http.post("/api/v1/invitations", json={"clock": clock})
    assert (answer.status_code, "clock" in answer.json()["message"]) == (422, True)


def test_a_guest_sees_the_clock_which_waits_for_them_and_a_rematch_keeps_it(http, time):
    a = invite(http, clock=CLOCK, leader="A")
    time.passes(6 * 24 * 3600)
    seen = SeatClient(http, a.id, None).report()
    assert (seen["status"], seen["clock"]["initial"], "wait" in seen) == ("waiting", 60, False)
    b = SeatClient(http, a.id, a.post("join", bot=True).json()["tokens"]["B"])
    now = http.get("/api/v1/time").json()["now"]
    assert b.report()["wait"]["until"] - now == 301_000

    with b.following() as news:
        time.passes(301)
        report = news.report_at(2)
    assert (report["status"], report["outcome"]) == ("called_off", None)
    listed = http.post("/api/v1/summaries", json={"tokens": [a.token]}).json()["matches"]
    assert [(one["status"], one["to_move"]) for one in listed] == [("called_off", None)]

    a.post("rematch")
    rematch = SeatClient(http, b.post("rematch").json()["online"]["rematch"], a.token)
    report = rematch.report()
    assert (report["clock"]["left"]["A"], report["online"]["bots"]) == (60_000, ["B"])
    time.passes(301)
    wait_until(lambda: rematch.report()["status"] == "called_off")


def test_two_servers_end_each_match_on_time_once_with_nobody_connected(engine, database, time):  # noqa: F811
    with served(database, clock=time) as one, served(database, clock=time) as two:
        for site in one, two:
            site.app.state.matches.endings.subscribe("tally", count)
        with client(one.url) as http:
            movers = [begun(http)[0] for _ in range(5)]
            time.passes(62)
            wait_until(lambda: len(tally(engine)) >= 5 and not rows_of(engine)["outbox"])
            assert movers[0].send("pass").is_error
    assert tally(engine) == sorted((mover.id, "timeout") for mover in movers)


def test_moves_leave_the_deadline_alone_and_an_early_one_ends_nothing(site, http, time):
    seats, deadlines = begun(http), set()
    for _ in range(6):
        time.passes(2)
        next(seat for seat in seats if seat.report()["choices"]["moves"]).play_on()
        deadlines.add(site.store.load(seats[0].id).deadline)
    (time.now,) = deadlines
    wait_until(lambda: site.store.load(seats[0].id).deadline > time.now)
    assert seats[0].report()["status"] == "playing"


def test_the_next_round_starts_by_itself(http, time):
    seats = begun(http, rules="turns=4")
    while movers := [seat for seat in seats if seat.report()["choices"]["moves"]]:
        movers[0].play_on()
    report = seats[0].play_on()
    assert (report["round"], report["wait"]["ready"]) == (1, [report["seat"]])
    time.passes(13)
    wait_until(lambda: seats[1].report()["round"] == 2)


def test_an_outage_is_not_charged_whichever_server_comes_back(on_each_database, database, time):
    with served(database, clock=time) as one, served(database, clock=time), client(one.url) as http:
        mover, _ = begun(http)
        time.passes(21)
        wait_for_a_beat(one, time)
    time.passes(3600)
    with served(database, clock=time) as again, client(again.url) as http:
        mover = mover.through(http)
        wait_until(lambda: left_to(mover) == 40)
        time.passes(5 + 10)
        mover.play_on()
        assert left_to(mover) == 32


def test_one_server_restarting_beside_another_refills_nothing(on_each_database, database, time):
    with served(database, clock=time) as stays:
        with served(database, clock=time) as leaves, client(leaves.url) as http:
            mover, _ = begun(http)
            wait_for_a_beat(stays, time)
        time.passes(31)
        wait_for_a_beat(stays, time)
        with served(database, clock=time) as back, client(back.url) as http:
            mover.through(http).play_on()
            assert left_to(mover.through(http)) == 32


def test_a_server_that_slept_charges_nobody(database, monkeypatch):
    time = Time()
    monkeypatch.setattr(uptime, "real_time", time)
    with served(database, clock=time) as site, client(site.url) as http:
        mover, _ = begun(http)
        wait_for_a_beat(site, time)
        time.passes(3600)
        mover.play_on()
        assert left_to(mover) == 62


@pytest.mark.fault
def test_the_time_after_a_kill_is_not_charged(on_each_database, database):
    with forked_serving("--database", database) as process, client(process.url) as http:
        mover, _ = begun(http, {"initial": 600, "increment": 0})
        with closing(Database(database, as_it_is=True)) as opened:
            wait_until(lambda: uptime_in(opened.engine))
    later = datetime.now(UTC) + timedelta(days=2)
    with served(database, clock=lambda: later) as site, client(site.url) as http:
        assert mover.through(http).play_on()["status"] == "playing"


def test_a_follower_is_told_when_a_match_can_be_claimed(http, time):
    mover, rival = begun(http, clock=None)
    time.passes(1)
    assert "abandoned" not in rival.post("news").json()
    assert rival.send("claim").json()["message"] == "Your rival still has 24 hours to move."
    time.passes(24 * 3600 - 0.1)
    with rival.following() as news:
        news.next()
        time.passes(0.1)
        assert news.until(lambda said: "abandoned" in said)["abandoned"] == mover.report()["seat"]
    assert rival.send("claim").json()["outcome"]["reason"] == "abandonment"
