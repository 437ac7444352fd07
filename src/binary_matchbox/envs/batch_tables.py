"""A round's rules as arrays, for compiled code to look up. It is all read off `rules/`."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import HouseRules, Place
from binary_matchbox.solver.arrays import Ints
from binary_matchbox.strategy.move_tables import (
    SETS_OF_SPECIALS,
    SPECIAL_BITS,
    bits_of,
    flips,
    place_moves,
    specials_in,
)

from .actions import ACTIONS, MOVES


class Tables(NamedTuple):
    """A row is given as its score, and two rows as the mover's plus the rival's times 256."""

    turns: int
    burns: bool
    specials: int
    digits: Ints
    """By placement: the card that it takes from the hand."""
    placed: NDArray[np.int16]
    """By length, row and placement: the row that it makes, or -1 if it is banned."""
    swaps: NDArray[np.int8]
    """By length, unused specials and action: 1 for a swap that they offer, burns included."""
    touched: NDArray[np.uint16]
    """By action: the two cards of a swap, as bits of the two rows."""
    spent: Ints
    """By action: the special that it uses up."""
    margins: NDArray[np.int16]
    """By my final row and the rival's."""
    orders: Ints
    """Every way that the cards can lie, with the first card as the lowest bit."""


@lru_cache(maxsize=16)
def tables_for(rules: HouseRules) -> Tables:
    placed = np.full((rules.turns, 1 << rules.turns - 1, len(Place)), -1, np.int16)
    swaps = np.zeros((rules.turns, SETS_OF_SPECIALS, len(MOVES)), np.int8)
    touched, spent = np.zeros(len(MOVES), np.uint16), np.zeros(len(MOVES), np.int64)
    for length in range(rules.turns):
        for row in range(1 << length):
            for place, after in place_moves(length, row, rules.placement).items():
                placed[length, row, ACTIONS[place]] = after
        for special, bit in SPECIAL_BITS.items():
            sets = [unused for unused in range(SETS_OF_SPECIALS) if special in specials_in(unused)]
            for swap, mine, theirs in flips(length, special):
                action = ACTIONS[swap]
                swaps[length, sets, action] = 1
                touched[action], spent[action] = mine | theirs << 8, bit
    rows = range(rules.full_row + 1)
    margins = np.array([rules.margin(*pair) for pair in product(rows, rows)], np.int16)
    return Tables(
        rules.turns,
        rules.burns,
        bits_of(rules.specials),
        np.array([int(place.digit) for place in Place], np.int64),
        placed,
        swaps,
        touched,
        spent,
        margins.reshape(len(rows), len(rows)),
        orders=np.flatnonzero(np.bitwise_count(np.arange(4**rules.turns)) == rules.ones),
    )
