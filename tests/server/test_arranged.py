"""Matches that the queue or a room sets up, and what their organiser can do to them."""

import asyncio
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta

import pytest

from binary_matchbox import STANDARD, A, B, MatchboxError
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.operations.matches import command
from binary_matchbox.players import Level
from binary_matchbox.rules import TimeControl
from binary_matchbox.server.infra import jobs, uptime
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.server.infra.services import Services
from binary_matchbox.server.matches.arrangement import Arrangement
from binary_matchbox.server.matches.service import MatchService

PEOPLE = hashed("a"), hashed("b")


@pytest.fixture(autouse=True)
def never_stalling(monkeypatch):
    """The test's clock leaps, and a slow machine must not make that an outage."""
    monkeypatch.setattr(uptime, "real_time", lambda: datetime(2027, 1, 1, tzinfo=UTC))


class Organiser:
    """A feature with one match, and a clock that it moves by hand."""

    def __init__(self, engine):
        self.now, self.endings = datetime(2027, 1, 1, tzinfo=UTC), []
        self.matches = MatchService(Services(engine, lambda: self.now), strategy_for, lambda: "1")
        self.matches.endings.subscribe("test", lambda _, ending: self.endings.append(ending))

    async def arrange(self, occupants=PEOPLE, clock=TimeControl(60, 2), **more):  # noqa: B008
        names = "Ana", "Bea"
        match = self.matches.arranged(
            Arrangement(STANDARD, names, occupants, clock, "room/7", leader=A, **more)
        )
        self.id = match.id
        await self.write(lambda connection: self.matches.insert(connection, match))

    async def write(self, statements):
        await self.matches.services.writer.write("", statements)

    async def report(self, token=None):
        match = await self.matches.cache.read(self.id)
        return match.report(match.admit(token))

    async def send(self, token, text=None):
        report = await self.report(token)
        text = text or report["choices"]["moves"][0]["notation"]
        sent = {"command": text, "version": report["version"]}
        await self.matches.act(self.id, token, command, sent)

    async def refusal(self, token, text):
        with pytest.raises(MatchboxError) as refused:
            await self.send(token, text)
        return refused.value.code

    async def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        await self.matches.timekeeper.look()

    async def ending(self):
        async with asyncio.timeout(60):
            while not self.endings:
                await asyncio.sleep(0.01)
        (ending,) = self.endings
        return ending


@asynccontextmanager
async def organising(database, *occupants, **options):
    with closing(Database(database)) as opened:
        room = Organiser(opened.engine)
        work = [room.matches.services.writer.run(), room.matches.endings.run()]
        async with jobs.running(work, on_failure=lambda: None):
            await room.matches.timekeeper.beat()  # as a server does when it starts
            await room.arrange(*occupants, **options)
            yield room


def test_anyone_can_watch_and_the_ending_tells_the_organiser_everything(database):
    async def play():
        async with organising(database, bots=frozenset([B])) as room:
            online = (await room.report())["online"]
            assert (online["organiser"], online["bots"]) == ("room", ["B"])
            await room.send("b", "resign")
            ending = await room.ending()
            assert ending["organiser"] == "room/7"
            assert (ending["winner"], ending["reason"]) == ("A", "resignation")
            assert ending["totals"] == {"A": 0, "B": 0}
            with pytest.raises(MatchboxError, match="no rematch"):
                await room.matches.rematch(room.id, "a", None)
            await room.matches.rename(room.id, B, "Berta")
            assert (await room.report())["names"]["B"] == "Berta"

    asyncio.run(play())


def test_there_are_no_hints_even_against_the_computer(database):
    async def play():
        async with organising(database, (hashed("a"), Level.CASUAL)) as room:
            assert await room.refusal("a", "help") == "table.no_hints"

    asyncio.run(play())


@pytest.mark.parametrize("clock", [None, TimeControl(60, 2)])
def test_it_is_called_off_against_whoever_never_moves(database, clock):
    async def play():
        async with organising(database, clock=clock) as room:
            await room.wait(50)
            await room.send("a")
            await room.wait(60)
            assert (await room.report())["status"] == "playing"
            await room.wait(1)
            report, ending = await room.report("b"), await room.ending()
            assert (report["status"], report["outcome"]) == ("called_off", None)
            assert (report["to_move"], report["choices"]["moves"]) == (None, [])
            assert (ending["winner"], ending["reason"]) == (None, "called_off")
            assert ending["absent"] == report["online"]["absent"] == "B"
            assert await room.refusal("b", "resign") == "table.called_off"

    asyncio.run(play())


def test_a_pause_stops_the_clocks_and_never_refills_them(on_each_database, database):
    async def play():
        async with organising(database) as room:
            await room.send("a")
            await room.send("b")
            seat = (await room.report())["to_move"]
            for left in (40_000, 20_000):
                await room.wait(21)
                for _ in range(2):
                    await room.matches.pause(room.id)
                    await room.wait(1000)
                report = await room.report()
                assert report["online"]["paused"]
                assert (report["clock"]["left"][seat], report["clock"]["running"]) == (left, None)
                assert await room.refusal(seat.lower(), None) == "table.paused"
                for _ in range(2):
                    await room.matches.resume(room.id)
            await room.wait(22)
            assert (await room.ending())["reason"] == "timeout"

    asyncio.run(play())


def test_the_organiser_can_reseat_call_off_and_delete(database):
    async def play():
        async with organising(database) as room:
            await room.matches.reseat(room.id, A, hashed("new"))
            assert await room.refusal("a", "resign") == "server.no_seat"
            await room.send("new")
            for _ in range(2):
                await room.matches.call_off(room.id)
            assert (await room.ending())["absent"] is None
            await room.write(lambda connection: room.matches.delete(connection, [room.id]))
            assert await room.refusal("new", "resign") == "server.no_seat"

    asyncio.run(play())
