"""Who in the queue meets whom: the nearest in rating, within a reach that widens with waiting."""

from collections.abc import Iterable
from typing import NamedTuple

FIRST_REACH = 100.0  # rating points
DOUBLING_SECONDS = 6.0
ANYONE_SECONDS = 30.0


class Seeker(NamedTuple):
    """Somebody in the queue, with their rating and the seconds that they have waited."""

    id: str
    points: float
    waited: float


def reach(waited: float) -> float:
    """How far off a rival's rating may be.

    >>> [reach(seconds) for seconds in (0, 6, 12, 30)]
    [100.0, 200.0, 400.0, inf]
    """
    if waited >= ANYONE_SECONDS:
        return float("inf")
    return float(FIRST_REACH * 2 ** (waited / DOUBLING_SECONDS))


def pairs(seekers: Iterable[Seeker]) -> list[tuple[Seeker, Seeker]]:
    """Whoever has waited longest chooses first, and it is their reach that counts."""
    free = sorted(seekers, key=lambda seeker: (-seeker.waited, seeker.id))
    made = []
    while len(free) > 1:
        first = free.pop(0)
        gaps = [abs(other.points - first.points) for other in free]
        if (least := min(gaps)) <= reach(first.waited):
            made.append((first, free.pop(gaps.index(least))))
    return made
