"""How long `lab` takes with nothing cached, and whether the findings are still its figures."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

from scripts.build_findings import PAGE, markdown

TARGET_SECONDS = 180
RULE_SETS = ("", "placement=free")  # with no restriction, there are the most moves to weigh


def main() -> int:
    passed = True
    for rules in RULE_SETS:
        with TemporaryDirectory() as folder:
            lab = ["lab", "--rules", rules, "--json", "--out", f"{folder}/report.html"]
            start = perf_counter()
            printed = subprocess.check_output(
                [sys.executable, "-m", "binary_matchbox", *lab],
                env=os.environ | {"BINARY_MATCHBOX_DATA": folder},
            )
            seconds = perf_counter() - start
        print(f"{rules or 'The standard rules'}: {seconds:.0f} s (target {TARGET_SECONDS} s)")
        passed &= seconds <= TARGET_SECONDS
        if not rules:
            is_current = markdown(json.loads(printed)) == PAGE.read_text("utf-8")
            print(f"{PAGE.name} is {'current' if is_current else 'OUT OF DATE'}")
            passed &= is_current
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
