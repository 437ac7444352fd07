"""Kills servers with SIGKILL at random moments of play. Set KILLS=50 for the long run."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random
from threading import Event
from time import sleep

import httpx
import pytest
from websockets.exceptions import WebSocketException

from binary_matchbox import read_record
from tests.forking import forked_serving
from tests.server.clients import befriend, client, wait_until

pytestmark = pytest.mark.fault

KILLS = int(os.environ.get("KILLS", "2"))
MATCHES = 6


class LostError(Exception):
    """The server or its database is gone, or a command that was in doubt is in after all."""


LOST = (LostError, httpx.TransportError, WebSocketException, OSError)


class Server:
    def __init__(self, database, **how):
        self.database, self.life, self.how = database, ExitStack(), how
        self.start()

    def start(self):
        self.process = self.life.enter_context(
            forked_serving("--database", self.database, **self.how)
        )
        self.http = client(self.process.url)

    def restart(self):
        self.life.close()
        dead = self.http
        self.start()
        dead.close()


def answer_to(request):
    if request.status_code in (409, 503):
        raise LostError
    return request.raise_for_status()


class Friends:
    """They play for as long as they can, and remember every command that is known to be in."""

    def __init__(self, number, servers):
        self.random, self.by_socket, self.servers = Random(number), number % 2, servers
        self.records = {}
        self.begin()

    def begin(self):
        self.seats = befriend(self.servers[0].http, rules="target=5000")
        self.made = self.records[self.seats[0]] = []
        self.sent = None

    def play(self, stopping):
        while not stopping.is_set():
            with suppress(*LOST, RuntimeError):  # which a client that has been closed raises
                self.play_while_it_lasts(stopping)
            sleep(0.02)

    def play_while_it_lasts(self, stopping):
        a, b = self.seats
        seats = {"A": a.through(self.servers[0].http), "B": b.through(self.servers[-1].http)}
        version = self.settle(answer_to(seats["A"].get()).json())
        with seats["A"].following() as to_a, seats["B"].following() as to_b:
            lines = {"A": to_a, "B": to_b}
            while not stopping.is_set():
                reports = {name: self.hear(line, version) for name, line in lines.items()}
                version = self.settle(reports["A"])
                if reports["A"]["outcome"]:
                    with suppress(httpx.HTTPStatusError):
                        self.begin()
                    return
                if reports["B"]["version"] != version:
                    raise LostError
                mover = reports["A"]["to_move"] or "A"
                moves = reports[mover]["choices"]["moves"] or [{"notation": "next_round"}]
                self.sent = self.sent or self.random.choice(moves)["notation"]
                if self.by_socket:
                    lines[mover].send({"command": self.sent, "version": version})
                    self.settle(self.hear(lines[mover], version + 1))
                else:
                    self.settle(answer_to(seats[mover].send(self.sent, version)).json())
                version += 1

    def hear(self, line, version):
        while line.report["version"] < version:
            if "refusal" in line.next():
                raise LostError
        return line.report

    def settle(self, report):
        """The match has each acknowledged command once, and perhaps the one that was in doubt."""
        count = report["version"] - 1 - bool(report["outcome"])
        if self.sent and count == len(self.made) + 1:
            self.made.append(self.sent)
            self.sent = None
        assert count == len(self.made)
        return report["version"]


def commands_in(record):
    rounds = read_record(record).match.rounds.values()
    return [str(c) for r in rounds for c in ("next_round", *(step.move for step in r.history))][1:]


@pytest.mark.parametrize("setup", ["sqlite", "postgresql", "two processes", "database restarts"])
def test_no_acknowledged_move_is_lost_or_doubled(setup, request, tmp_path):
    cluster = None if setup == "sqlite" else request.getfixturevalue("cluster")
    database = cluster.new_database() if cluster else tmp_path / "db"
    random, stopping = Random(setup), Event()
    with ExitStack() as cleaning, ThreadPoolExecutor(MATCHES) as threads:
        servers = []
        for _ in range(1 if setup in ("sqlite", "postgresql") else 2):
            servers.append(Server(database))
            cleaning.callback(servers[-1].life.close)
            cleaning.callback(lambda server=servers[-1]: server.http.close())
        pairs = [Friends(number, servers) for number in range(MATCHES)]
        games = [threads.submit(friends.play, stopping) for friends in pairs]

        def let_everyone_move():
            def counts():
                for game in games:
                    assert not game.done(), game.exception()
                return [sum(map(len, list(friends.records.values()))) for friends in pairs]

            before = counts()
            wait_until(lambda: all(now > before[n] + 1 for n, now in enumerate(counts())))

        try:
            for _ in range(KILLS):
                let_everyone_move()
                sleep(random.uniform(0, 0.2))
                if setup == "database restarts":
                    cluster.crash()
                    cluster.start()
                else:
                    random.choice(servers).restart()
            let_everyone_move()
        finally:
            stopping.set()

        for friends, game in zip(pairs, games, strict=True):
            game.result()
            for seat, made in friends.records.items():
                stored = commands_in(seat.through(servers[0].http).get("/record").text)
                assert stored in (made, [*made, friends.sent])
        moves = sum(len(made) for friends in pairs for made in friends.records.values())
        print(f"{setup}: {KILLS} kills, {moves} commands, none lost or doubled")
