"""The two places at the table."""

from __future__ import annotations

from enum import IntEnum
from functools import cached_property
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Ranked = TypeVar("Ranked", int, str)

Pair: TypeAlias = tuple[T, T]
"""One of something for each seat, A's first. A seat is its index: `rows[B]`."""


class Seat(IntEnum):
    A = 0
    B = 1

    @cached_property
    def rival(self) -> Seat:
        return B if self is A else A

    def pair(self, mine: T, theirs: T) -> Pair[T]:
        """This seat's value and its rival's, with A's first."""
        return (mine, theirs) if self is A else (theirs, mine)

    def __bool__(self) -> bool:
        return True  # `if winner:` must hold for A too, though its index is 0

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


A, B = Seat.A, Seat.B


def higher(pair: Pair[Ranked]) -> Seat | None:
    """Who has strictly more, or None on a tie. Rows of one length compare as their scores do."""
    a, b = pair
    return None if a == b else A if a > b else B
