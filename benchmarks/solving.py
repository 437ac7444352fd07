"""The time and memory that solving and certifying the standard game take. POSIX only."""

import resource
import sys
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from binary_matchbox import STANDARD, HouseRules
from binary_matchbox.certificate import certify
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy

TARGET_SECONDS = 20
TARGET_BYTES = 2e9

T = TypeVar("T")


def timed(name: str, work: Callable[[], T]) -> T:
    start = perf_counter()
    result = work()
    print(f"{name:<14}{perf_counter() - start:5.1f} s")
    return result


def main() -> int:
    # A tiny game, so this is nearly all compilation, or loading what an earlier run compiled.
    timed("Compiling", lambda: solve(HouseRules(turns=4)))
    start = perf_counter()
    data = timed("Solving", lambda: solve(STANDARD))
    certificate = timed("Certifying", lambda: certify(Strategy(data), in_parallel=True))
    seconds = perf_counter() - start
    timed("Solving again", lambda: solve(STANDARD))  # with the move tables at hand, as in the lab
    unit = 1 if sys.platform == "darwin" else 1024
    both = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    peak = unit * sum(resource.getrusage(who).ru_maxrss for who in both)
    print(f"{len(data):,} bytes, exploitable by {certificate.exploitability:.1e} points a round")
    print(f"Peak memory {peak / 1e6:.0f} MB")
    print(f"Targets: {TARGET_SECONDS} s for solving and certifying, and {TARGET_BYTES / 1e9:g} GB")
    return 0 if seconds <= TARGET_SECONDS and peak <= TARGET_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
