"""How soon 200 players behind one address are in a room and paired, and how other matches fare."""

import argparse
import asyncio
import json
import multiprocessing
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import connect

from binary_matchbox.server.main import allow_many_connections

from .crowd import Friends, match_id, store_matches
from .greedy_visitor import read_answer
from .real_server import serving

JOINING_TARGET_SECONDS = 60
PAIRING_TARGET_SECONDS = 2
MOVE_TARGET_SECONDS = 0.1
OTHER_MATCHES = 20
SCHOOL = "198.19.2.1"


class Device:
    """One connection from the school. A library's requests would cost more than their answers."""

    def __init__(self, port: int, refusals: Counter[bool]) -> None:
        self.port, self.token, self._refusals = port, "none", refusals
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, **body: object) -> Any:  # noqa: ANN401
        self._line = self._line or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), content = self._line, json.dumps(body)
        writer.write(
            f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {SCHOOL}\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        try:
            answer = json.loads(await read_answer(reader))
        except (asyncio.IncompleteReadError, ConnectionError):  # it was idle, and has been closed
            self._line = None
            return await self.post(path, **body)
        self._refusals["message" in answer] += 1
        return answer


class Findings(NamedTuple):
    joining: float
    pairings: list[float]
    """For each round: from when it was due until the last player had been told of their match."""
    refused: int
    requests: int


async def lesson(port: int, pupils: int, rounds: int, spread: float) -> Findings:
    """Each pupil follows the room, opens each match's socket, plays for a while, and resigns."""
    refusals: Counter[bool] = Counter()
    teacher, joined_at = Device(port, refusals), []
    due_at: dict[int, float] = {}
    told_at: dict[int, float] = {}
    ticket = await teacher.post("/rooms", rules="quick", rounds=rounds)
    teacher.token, room = ticket["token"], f"/rooms/{ticket['id']}"

    async def play(held: Any, random: Random) -> None:  # noqa: ANN401
        url = f"ws://127.0.0.1:{port}/api/v1/matches/{held['id']}/news"
        async with connect(url, additional_headers={"X-Forwarded-For": SCHOOL}, proxy=None) as line:
            await line.send(json.dumps({"token": next(iter(held["tokens"].values()))}))
            until = perf_counter() + random.uniform(4, 10)
            async for text in line:
                report = json.loads(text).get("report")
                if report and report["status"] != "playing":
                    return
                if report and (moves := report["choices"]["moves"]):
                    await asyncio.sleep(random.uniform(1, 3))
                    move = random.choice(moves)["notation"] if perf_counter() < until else "resign"
                    await line.send(json.dumps({"command": move, "version": report["version"]}))

    async def pupil(number: int) -> None:
        device, random = Device(port, refusals), Random(number)
        await asyncio.sleep(random.uniform(0, spread))
        await device.post("/room-codes", code="ACDEF34")  # a typo
        await device.post("/room-codes", code=ticket["code"])
        device.token = (await device.post(f"{room}/join", name=f"Pupil {number}"))["token"]
        joined_at.append(perf_counter())
        report, played = {"tag": None, "waiting_for": "start"}, set[str]()
        async with asyncio.TaskGroup() as matches:
            while report["waiting_for"] != "nothing":
                news = report = await device.post(f"{room}/player/news", tag=report["tag"])
                for held in (held for held in news["tickets"] if held["id"] not in played):
                    told_at[news["room"]["round"]] = perf_counter()
                    played.add(held["id"])
                    matches.create_task(play(held, random))

    async def project() -> None:
        projector, tag, phase = Device(port, refusals), None, "lobby"
        while phase != "ended":
            report = await projector.post(f"{room}/news", tag=tag)
            tag, phase, state = report["tag"], report["room"]["phase"], report["room"]
            if state["next_round_in"]:
                due_at.setdefault(state["round"] + 1, perf_counter() + state["next_round_in"])

    async with asyncio.TaskGroup() as everyone:
        start = perf_counter()
        for work in project(), *map(pupil, range(pupils)):
            everyone.create_task(work)
        while len(joined_at) < pupils:
            await asyncio.sleep(0.1)
        await asyncio.sleep(1)
        due_at[1] = perf_counter()
        await teacher.post(f"{room}/organiser/start")
    pairings = [told_at[number] - due_at[number] for number in told_at]
    return Findings(max(joined_at) - start, pairings, refusals[True] - pupils, refusals.total())


def hold_lesson(port: int, pupils: int, rounds: int, spread: float) -> Findings:
    allow_many_connections()
    return asyncio.run(lesson(port, pupils, rounds, spread))


async def run(url: str, pupils: int, rounds: int, spread: float) -> tuple[Findings, list[float]]:
    """The school has a process of its own, so that its work is not in the others' times."""
    times: list[float] = []
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=None) as http:
        others = [Friends(http, number, match_id(number)) for number in range(OTHER_MATCHES)]
        for friends in others:
            await friends.sit_down()
        playing = asyncio.gather(*(friends.play(0.5, float("inf"), times) for friends in others))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as school:
            work = school.submit(hold_lesson, http.base_url.port or 0, pupils, rounds, spread)
            findings = await asyncio.wrap_future(work)
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
        for friends in others:
            await friends.leave()
    return findings, times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--spread", type=float, default=0, help="seconds over which they arrive")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "matches.sqlite"), range(OTHER_MATCHES))
        with serving(folder) as (url, _):
            found, times = asyncio.run(run(url, options.players, options.rounds, options.spread))
    slow = quantiles(times, n=100)[-1]
    pairings = ", ".join(f"{seconds:.2f} s" for seconds in found.pairings)
    print(
        f"{options.players} joined in {found.joining:.1f} s (target {JOINING_TARGET_SECONDS}); "
        f"{found.refused} of {found.requests} requests refused, apart from a typo each\n"
        f"Paired and told, by round: {pairings} (target {PAIRING_TARGET_SECONDS})\n"
        f"{len(times)} moves in {OTHER_MATCHES} other matches: "
        f"median {1000 * median(times):.0f} ms, "
        f"p99 {1000 * slow:.0f} ms (target {1000 * MOVE_TARGET_SECONDS:.0f}), "
        f"slowest {1000 * max(times):.0f} ms"
    )
    is_quick = (
        found.joining < JOINING_TARGET_SECONDS and max(found.pairings) < PAIRING_TARGET_SECONDS
    )
    return 0 if is_quick and slow < MOVE_TARGET_SECONDS and not found.refused else 1


if __name__ == "__main__":
    sys.exit(main())
