"""Databases that fail, processes that share one, and servers that are told to stop."""

import resource
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from binary_matchbox.server.infra.http.websocket import LimitedWebSocket
from scripts.postgres import PASSWORD
from tests.forking import forked_serving
from tests.server.clients import befriend, client, invite, wait_until
from tests.serving import process_serving, served

pytestmark = pytest.mark.fault


@contextmanager
def two_servers(database):
    with (
        served(database) as one,
        served(database) as two,
        client(one.url) as first,
        client(two.url) as other,
    ):
        yield first, other


def refused_whole(a, b, break_it, mend_it):
    before = a.report()
    move = before["choices"]["moves"][0]["notation"]
    with a.following() as to_a, b.following() as to_b:
        to_a.report_at(before["version"])
        to_b.report_at(before["version"])
        break_it()
        try:
            answer = a.send(move, before["version"])
            to_a.send({"command": move, "version": before["version"]})
            refusal = to_a.until(lambda news: "refusal" in news)["refusal"]
        finally:
            mend_it()
        assert (answer.status_code, answer.json()) == (503, refusal)
        assert refusal["code"] == "server.not_stored"
        assert a.report() == before
        a.send(move).raise_for_status()
        assert to_b.report_at(before["version"] + 1) == b.report()


def test_on_a_full_disk_a_move_is_refused_whole_and_play_goes_on_later(database):
    with forked_serving("--database", database) as server, client(server.url) as http:

        def allow(size):
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        a, b = befriend(http, leader="A")
        # Room for a part of the next write to the log.
        room = database.with_name(f"{database.name}-wal").stat().st_size + 100
        refused_whole(a, b, lambda: allow(room), lambda: allow(resource.RLIM_INFINITY))
        for size, status in [(room, 503), (resource.RLIM_INFINITY, 200)]:
            allow(size)
            assert [http.get("/healthz").status_code, http.head("/healthz").status_code] == [
                status
            ] * 2


def test_a_warning_that_visitors_can_cause_is_logged_once_in_a_while(database, capfd):
    with process_serving("--database", database) as server, client(server.url) as http:
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", http.base_url.port)) as connection:
                connection.sendall(b"not HTTP\r\n\r\n")
                assert connection.recv(12) == b"HTTP/1.1 400"
    assert len(capfd.readouterr().err.splitlines()) == 1


def test_a_change_that_never_gets_its_turn_is_refused_in_the_end(site, http):
    a, _ = befriend(http, leader="A")
    with site.store.engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER lost BEFORE UPDATE ON matches BEGIN SELECT RAISE(IGNORE); END"
        )
    assert a.send("resign").json()["code"] == "server.not_stored"


def test_while_postgresql_is_down_a_move_is_refused_and_play_goes_on_later(cluster, caplog):
    def crash():
        cluster.crash()
        statuses.append(first.get("/healthz").status_code)

    url, statuses = cluster.new_database(), []
    with two_servers(url) as (first, other):
        a, b = befriend(first, leader="A")
        refused_whole(a, b.through(other), crash, cluster.start)
        assert [*statuses, first.get("/healthz").status_code] == [503, 200]
    assert PASSWORD not in caplog.text


def test_two_servers_hear_of_each_others_moves_and_players_by_notice(cluster, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.matches.service.CATCH_UP_SECONDS", 3600)
    monkeypatch.setattr("binary_matchbox.server.infra.relay.RENEWAL_SECONDS", 0.1)
    monkeypatch.setattr("binary_matchbox.server.infra.relay.LEASE_SECONDS", 3600)
    monkeypatch.setattr("binary_matchbox.server.infra.presence.LINGER_SECONDS", 0)
    url = cluster.new_database()
    with two_servers(url) as (first, other):
        a, b = befriend(first, leader="A")
        b = b.through(other)
        with a.following() as to_a:
            with b.following() as to_b:
                for news in (to_a, to_b):
                    news.until(lambda news: news["present"] == ["A", "B"])
                for _ in range(12):
                    version = {"A": a, "B": b}[to_a.report["to_move"]].play_on()["version"]
                    assert to_a.report_at(version)["totals"] == to_b.report_at(version)["totals"]
            to_a.until(lambda news: news["present"] == ["A"])


def test_the_players_of_a_server_that_falls_silent_are_soon_away(cluster, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.infra.relay.RENEWAL_SECONDS", 0.05)
    monkeypatch.setattr("binary_matchbox.server.infra.relay.LEASE_SECONDS", 0.5)
    monkeypatch.setattr("binary_matchbox.server.infra.presence.LINGER_SECONDS", 3600)
    url = cluster.new_database()
    with served(url) as one, client(one.url) as first:
        a, b = befriend(first)
        with a.following() as news:
            with served(url) as two, client(two.url) as other, b.through(other).following():
                news.until(lambda news: news["present"] == ["A", "B"])
            news.until(lambda news: news["present"] == ["A"])


def test_a_change_that_comes_with_no_notice_still_arrives(database, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.matches.service.CATCH_UP_SECONDS", 0.05)
    with two_servers(database) as (first, other):
        a, b = befriend(first, leader="A")
        with b.through(other).following() as news:
            news.next()
            assert news.report_at(a.play_on()["version"]) == b.report()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_server_that_is_told_to_stop_answers_everyone_and_logs_no_secret(
    stop, cluster, database, monkeypatch, capfd
):
    if stop is signal.SIGINT:
        monkeypatch.setenv("BINARY_MATCHBOX_DATABASE", cluster.new_database())
    options = ["--database", database] if stop is signal.SIGTERM else []
    with process_serving("--verbose", *options) as server, client(server.url) as http:
        waiting, (a, b) = invite(http), befriend(http, name="Wilhelmina")
        a.send("resign")
        with a.following() as news, ThreadPoolExecutor() as threads:
            known = {"revision": news.next()["revision"], "present": ["A", "B"]}
            poll = threads.submit(b.post, "news", **known)
            news.until(lambda news: news["present"] == ["A", "B"])
            server.send_signal(stop)
            assert poll.result().status_code == 200
            with pytest.raises(ConnectionClosed):
                news.until(lambda _: False)
        wait_until(lambda: server.poll() is not None)
    log = capfd.readouterr().err
    assert server.returncode == 0
    assert ("postgresql://" in log) is (stop is signal.SIGINT)
    assert [line.split()[-1] for line in log.splitlines() if "Match" in line or "Stop" in line] == [
        *("invited", "invited", "joined", "ended", "Stopped")
    ]
    assert all(" INFO " in line for line in log.splitlines())
    for secret in (a.token, b.token, waiting.id, a.id, "Wilhelmina", PASSWORD):
        assert secret not in log
    assert not list(database.parent.glob("*-wal"))


def test_a_server_can_stop_just_as_a_visitor_hangs_up(database, monkeypatch):
    handle_close, stopped = LimitedWebSocket.handle_close, []

    def and_then_stop(socket, frame):
        handle_close(socket, frame)
        socket.shutdown()
        stopped.append(socket)

    monkeypatch.setattr(LimitedWebSocket, "handle_close", and_then_stop)
    with served(database) as site, client(site.url) as http:
        with invite(http).following() as news:
            news.next()
        wait_until(lambda: stopped)


def test_a_server_whose_background_job_dies_stops_instead_of_hanging(database, run, monkeypatch):
    async def die(_):
        raise RuntimeError("a fault")

    monkeypatch.setattr("binary_matchbox.server.infra.database.writer.Writer.run", die)
    for name in ("start_logging", "_collect_garbage_seldom"):
        monkeypatch.setattr(f"binary_matchbox.server.main.{name}", lambda *_: None)
    assert run("serve", "--no-browser", "--port", 0, "--database", database).code == 1
