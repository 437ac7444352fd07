import asyncio
import inspect
import multiprocessing
import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from threading import Event

import pytest

from benchmarks.long_records import tied_rounds
from binary_matchbox import MatchboxError, read_record
from binary_matchbox.server.app import FEATURES
from binary_matchbox.server.infra.workers.fair_queue import FairQueue
from binary_matchbox.server.infra.workers.pool import Workers
from binary_matchbox.server.infra.workers.process import WorkerProcess
from tests.games import EXAMPLE
from tests.released.records import OPENING
from tests.server.clients import PATIENCE, client, from_address, stalled_upload, wait_until
from tests.serving import process_serving, served

pytestmark = pytest.mark.fault


def test_addresses_take_turns_and_short_jobs_pass_long_ones():
    async def order():
        queue, served = FairQueue(), []
        for address, seconds in [("long", 1)] * 3 + [("short", 0.3)] * 6:
            queue.put(address, seconds)
        for _ in range(9):
            address, seconds = await queue.get()
            queue.charge(address, seconds)
            served.append(address[0])
        return "".join(served)

    assert asyncio.run(order()) == "lsssslssl"


@pytest.fixture
def reviews(monkeypatch):
    """Each review waits until `may_finish` is set. The records that were begun are in `begun`."""

    def read_slowly(text, **limits):
        if text != OPENING:
            read_slowly.begun.append(text)
            assert read_slowly.may_finish.wait(PATIENCE)
        return read_record(OPENING)

    read_slowly.begun, read_slowly.may_finish = [], Event()
    monkeypatch.setattr("binary_matchbox.operations.coach.read_record", read_slowly)
    yield read_slowly
    read_slowly.may_finish.set()


def test_a_hint_waits_for_no_review_and_abandoned_reviews_are_dropped(site, http, reviews):
    body = b'{"record": "abandoned"}'
    request = (
        b"POST /api/v1/coach/review HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
    )
    under_way = site.app.state.usage.computations
    with ExitStack() as connections:
        for _ in range(100):
            connection = socket.create_connection(("127.0.0.1", http.base_url.port))
            connections.enter_context(connection).sendall(request)
        wait_until(lambda: under_way.total == 100)
        hint = {"record": OPENING, "hand": "01"}
        assert http.post("/api/v1/coach/hint", json=hint).status_code == 200
    wait_until(lambda: under_way.total == 0)
    reviews.may_finish.set()
    http.post("/api/v1/coach/review", json={"record": "wanted"}).raise_for_status()
    assert reviews.begun == ["abandoned", "wanted"]


def test_any_routes_work_is_dropped_when_its_visitor_hangs_up(site, http, caplog):
    async def later():
        begun.set()
        await asyncio.sleep(10 * PATIENCE)

    begun = Event()
    site.app.get("/later")(later)
    with socket.create_connection(("127.0.0.1", http.base_url.port)) as connection:
        connection.sendall(b"GET /later HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert begun.wait(PATIENCE)
    wait_until(lambda: site.app.state.usage.connections.total == 0)
    assert caplog.messages == []


def test_another_address_is_served_before_the_rest_of_a_pile(site, http, reviews):
    def review(address):
        return http.post(
            "/api/v1/coach/review", json={"record": address}, headers=from_address(address)
        )

    under_way = site.app.state.usage.computations
    with ThreadPoolExecutor(11) as threads:
        for _ in range(10):
            threads.submit(review, "192.0.2.1")
        wait_until(lambda: under_way.total == 10)
        threads.submit(review, "192.0.2.2")
        wait_until(lambda: under_way.total == 11)
        reviews.may_finish.set()
    assert reviews.begun.index("192.0.2.2") == 1


def test_no_route_runs_in_the_frameworks_threads_where_its_time_would_not_be_counted():
    routes = [route for feature in FEATURES for route in feature.router.routes]
    assert len(routes) > 15
    assert [route.path for route in routes if not inspect.iscoroutinefunction(route.endpoint)] == []


def test_a_worker_answers_as_the_server_would_and_is_replaced_if_it_dies(http, tmp_path):
    def answers(http):
        bodies = (EXAMPLE, "Round 1\n1. A pass", iter([b"#" * 1_000_001]))
        spanish = {"Accept-Language": "es"}
        sent = [http.post("/api/v1/replays", content=body, headers=spanish) for body in bodies]
        return [(answer.status_code, answer.content) for answer in sent]

    others = set(multiprocessing.active_children())
    with served(tmp_path / "db", workers=Workers()) as site, client(site.url) as with_workers:
        assert answers(with_workers) == answers(http)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        worker.join()
        assert answers(with_workers) == answers(http)
    wait_until(lambda: set(multiprocessing.active_children()) <= others)


@pytest.mark.parametrize(
    "job",
    [partial(bytearray, 300 * 10**6), partial(time.sleep, PATIENCE), partial(os._exit, 1)],
    ids=["memory", "time", "crash"],
)
def test_a_job_that_goes_too_far_is_refused_and_the_next_is_run(job, monkeypatch):
    with closing(WorkerProcess(most_jobs=10, megabytes=200)) as worker:
        first = worker.call(os.getpid)
        with monkeypatch.context() as patch, pytest.raises(MatchboxError, match="could not finish"):  # noqa: PT012
            patch.setattr("binary_matchbox.server.infra.workers.process.LONGEST_JOB_SECONDS", 1)
            worker.call(job)
        assert worker.call(os.getpid) != first


def test_a_worker_gives_its_memory_back_after_a_few_jobs():
    others = set(multiprocessing.active_children())
    with closing(WorkerProcess(most_jobs=2, megabytes=200)) as worker:
        first, second = worker.call(os.getpid), worker.call(os.getpid)
        assert set(multiprocessing.active_children()) <= others
        assert first == second != worker.call(os.getpid)


def test_a_server_that_stops_during_long_work_refuses_it_properly(database, capfd):
    about = {"record": tied_rounds(100)}
    with (
        process_serving("--database", database) as server,
        client(server.url) as http,
        ThreadPoolExecutor(30) as threads,
        stalled_upload(http) as upload,
    ):
        asked = [threads.submit(http.post, "/api/v1/coach/review", json=about) for _ in range(30)]
        wait_until(lambda: any(answer.done() for answer in asked))
        server.send_signal(signal.SIGTERM)
        answers = {(a.result().status_code, a.result().json().get("code")) for a in asked}
        assert answers == {(200, None), (503, "server.stopping")}
        assert upload.recv(12) in (b"HTTP/1.1 503", b"HTTP/1.1 408")
        assert server.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
