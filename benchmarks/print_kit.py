"""How long the print command takes to write the whole kit, from a cold start of Python."""

import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

TARGET_SECONDS = 3
RUNS = 5
KITS = (
    "--lang en --paper a4",
    "--lang es --paper letter --low-ink",
    "--lang es --size pocket --backs fold --bleed --thickness 0.2",
)


def seconds(flags: str) -> float:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "binary_matchbox", "print", "--out", folder]
        start = perf_counter()
        subprocess.run([*command, *flags.split()], check=True, capture_output=True)
        return perf_counter() - start


def main() -> int:
    slowest = 0.0
    for flags in KITS:
        times = [seconds(flags) for _ in range(RUNS)]
        slowest = max(slowest, *times)
        print(f"Median {median(times):4.2f} s, slowest {max(times):4.2f} s: {flags}")
    print(f"Target: under {TARGET_SECONDS} s for each of {RUNS} runs")
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
