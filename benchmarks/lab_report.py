"""How long `lab` takes with nothing cached, and whether the findings are still its figures."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

from binary_matchbox import HouseRules
from binary_matchbox.solver import solve
from scripts.build_findings import PAGE, markdown

TARGET_SECONDS = 60
RULE_SETS = ("", "placement=free")  # with no restriction, there are the most moves to weigh


def processor_seconds() -> float:
    """Of the processes that have ended. Windows does not count them."""
    times = os.times()
    return times.children_user + times.children_system


def main() -> int:
    start = perf_counter()
    solve(HouseRules(turns=4))  # a tiny game, so nearly all compilation
    compiling = perf_counter() - start
    print(f"Compiling, which each of the two processes may do: {compiling:.0f} s")
    passed = True
    for rules in RULE_SETS:
        with TemporaryDirectory() as folder:
            lab = ["lab", "--rules", rules, "--json", "--out", f"{folder}/report.html"]
            start, used = perf_counter(), processor_seconds()
            printed = subprocess.check_output(
                [sys.executable, "-m", "binary_matchbox", *lab],
                env=os.environ | {"BINARY_MATCHBOX_DATA": folder},
            )
            seconds, used = perf_counter() - start, processor_seconds() - used
        print(
            f"{rules or 'The standard rules'}: {seconds:.0f} s, and {used:.0f} s of the processors'"
            f" time. Compilation aside, {seconds - compiling:.0f} s (target {TARGET_SECONDS} s)"
        )
        passed &= seconds - compiling <= TARGET_SECONDS
        if not rules:
            is_current = markdown(json.loads(printed)) == PAGE.read_text("utf-8")
            print(f"{PAGE.name} is {'current' if is_current else 'OUT OF DATE'}")
            passed &= is_current
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
