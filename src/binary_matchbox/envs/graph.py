"""Every position of a round and where each action leads, as arrays.

`strategy/spots.py` packs positions the same way, but it stops before the last turn and merges moves
with the same result. Here each action stays apart, since the choice between two can give a hand
away. Both take their moves from `strategy/move_tables.py`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import PASS, HouseRules, Move, Place, Position
from binary_matchbox.solver.arrays import Flags, Ints
from binary_matchbox.strategy.move_tables import SPECIAL_BITS, Flip, flips, place_moves
from binary_matchbox.strategy.spots import DECIDE, LEAD, Spot, row_lengths, slots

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

    def unplayed(self, rules: HouseRules) -> tuple[Ints, Ints]:
        """How many 0s and 1s are off the table."""
        ones = np.bitwise_count(self.mine).astype(np.int64) + np.bitwise_count(self.theirs)
        return rules.zeros - (sum(row_lengths(self.stage)) - ones), rules.ones - ones


class Stage(NamedTuple):
    """A stage lists the spots of one stage of a round, and where each move leads from them."""

    number: int
    slots: Ints
    moves: tuple[Move, ...]
    children: NDArray[np.int32]
    """By spot and move: `BARRED`, or twice the child's rank among the spots of the next two stages,
    plus 1 if the same player moves there."""


class _Step(NamedTuple):
    """A step says where one move leads from each of many spots."""

    legal: Flags
    slot: Ints
    """Those of the stage after next are counted on from those of the next."""
    again: Flags


def last_stage(rules: HouseRules) -> int:
    """The stage after the last card, which no special follows."""
    return 3 * rules.turns - 1


@lru_cache(maxsize=1)
def explore(start: Position) -> list[Stage]:
    """The stages from this position to the end of the round."""
    first, last = Spot.of(start), last_stage(start.rules)
    reached = {stage: np.zeros(slots(stage), bool) for stage in range(first.stage, last + 2)}
    reached[first.stage][first.slot] = True
    stages = []
    for stage in range(first.stage, last):
        spots = Spots.at(stage, np.flatnonzero(reached[stage]))
        ahead = np.concatenate([reached[stage + 1], reached[stage + 2]])
        columns = {}
        steps = _decisions if stage % 3 == DECIDE else _placements
        for move, (legal, slot, again) in steps(spots, start.rules):
            ahead[slot[legal]] = True
            columns[move] = np.where(legal, 2 * slot + again, BARRED).astype(np.int32)
        reached[stage + 1], reached[stage + 2] = np.split(ahead, [slots(stage + 1)])
        stages.append(Stage(stage, spots.slot, tuple(columns), np.stack([*columns.values()], 1)))
    for stage, _, _, children in stages:  # only now can slots be turned into ranks
        ahead = np.repeat(np.concatenate([reached[stage + 1], reached[stage + 2]]), 2)
        ranks = np.append(ahead.cumsum(dtype=np.int32) - 1, np.int32(BARRED))
        children[:] = ranks[children]
    return [*stages, Stage(last, np.flatnonzero(reached[last]), (), np.empty((0, 0), np.int32))]


def _placements(spots: Spots, rules: HouseRules) -> Iterator[tuple[Move, _Step]]:
    length, unplayed = row_lengths(spots.stage)[0], spots.unplayed(rules)
    table = [place_moves(length, row, rules.placement) for row in range(1 << length)]
    for place in Place:
        rows = np.array([moves.get(place, BARRED) for moves in table])[spots.mine]
        legal = (rows != BARRED) & (unplayed[int(place.digit)] > 0)
        yield place, _Step(legal, *_after_placing(spots._replace(mine=rows), rules))


def _after_placing(spots: Spots, rules: HouseRules) -> tuple[Ints, Flags]:
    stage, mine, theirs, specials, _ = spots
    none = np.zeros_like(mine)
    if stage % 3 == LEAD:
        return Spots(stage + 1, theirs, mine, specials, none).slot, none > 0
    if stage + 1 == last_stage(rules):
        return Spots(stage + 1, theirs, mine, none, none).slot, none > 0
    lower = mine < theirs
    low, high = np.minimum(mine, theirs), np.maximum(mine, theirs)
    deciding = Spots(stage + 1, low, high, specials, none + ~lower)
    decides = np.zeros(len(mine), bool)
    for flip in _flips(deciding, rules):
        decides |= _may_swap(deciding, flip, rules)
    decides &= low < high
    slot, again = _next_turn(Spots(stage + 2, mine, theirs, specials, none))
    return np.where(decides, deciding.slot, slots(stage + 1) + slot), np.where(
        decides, lower, again
    )


def _decisions(spots: Spots, rules: HouseRules) -> Iterator[tuple[Move, _Step]]:
    stage, mine, theirs, specials, led = spots
    yield PASS, _Step(np.ones(len(mine), bool), *_next_turn(spots._replace(stage=stage + 1)))
    for flip in _flips(spots, rules):
        changes, left = _changes(spots, flip), specials & ~SPECIAL_BITS[flip.swap.special]
        rows = mine ^ flip.mine * changes, theirs ^ flip.theirs * changes
        after = Spots(stage + 1, *rows, left, led)
        yield flip.swap, _Step(_may_swap(spots, flip, rules), *_next_turn(after))


def _flips(spots: Spots, rules: HouseRules) -> list[Flip]:
    length = row_lengths(spots.stage)[0]
    return [flip for special in rules.specials for flip in flips(length, special)]


def _changes(spots: Spots, flip: Flip) -> Flags:
    """Where it is no burn."""
    ones = np.bitwise_count(spots.mine & flip.mine) + np.bitwise_count(spots.theirs & flip.theirs)
    return np.asarray(ones == 1)


def _may_swap(spots: Spots, flip: Flip, rules: HouseRules) -> Flags:
    unused = spots.specials & SPECIAL_BITS[flip.swap.special] > 0
    return unused if rules.burns else unused & _changes(spots, flip)


def _next_turn(spots: Spots) -> tuple[Ints, Flags]:
    stage, mine, theirs, specials, led = spots
    leads = mine + led > theirs  # on a tie the leader stays
    high, low = np.maximum(mine, theirs), np.minimum(mine, theirs)
    return Spots(stage, high, low, specials, np.zeros_like(led)).slot, leads
