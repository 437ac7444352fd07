"""The three kinds of move: place a card, swap two with a special, or pass.

A move knows what it does to the rows. Whether it is allowed is for a `Position` to say.
`str(move)` is its record notation.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache, cached_property
from itertools import product
from typing import TypeAlias

from .row import End, Row


class Place(Enum):
    """This move adds a card from the hand to one end of your row."""

    L0 = End.LEFT, "0"
    L1 = End.LEFT, "1"
    R0 = End.RIGHT, "0"
    R1 = End.RIGHT, "1"

    def __init__(self, end: End, digit: str) -> None:
        self.end = end
        self.digit = digit

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


class Special(StrEnum):
    DELTA = "delta"
    SIGMA = "sigma"
    PHI = "phi"
    OMEGA = "omega"

    def __repr__(self) -> str:
        return f"Special.{self.name}"

    @cached_property
    def crosses(self) -> bool:
        """Whether the second card that it swaps is in the rival's row."""
        return self in (Special.DELTA, Special.PHI)

    def joins(self, first: int, second: int) -> bool:
        """Whether it can swap the cards at these two place values."""
        match self:
            case Special.DELTA:
                return True
            case Special.SIGMA:
                return first > second
            case Special.PHI:
                return first == second
            case Special.OMEGA:
                return first == 2 * second


@dataclass(frozen=True, slots=True, repr=False)
class Swap:
    """This move uses a special on your card at the place value `first`, and the one at `second`."""

    special: Special
    first: int
    second: int

    def digits(self, mine: Row, theirs: Row) -> tuple[str, str]:
        """The two cards that change places."""
        other = theirs if self.special.crosses else mine
        return mine.digit_at(self.first), other.digit_at(self.second)

    def burns(self, mine: Row, theirs: Row) -> bool:
        """Whether it swaps equal digits, and so only uses the special up."""
        first, second = self.digits(mine, theirs)
        return first == second

    def apply(self, mine: Row, theirs: Row) -> tuple[Row, Row]:
        first, second = self.digits(mine, theirs)
        mine = mine.with_digit(self.first, second)
        if self.special.crosses:
            return mine, theirs.with_digit(self.second, first)
        return mine.with_digit(self.second, first), theirs

    @property
    def places(self) -> tuple[int, ...]:
        """The place values that name it: Phi needs only one."""
        return (self.first,) if self.special is Special.PHI else (self.first, self.second)

    def __str__(self) -> str:
        return " ".join([self.special, *map(str, self.places)])

    def __repr__(self) -> str:
        return f"{self.special}({', '.join(map(str, self.places))})"


class Pass(Enum):
    """This move declines to use a special."""

    PASS = "pass"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.name


Move: TypeAlias = Place | Swap | Pass

L0, L1, R0, R1 = Place
PASS = Pass.PASS


def hand_after(hand: str, move: Move) -> str:
    return hand.replace(move.digit, "", 1) if isinstance(move, Place) else hand


def delta(mine: int, theirs: int) -> Swap:
    """Δ: swap any card of your row with any card of the rival's."""
    return Swap(Special.DELTA, mine, theirs)


def sigma(one: int, other: int) -> Swap:
    """Σ: swap any two cards of your row."""
    return Swap(Special.SIGMA, max(one, other), min(one, other))


def phi(place: int) -> Swap:
    """Φ: swap a card of your row with the rival's card of the same place value."""
    return Swap(Special.PHI, place, place)


def omega(one: int, other: int) -> Swap:
    """Ω: swap two neighbouring cards of your row."""
    return Swap(Special.OMEGA, max(one, other), min(one, other))


@cache
def swaps(specials: tuple[Special, ...], places: tuple[int, ...]) -> tuple[Swap, ...]:
    """Everything that these specials can do to rows with these place values, burns included."""
    return tuple(
        Swap(special, first, second)
        for special, first, second in product(specials, places, places)
        if special.joins(first, second)
    )
