import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.long_records import tied_rounds
from binary_matchbox.server.infra.http import websocket
from binary_matchbox.server.infra.limits import Limits
from binary_matchbox.server.infra.workers.pool import LANES
from binary_matchbox.server.infra.workers.process import LONGEST_JOB_SECONDS
from tests.games import EXAMPLE, ROOT
from tests.server.clients import (
    PATIENCE,
    SeatClient,
    befriend,
    client,
    from_address,
    invite,
    stalled_upload,
    start,
    wait_until,
)
from tests.serving import served

pytestmark = pytest.mark.fault


def test_a_class_of_forty_behind_one_address_needs_under_half_of_each_limit(database):
    half = Limits(**{name: most // 2 for name, most in vars(Limits()).items()})
    with served(database, limits=half) as site, client(site.url) as http, ExitStack() as sockets:
        for a, b in [befriend(http) for _ in range(40)]:
            for seat in (a, b):
                assert "report" in sockets.enter_context(seat.following()).next()
        requests = [
            ("matches", {"json": {}}),
            ("replays", {"content": EXAMPLE}),
            ("coach/hint", {"json": {"record": EXAMPLE, "round": 1, "move": 3}}),
            ("coach/review", {"json": {"record": EXAMPLE}}),
        ]
        with ThreadPoolExecutor(100) as threads:
            asked = [
                threads.submit(http.post, f"/api/v1/{route}", **body)
                for route, body in requests[:2] * 40
            ]
            assert {answer.result().status_code for answer in asked} == {200, 201}
            asked = [
                threads.submit(http.post, f"/api/v1/{route}", **body)
                for route, body in requests[2:] * 40
            ]
            assert {answer.result().status_code for answer in asked} == {200}


def test_two_hundred_players_behind_one_address_are_never_refused(site, http):
    def play(_):
        (seat,) = start(http, leader="A")
        sockets.enter_context(seat.following()).next()
        return seat.play_on()["version"]

    http.get("/healthz", headers=from_address("192.0.2.1"))  # so that time has to be shared
    with ExitStack() as sockets, ThreadPoolExecutor(100) as threads:
        assert min(threads.map(play, range(200))) > 1


def test_new_matches_are_paced_for_each_address_and_play_goes_on(database, monkeypatch):
    def invite_from(address):
        return http.post("/api/v1/invitations", headers=from_address(address))

    monkeypatch.setattr("binary_matchbox.server.infra.limits.monotonic", lambda: now)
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
        wait_until(lambda: site.app.state.usage.connections.total == 0)
        with ExitStack() as sockets:
            watch("192.0.2.1")
            watch("192.0.2.1")
            with pytest.raises(InvalidStatus, match="429"):
                watch("192.0.2.1")
            watch("192.0.2.2")
            assert a.get().json()["code"] == "limit.connections"
            assert http.get("/healthz").status_code == 200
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


def test_stalled_uploads_hold_no_place_in_the_queue(database):
    with (
        served(database, limits=Limits(computations=2)) as site,
        client(site.url) as http,
        ExitStack() as uploads,
    ):
        for _ in range(5):
            uploads.enter_context(stalled_upload(http))
        wait_until(lambda: site.app.state.usage.connections.total == 5)
        assert http.post("/api/v1/replays", content=EXAMPLE).status_code == 200


def test_a_slow_body_times_out(database):
    limits = Limits(upload_seconds=0.05)
    with (
        served(database, limits=limits) as site,
        client(site.url) as http,
        stalled_upload(http) as upload,
    ):
        answer = upload.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 408")
    assert b"server.too_slow" in answer


def test_the_bodies_that_one_address_has_under_way_are_limited_but_a_move_is_not(database):
    limits, large = Limits(upload_megabytes_per_address=1, upload_seconds=60), b"#" * 20_000
    with served(database, limits=limits) as site, client(site.url) as http:
        quota = site.app.state.usage.uploaded_bytes
        with stalled_upload(http, sent=999_999):
            wait_until(lambda: quota.total == 999_999)
            assert http.post("/api/v1/replays", content=large).json()["code"] == "limit.uploads"
            other = http.post("/api/v1/replays", content=large, headers=from_address("192.0.2.1"))
            assert other.status_code == 422
            befriend(http, leader="A")[0].play_on()
        wait_until(lambda: quota.total == 0)


def test_a_visitors_record_has_at_most_a_hundred_rounds(http):
    assert len(http.post("/api/v1/replays", content=tied_rounds(100)).json()["rounds"]) == 100
    refused = http.post("/api/v1/replays", content=tied_rounds(2000)).json()
    assert refused["code"] == "record.too_many_rounds"
    assert "100" in refused["message"]


@pytest.mark.parametrize("frame", [b"\x81\x82\0\0\0\0{}", b"\x89\x80\0\0\0\0"], ids=["{}", "ping"])
def test_a_socket_that_floods_is_closed_and_logs_one_line(frame, http, caplog):
    with SeatClient(http, invite(http).id, None).following() as news:
        news.next()
        news.socket.socket.sendall(frame * 2000)
        assert news.until(lambda news: "refusal" in news)["refusal"]["code"] == "limit.messages"
        with pytest.raises(ConnectionClosed, match="1008"):
            news.until(lambda _: False)
    assert caplog.messages == ["Refused 127.0.0.1: limit.messages"]


def test_a_socket_that_closes_with_messages_unanswered_logs_nothing(site, http, caplog):
    with SeatClient(http, invite(http).id, None).following() as news:
        news.next()
        news.socket.socket.sendall(b"\x81\x82\0\0\0\0{}" * 400)
        news.socket.socket.shutdown(socket.SHUT_RDWR)
    wait_until(lambda: site.app.state.usage.connections.total == 0)
    assert caplog.messages == []


def test_a_message_cannot_have_endless_empty_fragments(http):
    with invite(http).following() as news:
        news.next()
        news.socket.socket.sendall(b"\x01\x80\0\0\0\0")
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            for _ in range(3):
                news.socket.socket.sendall(b"\x00\x80\0\0\0\0" * 400)
                news.socket.ping(ack_on_close=True).wait(PATIENCE)
            news.socket.recv(5)


def test_a_quick_client_that_waits_for_its_answers_is_slowed_and_not_refused(http):
    with invite(http).following() as news:
        news.next()
        for _ in range(websocket.MESSAGES_A_SECOND + 50):
            news.send({})
            assert json.loads(news.socket.recv()) == {}


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition("## Limits")[2]
    for most in (
        *vars(Limits()).values(),
        *(websocket.LONGEST_MESSAGE, websocket.MESSAGES_A_SECOND, websocket.MOST_UNREAD_BYTES),
        *(lane.megabytes for lane in LANES),
        LONGEST_JOB_SECONDS,
    ):
        assert f" {most:,} " in manual
