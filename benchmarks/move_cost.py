"""The server's CPU time for a move, beside that of the first release, in alternating laps.

It takes that release from the repository's history, so it needs a clone.
"""

import argparse
import asyncio
import gc
import shutil
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil

from binary_matchbox.server.main import allow_many_connections

from .crowd import match_id
from .live_matches import INTERVAL, measure, seat_a_crowd
from .real_server import running_from, serving

RELEASE = "246edd3"
LIVE = 1000
TARGET = 0.5


def prepare(release: Path, ours: Path) -> None:
    """The release stores the matches, and each server gets a copy of them."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src", "benchmarks"])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(release, filter="data")
    program = f"from benchmarks.crowd import *; store_matches('matches.sqlite', range({LIVE}))"
    environment = running_from(release / "src")
    subprocess.run([sys.executable, "-c", program], cwd=release, env=environment, check=True)
    shutil.copy(release / "matches.sqlite", ours)


async def lap(url: str, pid: int, ids: list[str], seconds: float) -> float:
    """Milliseconds of CPU a move. The crowd then leaves, so that this server rests."""
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=None) as http:
        crowd = await seat_a_crowd(http, ids)
        figures = await measure(crowd, psutil.Process(pid), INTERVAL, seconds)
        ids[:] = [friends.id for friends in crowd]  # some have gone on to a rematch
        await asyncio.gather(*(friends.leave() for friends in crowd))
    return 1000 * figures.cpu / figures.rate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=20, help="of each lap")
    options = parser.parse_args()
    allow_many_connections()
    gc.disable()
    ratios = []
    with TemporaryDirectory() as release, TemporaryDirectory() as ours:
        prepare(Path(release), Path(ours))
        with serving(release, Path(release, "src")) as theirs, serving(ours) as mine:
            servers = [(*server, [*map(match_id, range(LIVE))]) for server in (theirs, mine)]
            for _ in range(options.laps):
                then, now = (asyncio.run(lap(*server, options.seconds)) for server in servers)
                ratios.append(now / then)
                print(f"{RELEASE}: {then:.2f} ms a move; now: {now:.2f} ms", flush=True)
    print(f"The median ratio is {median(ratios):.2f}, and the target {TARGET}")
    return 0 if median(ratios) <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
