"""Every position of a round and where each action leads, as arrays.

`strategy/spots.py` packs positions the same way, but it stops at turn 7 and merges moves with the
same result. Here each action stays apart, since the choice between two can give a hand away.
Tests hold all this to `rules/`.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import (
    COPIES,
    L1,
    PASS,
    R0,
    R1,
    TURNS,
    End,
    HouseRules,
    Move,
    Place,
    Placement,
    Position,
    Row,
    Swap,
    swaps,
)
from binary_matchbox.solver.arrays import Flags, Ints
from binary_matchbox.strategy.move_tables import SPECIAL_BITS
from binary_matchbox.strategy.spots import (
    DECIDE,
    FOLLOW,
    LEAD,
    Spot,
    row_lengths,
    slots,
)

OVER = 3 * TURNS - 1
"""The stage after the last card."""
BARRED = -1


class Spots(NamedTuple):
    """This holds many a `Spot` of one stage, with an array for each field."""

    stage: int
    mine: Ints
    theirs: Ints
    specials: Ints
    led: Ints

    @staticmethod
    def at(stage: int, slot: Ints) -> "Spots":
        mine_length, theirs_length = row_lengths(stage)
        rest, specials = np.divmod(slot, 1 << len(SPECIAL_BITS))
        rest, theirs = np.divmod(rest, 1 << theirs_length)
        led, mine = np.divmod(rest, 1 << mine_length)
        return Spots(stage, mine, theirs, specials, led)

    @property
    def slot(self) -> Ints:
        return np.asarray(Spot(*self).slot)  # type: ignore[arg-type]

    @property
    def unplayed(self) -> tuple[Ints, Ints]:
        """How many 0s and 1s are off the table."""
        ones = np.bitwise_count(self.mine << TURNS | self.theirs).astype(np.int64)
        return COPIES - (sum(row_lengths(self.stage)) - ones), COPIES - ones


class Stage(NamedTuple):
    """A stage lists the spots of one stage of a round, and where each move leads from them."""

    number: int
    slots: Ints
    moves: tuple[Move, ...]
    children: NDArray[np.int32]
    """By spot and move: `BARRED`, or twice the child's rank among the spots of the next two stages,
    plus 1 if the same player moves there."""


@lru_cache(maxsize=1)
def explore(start: Position) -> list[Stage]:
    """The stages from this position to the end of the round."""
    first = Spot.of(start)
    reached = {stage: np.zeros(slots(stage), bool) for stage in range(first.stage, OVER + 2)}
    reached[first.stage][first.slot] = True
    stages = []
    for stage in range(first.stage, OVER):
        spots = Spots.at(stage, np.flatnonzero(reached[stage]))
        moves = _moves(stage, start.rules)
        children = np.empty((len(spots.mine), len(moves)), np.int32)
        ahead = np.concatenate([reached[stage + 1], reached[stage + 2]])
        for column, move in enumerate(moves):
            legal, slot, again = _play(spots, move, start.rules)
            ahead[slot[legal]] = True
            children[:, column] = np.where(legal, 2 * slot + again, BARRED)
        reached[stage + 1], reached[stage + 2] = np.split(ahead, [slots(stage + 1)])
        stages.append(Stage(stage, spots.slot, moves, children))
    for stage, _, _, children in stages:  # only now can slots be turned into ranks
        ahead = np.repeat(np.concatenate([reached[stage + 1], reached[stage + 2]]), 2)
        ranks = np.append(ahead.cumsum(dtype=np.int32) - 1, np.int32(BARRED))
        children[:] = ranks[children]
    return [*stages, Stage(OVER, np.flatnonzero(reached[OVER]), (), np.empty((0, 0), np.int32))]


def _moves(stage: int, rules: HouseRules) -> tuple[Move, ...]:
    length = row_lengths(stage)[0]
    if stage % 3 == DECIDE:
        return PASS, *swaps(rules.specials, Row("0" * length).places)
    return tuple(Place) if length else (R0, R1)


def _play(spots: Spots, move: Move, rules: HouseRules) -> tuple[Flags, Ints, Flags]:
    """Where it is legal, the slot that it leads to, and whether the same player moves there.

    The slots of the stage after next are counted on from those of the next.
    """
    stage, mine, theirs, specials, _ = spots
    if isinstance(move, Place):
        return _place(spots, move, rules)
    legal = np.ones(len(mine), bool)
    if isinstance(move, Swap):
        legal, differ = _may_swap(spots, move, rules), _differ(spots, move)
        mine, second = mine ^ move.first * differ, move.second * differ
        mine, theirs = (mine, theirs ^ second) if move.special.crosses else (mine ^ second, theirs)
        specials = specials & ~SPECIAL_BITS[move.special]
    return legal, *_next_turn(Spots(stage + 1, mine, theirs, specials, spots.led))


def _place(spots: Spots, place: Place, rules: HouseRules) -> tuple[Flags, Ints, Flags]:
    stage, mine, theirs, specials, _ = spots
    length, digit, none = row_lengths(stage)[0], int(place.digit), np.zeros_like(mine)
    legal = spots.unplayed[digit] > 0
    if place is L1 and rules.placement is Placement.STANDARD:
        legal &= mine >> (length - 1) == 0
    mine = mine | digit << length if place.end is End.LEFT else mine << 1 | digit
    if stage % 3 == LEAD:
        return legal, Spots(stage + 1, theirs, mine, specials, none).slot, none > 0
    assert stage % 3 == FOLLOW
    if stage + 1 == OVER:
        return legal, Spots(OVER, theirs, mine, none, none).slot, none > 0
    lower = mine < theirs
    low, high = np.minimum(mine, theirs), np.maximum(mine, theirs)
    deciding = Spots(stage + 1, low, high, specials, none + ~lower)
    decides = np.zeros(len(mine), bool)
    for swap in _moves(stage + 1, rules):
        if isinstance(swap, Swap):
            decides |= _may_swap(deciding, swap, rules)
    decides &= low < high
    slot, again = _next_turn(Spots(stage + 2, mine, theirs, specials, none))
    slot = np.where(decides, deciding.slot, slots(stage + 1) + slot)
    return legal, slot, np.where(decides, lower, again)


def _differ(spots: Spots, swap: Swap) -> Flags:
    other = spots.theirs if swap.special.crosses else spots.mine
    return np.not_equal(spots.mine & swap.first > 0, other & swap.second > 0)


def _may_swap(spots: Spots, swap: Swap, rules: HouseRules) -> Flags:
    unused = spots.specials & SPECIAL_BITS[swap.special] > 0
    return unused if rules.burns else unused & _differ(spots, swap)


def _next_turn(spots: Spots) -> tuple[Ints, Flags]:
    stage, mine, theirs, specials, led = spots
    leads = mine + led > theirs  # on a tie the leader stays
    high, low = np.maximum(mine, theirs), np.minimum(mine, theirs)
    return Spots(stage, high, low, specials, np.zeros_like(led)).slot, leads
