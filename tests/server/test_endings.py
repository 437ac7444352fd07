"""Other features act on the end of a match exactly once."""

import asyncio
import os
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest
from sqlalchemy import text

from binary_matchbox import B, Ending
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.server.infra import jobs, outbox
from binary_matchbox.server.infra.clock import real_time
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.services import Services
from binary_matchbox.server.matches.service import MatchService
from binary_matchbox.table import MatchOptions
from tests.forking import FORKS
from tests.server.clients import PATIENCE, SeatClient, client, rows_of, wait_until
from tests.serving import served


@pytest.fixture
def engine(on_each_database, database, monkeypatch):
    monkeypatch.setattr(outbox, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(outbox, "FIRST_PAUSE", timedelta(milliseconds=1))
    with closing(Database(database)) as opened:
        with opened.engine.begin() as connection:
            connection.execute(text("CREATE TABLE tally (match_id TEXT, reason TEXT)"))
        yield opened.engine


def count(connection, ending):
    """A feature such as ratings would write something like this."""
    values = {"id": ending["match_id"], "reason": ending["event"]["reason"]}
    connection.execute(text("INSERT INTO tally VALUES (:id, :reason)"), values)


def tally(engine):
    with engine.connect() as connection:
        return sorted(map(tuple, connection.execute(text("SELECT * FROM tally"))))


@contextmanager
def server_that(act, database):
    with served(database) as site, client(site.url) as http:
        site.app.state.matches.endings.subscribe("tally", act)
        yield http


def resign(http):
    started = http.post("/api/v1/matches").json()
    seat = SeatClient(http, started["id"], started["tokens"]["A"])
    seat.send("resign").raise_for_status()
    assert seat.send("resign").is_error
    return seat.id, "resignation"


def test_two_servers_act_once_on_each_end(engine, database):
    with server_that(count, database) as one, server_that(count, database) as two:
        ended = [resign(http) for _ in range(15) for http in (one, two)]
        wait_until(lambda: not rows_of(engine)["outbox"])
    assert tally(engine) == sorted(ended)


def time_out_a_match_and_die_while_acting(database):
    def count_and_die(connection, ending):
        count(connection, ending)
        os._exit(9)

    async def serve():
        services = Services(Database(database).engine, real_time)
        matches = MatchService(services, strategy_for, lambda: "1")
        matches.endings.subscribe("tally", count_and_die)
        async with jobs.running(
            [services.writer.run(), *matches.jobs()], on_failure=lambda: os._exit(1)
        ):
            await matches.forfeit((await matches.start(MatchOptions()))["id"], B, Ending.TIMEOUT)
            await asyncio.sleep(PATIENCE)

    asyncio.run(serve())


@pytest.mark.fault
def test_a_crash_while_acting_neither_loses_nor_doubles_an_end(engine, database):
    dying = FORKS.Process(target=time_out_a_match_and_die_while_acting, args=[database])
    dying.start()
    dying.join()
    assert (dying.exitcode, tally(engine)) == (9, [])
    with server_that(count, database):
        wait_until(lambda: not rows_of(engine)["outbox"])
    (match,) = rows_of(engine)["matches"]
    assert (match["status"], tally(engine)) == ("ended", [(match["id"], "timeout")])


def test_a_subscriber_that_fails_spoils_nothing_and_is_given_up_on(engine, database):
    def count_and_fail(connection, ending):
        count(connection, ending)
        connection.execute(text("SELECT * FROM nothing_here"))

    def attempts():
        return [row["attempts"] for row in rows_of(engine)["outbox"]]

    with server_that(count_and_fail, database) as http:
        resign(http)
        wait_until(lambda: attempts() == [outbox.MOST_ATTEMPTS])
        resign(http)
        wait_until(lambda: attempts() == [outbox.MOST_ATTEMPTS] * 2)
    assert tally(engine) == []


def test_events_come_in_order_and_a_failure_waits_for_its_pause(database):
    def act(_, event):
        heard.append(event)
        assert event != 3

    async def deliver():
        nonlocal now
        async with jobs.running([services.writer.run()], on_failure=pytest.fail):
            for event in range(8):
                now += timedelta(milliseconds=1)
                with services.engine.begin() as connection:
                    box.add(connection, event)
            await box._deliver()
            await box._deliver()
            assert heard == [*range(8)]
            now += outbox.FIRST_PAUSE
            await box._deliver()

    heard, now = [], real_time()
    with closing(Database(database)) as opened:
        services = Services(opened.engine, lambda: now)
        box = outbox.Outbox("number", services)
        box.subscribe("list", act)
        asyncio.run(deliver())
    assert heard == [*range(8), 3]
