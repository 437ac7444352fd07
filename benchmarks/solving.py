"""The time and memory that solving and certifying the standard game take. POSIX only."""

import resource
import sys
from time import perf_counter

from binary_matchbox import STANDARD, HouseRules
from binary_matchbox.certificate import certify
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy

TARGET_SECONDS = 60
TARGET_BYTES = 2e9


def main() -> int:
    start = perf_counter()
    solve(HouseRules(specials=()))  # a tiny game, so nearly all compilation
    compiled = perf_counter()
    data = solve(STANDARD)
    solved = perf_counter()
    certificate = certify(Strategy(data))
    end = perf_counter()
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"Compiling   {compiled - start:5.1f} s")
    print(f"Solving     {solved - compiled:5.1f} s, for {len(data):,} bytes")
    print(f"Certifying  {end - solved:5.1f} s, to {certificate.exploitability:.1e} points a round")
    print(f"Peak memory {peak / 1e6:5.0f} MB")
    print(f"Targets: {TARGET_SECONDS} s for solving and certifying, and {TARGET_BYTES / 1e9:g} GB")
    return 0 if end - compiled <= TARGET_SECONDS and peak <= TARGET_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
