"""Groups rounds into few enough spans for a chart."""

from collections.abc import Iterable, Mapping
from math import ceil

_MOST_COLUMNS = 8


def spans(rounds: Iterable[int]) -> dict[str, range]:
    """By their labels."""
    seen = sorted(rounds)
    first, last = seen[0], seen[-1]
    width = ceil((last + 1 - first) / _MOST_COLUMNS)
    return {
        f"{n}\N{EN DASH}{n + width - 1}" if width > 1 else str(n): range(n, n + width)
        for n in range(first, last + 1, width)
    }


def within(counts: Mapping[int, int], span: range) -> int:
    return sum(count for round, count in counts.items() if round in span)
