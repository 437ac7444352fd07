"""A room goes on while its servers are killed at random moments. Set KILLS=50 for the long run."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from random import Random
from threading import Event
from time import sleep

import httpx
import pytest

from binary_matchbox.cli import main
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.tournament import schedule
from tests.server.clients import SeatClient, client, new_key, rows_of, wait_until
from tests.server.rooms.clients import Member, SetClock, begun, open_room
from tests.server.test_kills import KILLS, Server
from tests.serving import served

PLAYERS = 9


def hurried(arguments):
    """The real command, but with so little waiting that a kill is likely to hit a pairing."""
    schedule.REST_SECONDS, schedule.PATIENCE_SECONDS = 0, 0.2
    main(arguments)


def persistently(request, servers, random):
    """Sends it to any server, until one of them answers."""
    while True:
        with suppress(httpx.TransportError, RuntimeError):  # which a closed client raises
            if (answer := request(random.choice(servers).http)).status_code != 503:
                return answer
        sleep(0.02)


def take_part(organiser, number, servers, stopping, losses):
    """Joins, and resigns every match. `losses` has each that the server said was lost."""
    random, key = Random(number), new_key()

    def ask(request):
        return persistently(request, servers, random)

    ticket = ask(lambda http: organiser.through(http).ask_to_join(f"P{number}", key=key)).json()
    while not stopping.is_set():
        report = ask(lambda http: Member(http, ticket).post("/news")).json()
        assert len(report["tickets"]) <= 1
        for held in report["tickets"]:
            seat = SeatClient(servers[0].http, held["id"], ticket["token"])
            version = ask(lambda http, seat=seat: seat.through(http).get()).json()["version"]
            answer = ask(lambda http, seat=seat, v=version: seat.through(http).send("resign", v))
            if answer.is_success:
                losses[held["id"]] = answer.json()["outcome"]["winner"]
        sleep(random.uniform(0.05, 0.3))


@pytest.mark.fault
def test_no_match_is_made_twice_and_no_result_is_lost(database, on_each_database):
    random, stopping, losses = Random(0), Event(), {}
    with ExitStack() as stack, ThreadPoolExecutor(PLAYERS) as pool:
        servers = [
            Server(database, command=hurried) for _ in range(1 + (on_each_database == "postgresql"))
        ]
        for server in servers:
            stack.callback(lambda server=server: (server.life.close(), server.http.close()))
        organiser = open_room(servers[0].http, format="continuous", minutes=180)

        def do(route="", **body):
            return persistently(
                lambda http: organiser.through(http).post(route, **body), servers, random
            ).json()

        try:
            parts = [
                pool.submit(take_part, organiser, n, servers, stopping, losses)
                for n in range(PLAYERS)
            ]
            wait_until(lambda: "room" in do("/start"))
            for kill in range(KILLS):
                so_far = len(losses)
                wait_until(lambda so_far=so_far: len(losses) > so_far)
                sleep(random.uniform(0, 0.5))
                servers[kill % len(servers)].restart()
            wait_until(lambda: len(do("/news")["players"]) == PLAYERS)
            do("/finish")
            wait_until(lambda: do("/news")["room"]["phase"] == "ended")
        finally:
            stopping.set()
        for part in parts:
            part.result()
        report, listed = do("/news"), organiser.through(servers[0].http).matches()
    with closing(Database(database)) as opened:
        stored = {
            row["id"]: json.loads(row["summary"]) for row in rows_of(opened.engine)["matches"]
        }
    assert len(report["players"]) == PLAYERS
    assert sorted(match["match"] for match in listed) == sorted(stored)
    winners = {match["match"]: match["winner"] for match in listed}
    assert winners == {match: summary["outcome"]["winner"] for match, summary in stored.items()}
    assert losses.items() <= winners.items()
    wins = Counter(match["sides"][match["winner"]]["player"] for match in listed)
    assert all(line["points"] == wins[line["player"]] for line in report["standings"])


def test_two_servers_that_are_asked_at_once_pair_a_round_once(cluster):
    database, clock = cluster.new_database(), SetClock()
    with ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        sites = [stack.enter_context(served(database, clock=clock)) for _ in range(2)]
        clients = [stack.enter_context(client(site.url)) for site in sites]
        organiser = open_room(clients[0])
        both = [organiser.through(http) for http in clients] * 4
        players = [*pool.map(lambda one, name: one.admit(name)[0], both, "ABCDEFGH")]
        assert sorted(player.number for player in players) == [*range(1, 9)]
        for report in pool.map(lambda one: one.do("/start"), both):
            assert len(report["tables"]) == 4
        assert len(rows_of(sites[0].store.engine)["matches"]) == 4
        players[0].through(clients[1]).seat().send("resign")
        assert players[0].through(clients[0]).report()["played"] == 1


def test_what_a_dead_server_left_undone_in_the_matches_is_done_by_the_next(database, monkeypatch):
    async def never(*_):
        return False

    clock = SetClock()
    with monkeypatch.context() as patch:
        patch.setattr("binary_matchbox.server.rooms.referee.Referee.enforce", never)
        with served(database, clock=clock) as site, client(site.url) as http:
            organiser, *players = begun(http, *"ABCD")
            seats = {player.report()["table"]["number"]: player.seat() for player in players}
            organiser.do("/matches/1", winner="A")
            organiser.do(is_paused=True)
            assert seats[1].report()["status"] != "called_off"
    with served(database, clock=clock) as site, client(site.url) as http:
        organiser.through(http).report()
        assert seats[1].through(http).report()["status"] == "called_off"
        assert seats[2].through(http).report()["online"]["paused"]
