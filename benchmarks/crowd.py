"""Stored matches at every stage, and pairs of clients that play them as the browser does."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from time import perf_counter

import httpx
from websockets.asyncio.client import ClientConnection, connect

from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.protocol import Report
from binary_matchbox.protocol.commands import NextRound, Play
from binary_matchbox.protocol.rooms import MOST_PLAYERS
from binary_matchbox.rules import TimeControl
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.server.matches.queries import Change, statements_for
from binary_matchbox.server.matches.stored_match import Person, StoredMatch
from binary_matchbox.server.rooms import queries as room_queries
from binary_matchbox.table import MatchOptions, Table, after_command, new_table
from binary_matchbox.table.timekeeping import deadline_of
from binary_matchbox.tournament.room import Choices, Game, Player, Room
from binary_matchbox.tournament.schedule import MOST_GAMES

PULSE_SECONDS = 15
ROOM_CODE = "ACDEF34"


def _tables(clock: TimeControl | None, now: datetime) -> Iterator[Table]:
    """Every moment of one match after another."""
    for seed in map(str, count()):
        table, random = (
            new_table(seed, MatchOptions(names=("Ana", "Bea"), clock=clock), strategy_for, now),
            Random(seed),
        )
        while not (match := table.match).outcome:
            seat = match.to_move
            if seat or not clock:  # a round's summary would be over before anyone sat down
                yield table
            command = Play(seat, random.choice(match.legal_moves)) if seat else NextRound()
            table = after_command(table, command, now)


def token(number: int, seat: str) -> str:
    return f"token-{number}-{seat}"


def match_id(number: int) -> str:
    return hashed(str(number))[:12]


def store_matches(file: Path, numbers: range, clock: TimeControl | None = None) -> None:
    now = datetime.now(UTC)
    tables = cycle(list(islice(_tables(clock, now), 1000)))
    with closing(Database(file)) as database, database.engine.begin() as connection:
        for number, table in zip(numbers, tables, strict=False):
            people = Person.holding(token(number, "A")), Person.holding(token(number, "B"))
            match = StoredMatch(
                table, people, now, online=True, id=match_id(number), deadline=deadline_of(table)
            )
            statements_for(Change(None, match))(connection)


def store_room(file: Path, room_id: str, numbers: range) -> None:
    """It is as large as a room can be. Each of those matches' A is its organiser."""
    hashes = tuple(hashed(token(number, "A")) for number in numbers)
    players = {n: Player(f"Player {n}", hashes[n - 1]) for n in range(1, MOST_PLAYERS + 1)}
    games = {
        n: Game(1 + n // 100, 1 + n % 100, 1 + n % 100, 101 + (n + n // 100) % 100)._replace(
            match_id=match_id(numbers[n % len(numbers)]), decided="played", winner="A"
        )
        for n in range(1, MOST_GAMES + 1)
    }
    choices = Choices(reads_rows=True, asks_opinions=True)
    room = Room(room_id, ROOM_CODE, choices, hashes, players, games, phase="ended", round=20)
    with closing(Database(file)) as database, database.engine.begin() as connection:
        room_queries.insert(connection, room, datetime.now(UTC), most=1)


@dataclass
class Friends:
    """Each pair has an address of its own, which it gives as a proxy would."""

    http: httpx.AsyncClient
    number: int
    id: str
    sockets: dict[str, ClientConnection] = field(default_factory=dict)
    reports: dict[str, Report] = field(default_factory=dict)

    @property
    def _address(self) -> dict[str, str]:
        return {"X-Forwarded-For": f"198.18.{self.number // 250}.{self.number % 250}"}

    async def sit_down(self) -> None:
        url = str(self.http.base_url.join(f"/api/v1/matches/{self.id}/news"))
        for seat in "AB":
            self.sockets[seat] = await connect(
                url.replace("http", "ws", 1),
                additional_headers=self._address,
                proxy=None,
                ping_interval=None,
                open_timeout=None,
            )
            await self.sockets[seat].send(json.dumps({"token": token(self.number, seat)}))
            await self._hear(seat)

    async def leave(self) -> None:
        for socket in self.sockets.values():
            await socket.close()

    async def play(self, interval: float, until: float, times: list[float]) -> None:
        """Adds how long each move took, from its sending to the rival's receiving it."""
        random = Random(self.number)
        due = perf_counter() + random.uniform(0, interval)
        pulse = due + random.uniform(0, PULSE_SECONDS)
        while max(due, perf_counter()) < until:
            await asyncio.sleep(due - perf_counter())
            due += interval
            if self.reports["A"]["outcome"]:
                await self._rematch()
            times.append(await self._move(random))
            if perf_counter() > pulse:
                pulse += PULSE_SECONDS
                for socket in self.sockets.values():
                    await socket.send("{}")

    async def _move(self, random: Random) -> float:
        mover = self.reports["A"]["to_move"] or "A"
        report = self.reports[mover]
        moves = [move["notation"] for move in report["choices"]["moves"]] or ["next_round"]
        command = {"command": random.choice(moves), "version": report["version"]}
        rival, sent = "B" if mover == "A" else "A", perf_counter()
        await self.sockets[mover].send(json.dumps(command))
        if "clock" in report and not report["to_move"]:  # the next round waits for both
            await self.sockets[rival].send(json.dumps(command))
        await self._hear(rival, after=report["version"])
        received = perf_counter()
        await self._hear(mover, after=report["version"])
        return received - sent

    async def _hear(self, seat: str, after: int = 0) -> None:
        while True:
            news = json.loads(await self.sockets[seat].recv())
            # Asking for a round that has just started by itself is no fault.
            if "refusal" in news and news["refusal"]["code"] != "table.stale":
                raise RuntimeError(news["refusal"])
            if "report" in news and news["report"]["version"] > after:
                self.reports[seat] = news["report"]
                return

    async def _rematch(self) -> None:
        for seat in "AB":
            headers = self._address | {"Authorization": f"Bearer {token(self.number, seat)}"}
            answer = await self.http.post(f"/api/v1/matches/{self.id}/rematch", headers=headers)
        await self.leave()
        self.id = answer.raise_for_status().json()["online"]["rematch"]
        await self.sit_down()
