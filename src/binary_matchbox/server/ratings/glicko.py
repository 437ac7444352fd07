"""Glicko-2, by the steps and symbols of Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from datetime import timedelta
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

SCALE = 173.7178  # rating points in one unit of the formulas
TAU = 0.5  # how fast a volatility can change
TOLERANCE = 1e-6
IDLE_PERIOD = timedelta(days=1)
PROVISIONAL_DEVIATION = 110.0
MOST_DEVIATION = 350.0
MOST_VOLATILITY = 0.1  # or losing on purpose would buy larger gains later


class Rating(NamedTuple):
    """A strength, the doubt about it, and how fast it drifts. The defaults are a newcomer's."""

    points: float = 1500.0
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    @property
    def settled_for(self) -> timedelta:
        """How much idling makes it provisional. It is negative if it is so already."""
        room = PROVISIONAL_DEVIATION**2 - self.deviation**2
        return IDLE_PERIOD * room / (SCALE * self.volatility) ** 2

    def after_idling(self, time: timedelta) -> "Rating":
        drift = SCALE * self.volatility * sqrt(max(time / IDLE_PERIOD, 0))
        return self._replace(deviation=min(hypot(self.deviation, drift), MOST_DEVIATION))

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """One rating period, of at least one result: a rival, and a score from 0 to 1."""
        information = surprise = 0.0
        for rival, score in results:
            g = 1 / sqrt(1 + 3 * (rival.deviation / SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-g * (self.points - rival.points) / SCALE))
            information += g**2 * expected * (1 - expected)
            surprise += g * (score - expected)
        phi, v = self.deviation / SCALE, 1 / information
        sigma = min(_next_volatility(self.volatility, phi, v, v * surprise), MOST_VOLATILITY)
        phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
        points = self.points + SCALE * phi**2 * surprise
        return Rating(points, min(SCALE * phi, MOST_DEVIATION), sigma)


def _next_volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Step 5, which finds the root of `f` by the Illinois method."""
    start = log(sigma**2)

    def f(x: float) -> float:
        variance = phi**2 + v + exp(x)
        return exp(x) * (delta**2 - variance) / (2 * variance**2) - (x - start) / TAU**2

    a = start
    if delta**2 > phi**2 + v:
        b = log(delta**2 - phi**2 - v)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
