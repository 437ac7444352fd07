"""What each move does to rows that are given as their scores. It is all read off `rules/`.

The fast engines take their moves from here. The order of the results is part of the strategy
file's format.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from binary_matchbox.rules import (
    DIGITS,
    L0,
    L1,
    R0,
    R1,
    Place,
    Placement,
    Row,
    Special,
    Swap,
    placements,
    swaps,
)

SPECIAL_BITS = {special: 1 << bit for bit, special in enumerate(Special)}
SETS_OF_SPECIALS = 1 << len(Special)


class Flip(NamedTuple):
    """A flip has the two cards that a swap touches, as bits of the mover's row and the rival's.

    If just one of them is a 1, the swap flips both. Otherwise it is a burn.
    """

    swap: Swap
    mine: int
    theirs: int


@cache
def specials_in(bits: int) -> tuple[Special, ...]:
    return tuple(special for special, bit in SPECIAL_BITS.items() if bits & bit)


@cache
def bits_of(specials: tuple[Special, ...]) -> int:
    return sum(SPECIAL_BITS[special] for special in specials)


@cache
def place_moves(length: int, row: int, placement: Placement) -> dict[Place, int]:
    """Each card that may be added to a row of this length, and the row that it makes."""
    cards = Row.scoring(row, length)
    allowed = placements(cards, DIGITS, placement)
    moves = (move for move in (R0, R1, L0, L1) if move in allowed)
    return {move: cards.extended(move.end, move.digit).score for move in moves}


@cache
def place_results(length: int, row: int, placement: Placement) -> dict[int, Place]:
    """Each row that one more card can make, and the first move that makes it."""
    results: dict[int, Place] = {}
    for move, after in place_moves(length, row, placement).items():
        results.setdefault(after, move)
    return results


@cache
def flips(length: int, special: Special) -> tuple[Flip, ...]:
    """Found by following a lone 1 through each of the special's swaps."""
    zeros, found = Row.scoring(0, length), []
    for swap in swaps((special,), zeros.places):
        mine, theirs = swap.apply(Row.scoring(swap.first, length), zeros)
        found.append(Flip(swap, swap.first | mine.score, theirs.score))
    return tuple(found)


@lru_cache(maxsize=16_384)  # there are some 350,000, which a server would meet in time
def swap_results(
    length: int, mine: int, theirs: int, special: Special, burns: bool
) -> dict[tuple[int, int], Swap]:
    """Each pair of rows that this special can make, and the first swap that makes it."""
    results: dict[tuple[int, int], Swap] = {}
    for swap, own, rivals in flips(length, special):
        if (mine & own).bit_count() + (theirs & rivals).bit_count() == 1:
            results.setdefault((mine ^ own, theirs ^ rivals), swap)
        elif burns:
            results.setdefault((mine, theirs), swap)
    return results
