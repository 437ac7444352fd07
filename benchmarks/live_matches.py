"""Live matches on one process and SQLite, and the rate at which that breaks."""

import argparse
import asyncio
import gc
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil

from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.rules import CLOCK_PRESETS
from binary_matchbox.server.main import allow_many_connections

from .crowd import Friends, match_id, store_matches, token
from .real_server import serving

LIVE = 2000
INTERVAL = 3.0
CLOCK = CLOCK_PRESETS["calm"]
STORED = 10_000
P99_TARGET_MS = 100
MEMORY_TARGET_MB = 500
SLOWDOWN_TARGET = 1.25  # of the medians with ten times the matches, which leaves room for noise
RATE_STEP = 1.25


@dataclass(frozen=True)
class Figures:
    offered: float
    rate: float
    moves: list[float]
    first_pages: list[float]
    cpu: float
    megabytes: float

    @property
    def p99(self) -> float:
        return 1000 * quantiles(self.moves, n=100)[-1]

    @property
    def holds(self) -> bool:
        return self.p99 < P99_TARGET_MS and self.rate > 0.98 * self.offered

    def __str__(self) -> str:
        return (
            f"{self.rate:5.0f} moves/s: median {1000 * median(self.moves):.1f} ms, "
            f"99th percentile {self.p99:.1f} ms; "
            f"{1000 * self.cpu / self.rate:.2f} ms of CPU a move; "
            f"first page {1000 * median(self.first_pages):.1f} ms; {self.megabytes:.0f} MB"
        )


async def visit(http: httpx.AsyncClient, until: float, times: list[float]) -> None:
    """The first page, and its list of 20 matches."""
    while (start := perf_counter()) < until:
        held = [token(len(times) * 20 % 1000 + number, "A") for number in range(20)]
        (await http.get("/")).raise_for_status()
        (await http.post("/api/v1/summaries", json={"tokens": held})).raise_for_status()
        times.append(perf_counter() - start)
        await asyncio.sleep(0.25)


async def compute(http: httpx.AsyncClient, until: float) -> None:
    """Keeps a worker busy with a long record."""
    record = "#\n" * 100_000 + EXAMPLE_ROUND
    address = {"X-Forwarded-For": "198.19.0.1"}
    while perf_counter() < until:
        (await http.post("/api/v1/replays", content=record, headers=address)).raise_for_status()


async def seat_a_crowd(http: httpx.AsyncClient, ids: list[str]) -> list[Friends]:
    crowd = [Friends(http, number, match) for number, match in enumerate(ids)]
    for first in range(0, len(crowd), 50):
        await asyncio.gather(*(friends.sit_down() for friends in crowd[first : first + 50]))
    return crowd


async def measure(
    crowd: list[Friends],
    server: psutil.Process,
    interval: float,
    seconds: float,
    busy: bool = False,
) -> Figures:
    moves: list[float] = []
    first_pages: list[float] = []
    gc.collect()
    http, until, cpu = crowd[0].http, perf_counter() + seconds, sum(server.cpu_times()[:2])
    await asyncio.gather(
        visit(http, until, first_pages),
        compute(http, until if busy else 0),
        *(friends.play(interval, until, moves) for friends in crowd),
    )
    cpu = (sum(server.cpu_times()[:2]) - cpu) / seconds
    memory = sum(process.memory_info().rss for process in (server, *server.children()))
    return Figures(
        len(crowd) / interval, len(moves) / seconds, moves, first_pages, cpu, memory / 1e6
    )


async def run(
    url: str, pid: int, live: int, stored: int, seconds: float, to_the_limit: bool
) -> Figures:
    server = psutil.Process(pid)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=None) as http:
        start = perf_counter()
        crowd = await seat_a_crowd(http, [*map(match_id, range(live))])
        print(f"{stored:,} stored; {2 * live:,} connections made in {perf_counter() - start:.1f} s")
        usual = await measure(crowd, server, INTERVAL, seconds)
        print(usual, flush=True)
        if to_the_limit:
            print(await measure(crowd, server, INTERVAL, seconds / 2, True), "(a worker is busy)")
            latest, interval = usual, INTERVAL
            while latest.holds:
                interval /= RATE_STEP
                latest = await measure(crowd, server, interval, seconds / 4)
                print(latest, "" if latest.holds else f"(breaks, at {latest.offered:.0f} offered)")
        await asyncio.gather(*(friends.leave() for friends in crowd))
    return usual


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of play at the target's rate")
    parser.add_argument("--live", type=int, default=LIVE, help="matches in play, from 1000")
    parser.add_argument("--clock", action="store_true", help="put every live match on a clock")
    options = parser.parse_args()
    seconds, live = options.seconds, options.live
    allow_many_connections()
    gc.disable()  # the clients' own pauses would count against the server
    results = []
    for stored in (STORED, 10 * STORED):
        with TemporaryDirectory() as folder:
            file, clock = Path(folder, "matches.sqlite"), CLOCK if options.clock else None
            store_matches(file, range(live, stored))
            store_matches(file, range(live), clock)  # last, since their clocks are running
            with serving(folder) as (url, pid):
                results.append(asyncio.run(run(url, pid, live, stored, seconds, stored == STORED)))
    few, many = results
    move = median(many.moves) / median(few.moves)
    page = median(many.first_pages) / median(few.first_pages)
    print(f"With ten times the matches: a move × {move:.2f}, the first page × {page:.2f}")
    print(
        f"Targets: at {live / INTERVAL:.0f} moves/s, a 99th percentile under {P99_TARGET_MS} ms "
        f"and under {MEMORY_TARGET_MB} MB, workers included; no slowdown (× {SLOWDOWN_TARGET})"
    )
    within = all(result.holds and result.megabytes < MEMORY_TARGET_MB for result in results)
    return 0 if within and max(move, page) < SLOWDOWN_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
