"""The tables of `strategy/move_tables.py` as arrays, with their results in the same order."""

from collections.abc import Collection
from functools import cache
from itertools import chain, product

import numpy as np

from binary_matchbox.rules import Placement, Special
from binary_matchbox.strategy.move_tables import place_results, swap_results

from .arrays import Ints

NOTHING = -1
"""It fills out a row of a table that has fewer results than the longest."""


@cache
def place_table(length: int, placement: Placement) -> tuple[Ints, Ints]:
    """By row: each row that one more card can make, and that card."""
    results = [place_results(length, row, placement) for row in range(1 << length)]
    digits = [[int(move.digit) for move in found.values()] for found in results]
    return _padded([list(found) for found in results]), _padded(digits)


@cache
def swap_table(length: int, special: Special, burns: bool) -> Ints:
    """By the lower row and the higher: each pair that the special can make, as one number."""
    rows = range(1 << length)
    results = [
        [own << length | other for own, other in swap_results(length, low, high, special, burns)]
        if low < high
        else []
        for low, high in product(rows, rows)
    ]
    return _padded(results).reshape(len(rows), len(rows), -1)


def rows_in(pair: Ints, length: int) -> tuple[Ints, Ints]:
    """The two rows that `swap_table` has made into one number."""
    return pair >> length, pair & ((1 << length) - 1)


def _padded(results: Collection[list[int]]) -> Ints:
    counts = np.array([len(found) for found in results])
    table = np.full((len(counts), max(counts.max(), 1)), NOTHING, np.int64)
    table[np.arange(table.shape[1]) < counts[:, None]] = list(chain.from_iterable(results))
    return table
