"""The accuracy that the review gives each level, over whole matches against `strong`."""

import sys
from statistics import fmean

from benchmarks.reviewing import LEVELS, record_of
from binary_matchbox import A, read_record
from binary_matchbox.coach import review_match
from binary_matchbox.coach.summary import appraise

MATCHES_A_LEVEL = 20


def accuracy_of(record: str) -> int:
    accuracy = appraise(review_match(read_record(record).match), A).accuracy
    assert accuracy is not None
    return accuracy


def without_deals(record: str) -> str:
    return "\n".join(line for line in record.splitlines() if not line.startswith("Deal"))


def main() -> int:
    means = []
    for level in LEVELS:
        records = [record_of(level, seed) for seed in range(MATCHES_A_LEVEL)]
        dealt = [*map(accuracy_of, records)]
        typed = fmean(accuracy_of(without_deals(record)) for record in records)
        means.append(fmean(dealt))
        print(f"{level}: {means[-1]:.1f} ({min(dealt)} to {max(dealt)}), {typed:.1f} with no deal")
    return 0 if means == sorted(means) else 1


if __name__ == "__main__":
    sys.exit(main())
