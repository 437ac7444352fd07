"""Means and shares with 95% intervals, in which a match is one observation.

The rounds and moves of a match are alike, since the same people play them. So the spread is
measured between matches, by the jackknife. The interval is then a score interval (Wilson's for a
share, and its like for a count) that is stretched to that spread, and so holds for rare things too.
"""

from collections import Counter
from math import fsum, sqrt

from binary_matchbox.reporting.document import Figures

LEAST_MATCHES = 10
"""With fewer there is too little to tell, and no figure is given."""

_Z95 = 1.959964


class Ratio:
    """A ratio is how much of something there was, out of how many, match by match."""

    def __init__(self) -> None:
        self._matches: Counter[tuple[float, int]] = Counter()

    def add(self, amount: float, out_of: int = 1) -> None:
        """Once for each match. One that had no chance of it says nothing."""
        if out_of:
            self._matches[amount, out_of] += 1

    def mean(self, least: float = 0) -> Figures:
        """For an amount that is never below `least`."""
        return self._estimate(is_share=False, least=least)

    def share(self) -> Figures:
        """For an amount that is at most what it is out of."""
        return self._estimate(is_share=True)

    def _estimate(self, is_share: bool, least: float = 0) -> Figures:
        matches, seen = self._matches.total(), self._matches.items()
        if matches < LEAST_MATCHES:
            return {"mean": None, "ci95": None, "matches": matches}
        amount = fsum(times * one for (one, _), times in seen)
        out_of = sum(times * size for (_, size), times in seen)
        mean = amount / out_of
        shifts = (t * ((amount - one) / (out_of - size) - mean) ** 2 for (one, size), t in seen)
        variance = fsum(shifts) * (matches - 1) / matches * out_of**2
        if_independent = amount * (1 - mean) if is_share else amount
        # A little more of each, or matches that happen to agree would leave no doubt at all.
        stretch = (variance + 2) / (if_independent + 2)
        pull = _student(matches - 1) ** 2 * stretch / out_of
        reach = sqrt(pull * if_independent / out_of + pull**2 / 4)
        low, high = ((mean + pull / 2 + end) / (1 + pull * is_share) for end in (-reach, reach))
        ends = [max(min(low, mean), least), min(max(high, mean), 1) if is_share else high]
        return {"mean": mean, "ci95": ends, "matches": matches}


def _student(freedom: int) -> float:
    """Student's t for 95%, by the first terms of its series.

    >>> round(_student(9), 2), round(_student(100), 2)
    (2.26, 1.98)
    """
    z = _Z95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
