"""A row of cards, which is a binary number."""

from __future__ import annotations

from enum import StrEnum
from functools import cache

from .errors import SetupError

PLACES = (128, 64, 32, 16, 8, 4, 2, 1)
"""Of the longest row that any rules allow."""


class End(StrEnum):
    LEFT = "L"
    RIGHT = "R"


class Row(str):
    """A row holds a player's cards from left to right. A card is named by its place value.

    >>> row = Row("0110")
    >>> row.score, row.places, row.digit_at(4)
    (6, (8, 4, 2, 1), '1')
    >>> row.extended(End.LEFT, "1").score, row.extended(End.RIGHT, "1").score
    (22, 13)
    """

    # There are only 511 rows, so whatever is cached here is soon just looked up.
    __slots__ = ()

    def __new__(cls, digits: str = "") -> Row:
        if len(digits) > len(PLACES) or digits.strip("01"):
            raise SetupError("setup.row", text=digits)
        return super().__new__(cls, digits)

    @staticmethod
    @cache
    def scoring(score: int, length: int) -> Row:
        """The row of that many cards that has this score."""
        return Row(f"{score:0{length}b}" if length else "")

    @property
    @cache
    def score(self) -> int:
        return int(self or "0", 2)

    @property
    @cache
    def places(self) -> tuple[int, ...]:
        return PLACES[len(PLACES) - len(self) :]

    def digit_at(self, place: int) -> str:
        return self[self.places.index(place)]

    @cache
    def extended(self, end: End, digit: str) -> Row:
        return Row(digit + self if end is End.LEFT else self + digit)

    @cache
    def with_digit(self, place: int, digit: str) -> Row:
        index = self.places.index(place)
        return Row(self[:index] + digit + self[index + 1 :])
