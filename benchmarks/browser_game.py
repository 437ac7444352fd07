"""What the first page weighs on the wire, and how long the real server takes to answer a move."""

import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
from playwright.sync_api import sync_playwright

from scripts.web_tools import chromium

from .real_server import serving

MATCHES = 20
WEIGHT_TARGET = 150_000
MOVE_TARGET_MS = 50
TRANSFERRED = """performance.getEntries().filter((entry) => entry.transferSize)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def first_page_bytes(url: str) -> int:
    with sync_playwright() as playwright:
        options = ["--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=chromium(), args=options).new_page()
        page.goto(url, wait_until="networkidle")
        page.wait_for_selector(".hero")
        return int(page.evaluate(TRANSFERRED))


def times_in_a_match(http: httpx.Client) -> list[tuple[float, float]]:
    """For each move against `perfect`, with its reply and the commit; and for a bare request."""
    started = http.post("/api/v1/matches", json={"level": "perfect"}).json()
    path = f"/api/v1/matches/{started['id']}"
    http.headers["Authorization"] = f"Bearer {started['tokens']['A']}"
    report, times = http.get(path).json(), []
    while not report["outcome"]:
        moves = report["choices"]["moves"]
        body = {
            "command": moves[0]["notation"] if moves else "next_round",
            "version": report["version"],
        }
        start = perf_counter()
        report = http.post(f"{path}/commands", json=body).raise_for_status().json()
        moved = perf_counter()
        http.get("/healthz")
        times.append((1000 * (moved - start), 1000 * (perf_counter() - moved)))
    return times


def main() -> int:
    with TemporaryDirectory() as folder, serving(folder) as (url, _):
        weight = first_page_bytes(url)
        with httpx.Client(base_url=url, trust_env=False) as http:
            times = [pair for _ in range(MATCHES) for pair in times_in_a_match(http)]
    moves, bare = zip(*times, strict=True)
    p99 = quantiles(moves, n=100)[-1]
    print(f"First page  {weight:,} bytes, headers included (target: under {WEIGHT_TARGET:,})")
    print(f"A move      median {median(moves):.1f} ms, 99th percentile {p99:.1f} ms", end=" ")
    print(f"(target: under {MOVE_TARGET_MS})\n/healthz    median {median(bare):.1f} ms")
    return 0 if weight < WEIGHT_TARGET and p99 < MOVE_TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
