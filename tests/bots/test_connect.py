import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from binary_matchbox import A, HouseRules
from binary_matchbox.bots.online.match import view_in
from binary_matchbox.table import seat_report
from tests.bots.samples import STARTER, UNHURRIED, bot_that
from tests.forking import forked_serving
from tests.server.clients import SeatClient, client, invite, wait_until
from tests.server.rooms.clients import SetClock, open_room
from tests.serving import served
from tests.tables import after, table_of

BRIEF = "turns=4 rounds=2"


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def http(tmp_path, clock, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("binary_matchbox.server.matches.invitation_routes.HOLD_SECONDS", 0.2)
    monkeypatch.setattr("binary_matchbox.server.rooms.service.HOLD_SECONDS", 0.2)
    with served(tmp_path / "db", clock=clock) as site, client(site.url) as http:
        yield http


@contextmanager
def connected(player, link, *options):
    command = [sys.executable, "-u", "-m", "binary_matchbox", "connect", player, link, *options]
    command += ["--pace", "0", *UNHURRIED]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def hears(process, words):
    assert any(words in line for line in process.stdout)


def link_to(seat):
    return f"{seat.http.base_url}/#/friend/{seat.id}"


def awaits_me(seat):
    def is_time():
        report = seat.report()
        return report["status"] != "waiting" and report["to_move"] in (None, report["seat"])

    wait_until(is_time)
    return seat.report()


def play_out(seat):
    while not (report := awaits_me(seat))["outcome"]:
        moves = report["choices"]["moves"]
        seat.send(moves[0]["notation"] if moves else "next_round", report["version"])
    assert report["outcome"]["reason"] in ("rounds", "perfect_score")


def test_a_report_gives_the_seats_own_view():
    table = table_of(3, rules=HouseRules(turns=5, burns=False, rounds=3))
    while not table.match.outcome:
        if seat := table.match.to_move:
            assert view_in(seat_report(table, seat)) == table.match.view(seat)
            table = after(table, seat, table.match.legal_moves[0])
        else:
            table = after(table, A, "next_round")


def test_a_bot_is_marked_comes_back_after_a_kill_and_follows_a_rematch(http):
    me = invite(http, rules=BRIEF, name="Ana", leader="B")
    with connected(STARTER, link_to(me)) as bot:
        report = awaits_me(me)
        assert (report["names"]["B"], report["online"]["bots"]) == ("starter_bot", ["B"])
        play_out(me)
        hears(bot, "Waiting in case")
        me.post("rematch").raise_for_status()
        wait_until(lambda: me.report()["online"]["rematch"])
    again = SeatClient(http, me.report()["online"]["rematch"], me.token)
    with connected(STARTER, link_to(me), "--once") as bot:
        play_out(again)
        assert bot.communicate()[0].count("against Ana") == 2
        assert bot.returncode == 0


def test_on_a_clock_it_is_ready_for_the_next_round_and_waits_for_the_person(http, write):
    me = invite(http, rules=BRIEF, clock={"initial": 60, "increment": 0})
    with connected(write(bot_that()), link_to(me)):
        while awaits_me(me)["to_move"]:
            me.play_on()
        wait_until(lambda: me.report()["wait"]["ready"] == ["B"])
        assert me.report()["round"] == 1
        play_out(me)


def test_a_fault_resigns_the_match(run, write, http):
    me = invite(http, leader="B")
    result = run("connect", write(bot_that("print(1)")), link_to(me), "--once")
    assert me.report()["outcome"] == {"winner": "A", "reason": "resignation"}
    assert 'It printed "1"' in result.err
    assert "Lost against A by resignation, 0 to 0." in result.out


@pytest.mark.fault
def test_it_comes_back_after_the_server_is_killed(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with forked_serving() as server, client(server.url) as http:
        me = invite(http, rules=BRIEF, leader="B")
        with connected("casual", link_to(me), "--once") as bot:
            awaits_me(me)
            server.kill()
            hears(bot, "Trying again")
            with forked_serving(port=http.base_url.port):
                play_out(me)
                hears(bot, "Connected again")
                assert bot.wait() == 0


def test_bots_play_a_room_to_its_end_through_a_restart(http, clock):
    organiser = open_room(http, rules=BRIEF, rounds=2)
    link = f"{http.base_url}/#/room/{organiser.code.lower()}"
    with connected(STARTER, link) as one:
        hears(one, "Waiting for the organiser")
        with connected("twig", link) as other:
            hears(other, "as Twig")
        (ana,) = organiser.admit("Ana")
        organiser.do("/players/2", is_away=True)
        with connected("twig", link) as other:
            wait_until(lambda: organiser.report()["players"][1]["status"] == "waiting")
            ana.do(is_away=True)
            organiser.do("/start")

            def has_ended():
                report = organiser.report()
                clock.wait(report["room"]["next_round_in"] or 0)
                return report["room"]["phase"] == "ended"

            wait_until(has_ended)
            hears(one, "of 2 matches"), hears(other, "of 2 matches")
            assert one.wait() == other.wait() == 0
    assert [player["is_bot"] for player in organiser.report()["players"]] == [True, True, False]
    assert {match["decided"] for match in organiser.matches()} == {"played"}


def test_it_finds_a_match_that_was_made_and_paused_while_it_was_stopped(http):
    organiser = open_room(http, rules=BRIEF, rounds=1, clock={"initial": 60, "increment": 0})
    link = f"{http.base_url}/#/room/{organiser.code}"
    (ana,) = organiser.admit("Ana")
    with connected("casual", link) as bot:
        hears(bot, "Waiting for the organiser")
    organiser.do("/start")
    seat = ana.seat()
    organiser.do(is_paused=True)
    wait_until(lambda: seat.report()["online"].get("paused"))
    with connected("casual", link) as bot:
        hears(bot, "Playing against Ana")
        organiser.do(is_paused=False)
        play_out(seat)
        hears(bot, "of 1 match")


def test_a_passcode_gives_it_its_place_on_another_computer_for_good(http):
    organiser = open_room(http)
    link = f"{http.base_url}/#/room/{organiser.code}"
    organiser.ask_to_join("Robin", bot=True)
    passcode = organiser.do("/passcodes", player=1)["passcode"]
    for options in (("--passcode", passcode), ()):
        with connected("casual", link, *options) as bot:
            hears(bot, "as Robin")


def test_what_cannot_play_is_refused_and_leaves_the_seat_open(run, write, http):
    me = invite(http, rules="burns=no")
    for player, link, told in [
        (write("def"), link_to(me), "cannot play"),
        ("perfect", link_to(me), "solve --rules"),
        ("casual", "ACDEF34", "is not the link"),
        ("casual", "file:///#/room/ACDEF34", "is not the link"),
        ("casual", link_to(me) + "x", "The server says: "),
        ("casual", f"{http.base_url}/#/room/ACDEF34", "The server says: "),
    ]:
        result = run("connect", player, link)
        assert result.code == 2
        assert told in result.err
    assert me.report()["status"] == "waiting"


def test_a_server_that_was_never_reached_is_not_waited_for(run, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with socket.socket() as deaf:  # it holds the port, so that no other test's server takes it
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        result = run("connect", "casual", f"{url}/#/room/ACDEF34")
    assert result.code == 2
    assert f"The game does not answer at {url}" in result.err
