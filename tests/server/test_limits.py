import multiprocessing
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.server import Limits
from binary_matchbox.server.workers import Workers
from tests.games import EXAMPLE, ROOT
from tests.server.clients import SeatClient, befriend, client, invite, wait_until
from tests.serving import served


def from_address(address):
    """As a proxy on this machine says it."""
    return {"X-Forwarded-For": address}


def test_a_class_of_forty_behind_one_address_needs_under_half_of_each_limit(database):
    half = Limits(**{name: most // 2 for name, most in vars(Limits()).items()})
    with served(database, limits=half) as site, client(site.url) as http, ExitStack() as sockets:
        for a, b in [befriend(http) for _ in range(40)]:
            for seat in (a, b):
                assert "report" in sockets.enter_context(seat.following()).next()
        requests = [("matches", {"json": {}}), ("replays", {"content": EXAMPLE})]
        with ThreadPoolExecutor(40) as threads:
            for route, body in requests:
                answers = [threads.submit(http.post, f"/api/v1/{route}", **body) for _ in range(40)]
                assert all(answer.result().is_success for answer in answers)


def test_new_matches_are_paced_for_each_address_and_play_goes_on(database, monkeypatch):
    def invite_from(address):
        return http.post("/api/v1/invitations", headers=from_address(address))

    monkeypatch.setattr("binary_matchbox.server.limits.monotonic", lambda: now)
    now, limits = 0, Limits(new_matches_at_once=2, new_matches_a_minute=2)
    with served(database, limits=limits) as site, client(site.url) as http:
        a, _ = befriend(http, leader="A")
        http.post("/api/v1/matches").raise_for_status()
        for route in ("matches", "invitations"):
            answer = http.post(f"/api/v1/{route}")
            assert (answer.status_code, answer.headers["Retry-After"]) == (429, "30")
            assert answer.json()["message"].endswith("Try again in 30 seconds.")
        a.play_on()
        one_network = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
        assert [invite_from(address).status_code for address in one_network] == [201, 201, 429, 201]
        now = 30
        assert [http.post("/api/v1/matches").status_code for _ in range(2)] == [201, 429]


def test_open_connections_are_limited_for_each_address_and_in_all(database):
    def watch(address):
        watching = SeatClient(http, a.id, None).following(additional_headers=from_address(address))
        sockets.enter_context(watching).next()

    limits = Limits(connections=3, connections_per_address=2)
    with served(database, limits=limits) as site, client(site.url) as http:
        a = invite(http)
        wait_until(lambda: site.app.state.gate.connections.total == 0)
        with ExitStack() as sockets:
            watch("192.0.2.1")
            watch("192.0.2.1")
            with pytest.raises(InvalidStatus, match="429"):
                watch("192.0.2.1")
            watch("192.0.2.2")
            assert a.get().json()["code"] == "limit.connections"
        wait_until(lambda: a.get().is_success)


def test_computations_are_limited_and_matches_are_not_among_them(database):
    with served(database, limits=Limits(computations=0)) as site, client(site.url) as http:
        answer = http.post("/api/v1/replays", content=EXAMPLE)
        assert (answer.status_code, answer.json()["code"]) == (429, "limit.computations")
        befriend(http, leader="A")[0].play_on()


def test_a_large_body_is_refused_before_it_is_sent_or_as_soon_as_it_shows(site, http):
    with socket.create_connection(("127.0.0.1", http.base_url.port), timeout=60) as connection:
        connection.sendall(
            b"POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000001\r\n\r\n"
        )
        assert connection.recv(12) == b"HTTP/1.1 413"
    assert http.post("/api/v1/replays", content=iter([b"#" * 1_000_001])).status_code == 413
    with invite(http).following() as news:
        news.socket.send(" " * 1001)
        with pytest.raises(ConnectionClosed, match="1009"):
            news.until(lambda _: False)


def test_a_worker_answers_as_the_server_would_and_is_replaced_if_it_dies(http, tmp_path):
    def answers(http):
        bodies = (EXAMPLE, "Round 1\n1. A pass", iter([b"#" * 1_000_001]))
        spanish = {"Accept-Language": "es"}
        sent = [http.post("/api/v1/replays", content=body, headers=spanish) for body in bodies]
        return [(answer.status_code, answer.content) for answer in sent]

    others = set(multiprocessing.active_children())
    with (
        closing(Workers(strategy_for)) as workers,
        served(tmp_path / "db", workers=workers) as site,
        client(site.url) as with_workers,
    ):
        assert answers(with_workers) == answers(http)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        assert with_workers.post("/api/v1/replays", content=EXAMPLE).status_code == 503
        assert answers(with_workers) == answers(http)


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition("## Limits")[2]
    for most in vars(Limits()).values():
        assert f" {most:,} " in manual
