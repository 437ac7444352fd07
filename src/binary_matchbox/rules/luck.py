"""Chance that a seed decides in the same way on every Python.

Python promises to keep only `Random.random()` and its old ways of seeding, so everything here is
made from those two. Saves hold seeds, so no result here may ever change.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")

_DRAW_BITS = 26


class Seeded(Random):
    """This generator names its way of seeding, since a later Python may default to another."""

    def __init__(self, seed: str | None = None) -> None:
        self.seed(seed, version=2)


class Luck:
    """This makes choices among fewer than 2**26 things, in the same way on every Python."""

    def __init__(self, source: Random) -> None:
        self._fraction = source.random
        self._spare: int | None = None

    def pick(self, options: Sequence[T]) -> T:
        return options[self._below(len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[float]) -> T:
        *borders, total = accumulate(weights)
        return options[bisect(borders, self._fraction() * total)]

    def drawn(self, things: Iterable[T]) -> list[T]:
        """All of them, in the order that they come out of a bag."""
        bag = list(things)
        return [self._take(bag) for _ in range(len(bag))]

    def _take(self, bag: list[T]) -> T:
        place = self._below(len(bag))
        bag[place], bag[-1] = bag[-1], bag[place]
        return bag.pop()

    def _below(self, limit: int) -> int:
        if not limit:
            raise IndexError("there is nothing to choose from")
        unused_bits = _DRAW_BITS - limit.bit_length()
        while (number := self._draw() >> unused_bits) >= limit:
            pass
        return number

    def _draw(self) -> int:
        """A fraction holds the top bits of two of the generator's words: 27, and then 26."""
        if self._spare is None:
            first, self._spare = divmod(int(self._fraction() * 2**53), 1 << _DRAW_BITS)
            return first >> 1
        second, self._spare = self._spare, None
        return second
