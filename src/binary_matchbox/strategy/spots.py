"""Positions packed into small integers, and seen from the side of whoever is to move.

Forgetting the seats halves the game, and moves with the same result become one branch. The order of
the branches is part of the strategy file's format. Tests hold all this to `rules/`.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from binary_matchbox.rules import (
    COPIES,
    L0,
    L1,
    PASS,
    R0,
    R1,
    TURNS,
    HouseRules,
    Move,
    Phase,
    Place,
    Placement,
    Position,
    Row,
    Special,
    Swap,
    swaps,
)

LEAD, FOLLOW, DECIDE = range(3)
"""The steps of a turn. A stage is `3 * (turn - 1) + step`."""

ENDGAME = 3 * (TURNS - 2)
"""The first stage of turn 7, from which both hands can be counted."""

SPECIAL_BITS = {special: 1 << bit for bit, special in enumerate(Special)}


class Spot(NamedTuple):
    """A spot is a position packed into integers, and seen from the mover's side."""

    stage: int
    mine: int
    theirs: int
    specials: int
    led: bool = False
    """Whether the mover led this turn. Only at a special does the stage not tell."""

    @staticmethod
    def of(position: Position) -> Spot:
        seat = position.to_move
        assert seat is not None
        leads = seat is position.leader
        step = DECIDE if position.phase is Phase.DECIDE else LEAD if leads else FOLLOW
        return Spot(
            3 * (position.turn - 1) + step,
            position.rows[seat].score,
            position.rows[seat.rival].score,
            sum(map(SPECIAL_BITS.__getitem__, position.specials)),
            leads and step == DECIDE,
        )

    @property
    def unplayed(self) -> tuple[int, int]:
        """How many 0s and 1s are off the table. Negative after a ninth card."""
        ones = self.mine.bit_count() + self.theirs.bit_count()
        return COPIES - (sum(row_lengths(self.stage)) - ones), COPIES - ones

    @property
    def is_leaf(self) -> bool:
        """Whether nothing is hidden from here on, or (after a ninth card) no deck leads here."""
        return self.stage >= ENDGAME or min(self.unplayed) < 0

    @property
    def slot(self) -> int:
        """A number of its own among the spots of its stage, below `slots(stage)`."""
        mine_length, theirs_length = row_lengths(self.stage)
        rows = (self.led << mine_length | self.mine) << theirs_length | self.theirs
        return rows << len(SPECIAL_BITS) | self.specials


class Branch(NamedTuple):
    """A branch is a move, and the spot that it leads to."""

    move: Move
    spot: Spot
    again: bool
    """Whether the same player moves next."""


def row_lengths(stage: int) -> tuple[int, int]:
    return (stage + 1) // 3, (stage + 2) // 3


def hands_are_known(position: Position) -> bool:
    return position.turn >= TURNS - 1


def slots(stage: int) -> int:
    return 1 << (sum(row_lengths(stage)) + len(Special) + (stage % 3 == DECIDE))


def branches(spot: Spot, rules: HouseRules) -> list[Branch]:
    """The different things that the mover can do with some hand, before turn 8."""
    stage, mine, theirs, specials, led = spot
    length = row_lengths(stage)[0]
    if stage % 3 == DECIDE:
        return [_next_turn(PASS, stage + 1, mine, theirs, specials, led)] + [
            _next_turn(swap, stage + 1, *rows, specials ^ SPECIAL_BITS[special], led)
            for special in specials_in(specials)
            for rows, swap in swap_results(length, mine, theirs, special, rules.burns).items()
        ]
    results = place_results(length, mine, rules.placement).items()
    if stage % 3 == LEAD:
        return [
            Branch(move, Spot(stage + 1, theirs, row, specials), False) for row, move in results
        ]
    return [_end_of_placing(move, spot, row, rules) for row, move in results]


def _end_of_placing(move: Place, spot: Spot, mine: int, rules: HouseRules) -> Branch:
    stage, _, theirs, specials, _ = spot
    length, low, high = row_lengths(stage)[1], min(mine, theirs), max(mine, theirs)
    for special in specials_in(specials):
        if low < high and swap_results(length, low, high, special, rules.burns):
            return Branch(move, Spot(stage + 1, low, high, specials, mine == high), mine == low)
    return _next_turn(move, stage + 2, mine, theirs, specials, led=False)


def _next_turn(move: Move, stage: int, mine: int, theirs: int, specials: int, led: bool) -> Branch:
    if mine > theirs or (mine == theirs and led):
        return Branch(move, Spot(stage, mine, theirs, specials), True)
    return Branch(move, Spot(stage, theirs, mine, specials), False)


@cache
def specials_in(bits: int) -> tuple[Special, ...]:
    return tuple(special for special, bit in SPECIAL_BITS.items() if bits & bit)


@cache
def place_results(length: int, row: int, placement: Placement) -> dict[int, Place]:
    """Each row that one more card can make, and a move that makes it."""
    results = {2 * row: R0, 2 * row + 1: R1}
    if length:
        results.setdefault(row, L0)
        if placement is Placement.FREE or not row >> (length - 1):
            results.setdefault(row | 1 << length, L1)
    return results


@lru_cache(maxsize=16_384)  # there are some 350,000, which a server would meet in time
def swap_results(
    length: int, mine: int, theirs: int, special: Special, burns: bool
) -> dict[tuple[int, int], Swap]:
    """Each pair of rows that this special can make, and a swap that makes it."""
    results: dict[tuple[int, int], Swap] = {}
    crosses = special.crosses
    for swap in swaps((special,), Row("0" * length).places):
        first, second = swap.first, swap.second
        if bool(mine & first) != bool((theirs if crosses else mine) & second):
            rows = (mine ^ first, theirs ^ second) if crosses else (mine ^ first ^ second, theirs)
            results.setdefault(rows, swap)
        elif burns:
            results.setdefault((mine, theirs), swap)
    return results
