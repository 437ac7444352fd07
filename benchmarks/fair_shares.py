"""What one address can do to another's moves and hints, route by route; and how a class fares."""

import argparse
import asyncio
import multiprocessing
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.server.main import allow_many_connections

from .crowd import Friends, match_id, store_matches, store_room
from .greedy_visitor import ADDRESS, MATCHES, ROOM, do_the_worst, habits
from .real_server import serving

SLOWDOWN_TARGET = 3
HINT_TARGET_SECONDS = 1
HINT = {"record": EXAMPLE_ROUND, "round": 1, "move": 3}
SETTLING_SECONDS = 2.0


async def measure(friends: Friends, seconds: float) -> tuple[list[float], list[float]]:
    """The times of moves, 20 a second, and of hints, 2 a second."""
    moves: list[float] = []
    hints: list[float] = []
    until = perf_counter() + seconds

    async def take_hints() -> None:
        while (start := perf_counter()) < until:
            (await friends.http.post("/api/v1/coach/hint", json=HINT)).raise_for_status()
            hints.append(perf_counter() - start)
            await asyncio.sleep(0.5)

    await asyncio.gather(friends.play(0.05, until, moves), take_hints())
    return moves, hints


async def one_against_another(http: httpx.AsyncClient, names: list[str], seconds: float) -> bool:
    friends, holds = Friends(http, 0, match_id(0)), True
    behind_it = {"X-Forwarded-For": ADDRESS}
    await friends.sit_down()
    await measure(friends, 1)
    print(f"{'':52} idle   move  ratio  95% of moves  slowest hint")
    for name in names:
        idle, _ = await measure(friends, seconds / 2)
        context = multiprocessing.get_context("spawn")
        ready = context.Event()
        greedy = context.Process(target=do_the_worst, args=(http.base_url.port, name, ready))
        greedy.start()
        try:
            await asyncio.to_thread(ready.wait)
            await asyncio.sleep(SETTLING_SECONDS)
            moves, hints = await measure(friends, seconds)
        finally:
            greedy.kill()
        ratio = median(moves) / median(idle)
        is_met = ratio <= SLOWDOWN_TARGET and max(hints) < HINT_TARGET_SECONDS
        holds &= is_met
        print(
            f"{name:50} {1000 * median(idle):4.1f} ms {1000 * median(moves):4.1f} ms "
            f"× {ratio:.1f} {1000 * quantiles(moves, n=20)[-1]:7.1f} ms {max(hints):10.2f} s",
            "" if is_met else "MISSED",
            flush=True,
        )
        # This waits behind whatever the address has left behind.
        while (await http.get(f"/api/v1/matches/{match_id(1)}", headers=behind_it)).is_error:
            await asyncio.sleep(0.2)
        await asyncio.sleep(SETTLING_SECONDS / 2)
    await friends.leave()
    return holds


async def classroom(url: str, pupils: int, with_coach: bool, seconds: float) -> bool:
    """Each plays `perfect`, a move every 2 s, and asks for news as often, as the browser does."""
    statuses: Counter[int] = Counter()
    times: dict[str, list[float]] = {}
    address = {"X-Forwarded-For": f"198.19.1.{pupils}"}

    async def pupil(number: int) -> None:
        async def ask(what: str, path: str, body: object = None) -> httpx.Response:
            start = perf_counter()
            answer = await http.request("GET" if body is None else "POST", path, json=body)
            statuses[answer.status_code] += 1
            times.setdefault(what, []).append(perf_counter() - start)
            return answer

        random, until = Random(number), perf_counter() + seconds
        async with httpx.AsyncClient(
            base_url=url, headers=address, trust_env=False, timeout=None, verify=False
        ) as http:
            await everyone_is_ready.wait()
            started = (await ask("start", "/api/v1/matches", {"level": "perfect"})).json()
            http.headers["Authorization"] = f"Bearer {started['tokens']['A']}"
            path = f"/api/v1/matches/{started['id']}"
            while perf_counter() < until:
                report = (await ask("news", path)).json()
                if with_coach:
                    await asyncio.gather(
                        ask("hint", "/api/v1/coach/hint", HINT),
                        ask("review", "/api/v1/coach/review", {"record": EXAMPLE_ROUND}),
                    )
                moves = report["choices"]["moves"] or [{"notation": "next_round"}]
                move = {"command": random.choice(moves)["notation"], "version": report["version"]}
                await ask("move", f"{path}/commands", move)
                await asyncio.sleep(random.uniform(1, 3))

    everyone_is_ready = asyncio.Barrier(pupils)
    await asyncio.gather(*map(pupil, range(pupils)))
    refused = sum(count for status, count in statuses.items() if status >= 400)
    medians = ", ".join(f"{what} {1000 * median(taken):.0f} ms" for what, taken in times.items())
    print(f"{pupils} behind one address: {refused} of {statuses.total()} refused; {medians}")
    return not refused


async def run(url: str, only: str, seconds: float) -> bool:
    # By default both ends drop an idle connection after 5 s, about the pause between two routes.
    limits = httpx.Limits(keepalive_expiry=3)
    async with httpx.AsyncClient(
        base_url=url, trust_env=False, timeout=None, limits=limits
    ) as http:
        names = list(habits())
        paths = (await http.get("/api/v1/openapi.json")).json()["paths"]
        routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
        if untried := routes - {name.partition(" (")[0] for name in names}:
            sys.exit(f"greedy_visitor.py has nothing for {untried}")
        holds = await one_against_another(http, [name for name in names if only in name], seconds)
    if only in "class":
        holds &= await classroom(url, 40, True, 5 * seconds)
        holds &= await classroom(url, 200, False, 5 * seconds)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="for each route")
    parser.add_argument("--only", default="", help="the routes with this in their names, or class")
    options = parser.parse_args()
    allow_many_connections()
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "matches.sqlite"), range(MATCHES.stop))
        store_room(Path(folder, "matches.sqlite"), ROOM, MATCHES)
        with serving(folder) as (url, _):
            holds = asyncio.run(run(url, options.only, options.seconds))
    print(
        f"Targets: the median move at most × {SLOWDOWN_TARGET}, every hint under "
        f"{HINT_TARGET_SECONDS} s, and nothing refused to a class"
    )
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
