"""Every spot of a round up to the last two turns, as arrays that numba can walk.

It lists the branches of `strategy/spots.py` in their order, but for a whole stage at once.
"""

from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.move_tables import SETS_OF_SPECIALS, SPECIAL_BITS, bits_of
from binary_matchbox.strategy.spots import DECIDE, LEAD, Spot, endgame_stage, row_lengths, slots

from .arrays import Flags, Ints
from .tables import NOTHING, place_table, rows_in, swap_table

NO_CARD = -1


class Spots(NamedTuple):
    """This is a `Spot` with an array for each field."""

    stage: Ints
    mine: Ints
    theirs: Ints
    specials: Ints
    led: Ints

    @property
    def slot(self) -> Ints:
        fields: Any = self  # the same sums work on arrays
        return np.asarray(Spot(*fields).slot)


class Graph(NamedTuple):
    """The graph holds every spot and branch, each numbered stage by stage.

    If the two players are paid differently it has each spot twice, once for each as its mover.
    The openings come first. A leaf has no branches.
    """

    side: Ints  # for each spot: 1 if it is kept for the rival's move alone, or else 0
    first_branch: Ints  # for each spot, and one more for the end
    child: Ints  # for each branch: the spot that it leads to,
    again: Flags  # whether the same player moves there,
    digit: Ints  # and the card that it plays, or NO_CARD


Branches: TypeAlias = tuple[Ints, Ints, Spots, Flags]
"""For each: which of the given spots it leaves, its card, where it leads, and `again`."""


def explore(rules: HouseRules, sides: int) -> tuple[Spots, Graph]:
    """The spots that can be reached, and their graph. `sides` is 1 or 2."""
    end = endgame_stage(rules)
    first_slot = np.array([0, *accumulate(map(slots, range(end + 1)))])
    reached = np.zeros((first_slot[-1], sides), np.bool_)
    reached[Spot(0, 0, 0, bits_of(rules.specials)).slot] = True
    stages, parts = [], []
    for stage in range(end + 1):
        slot, side = np.nonzero(reached[first_slot[stage] : first_slot[stage + 1]])
        spots = _spots_in(stage, slot)
        inner = np.flatnonzero(_is_possible(stage, spots, rules) & (stage < end))
        source, digit, after, again = _branches(stage, Spots(*(f[inner] for f in spots)), rules)
        child = sides * (first_slot[after.stage] + after.slot)
        child += (side[inner[source]] + ~again) % sides
        reached.flat[child] = True
        stages.append(spots)
        parts.append((side, np.bincount(inner[source], minlength=len(slot)), child, again, digit))
    side, counts, child, again, digit = map(np.concatenate, zip(*parts, strict=True))
    number = reached.cumsum() - 1
    graph = Graph(side, np.append(0, counts.cumsum()), number[child], again, digit)
    return Spots(*map(np.concatenate, zip(*stages, strict=True))), graph


def _spots_in(stage: int, slot: Ints) -> Spots:
    shape = 2, *(1 << length for length in row_lengths(stage)), SETS_OF_SPECIALS
    led, mine, theirs, specials = np.unravel_index(slot, shape)
    return Spots(np.full_like(slot, stage), mine, theirs, specials, led)


def _is_possible(stage: int, spots: Spots, rules: HouseRules) -> Flags:
    """Whether the game has enough of each digit for these rows."""
    ones = np.bitwise_count(spots.mine) + np.bitwise_count(spots.theirs)
    possible: Flags = (ones <= rules.ones) & (sum(row_lengths(stage)) - ones <= rules.zeros)
    return possible


def _branches(stage: int, spots: Spots, rules: HouseRules) -> Branches:
    length = row_lengths(stage)[0]
    if stage % 3 == DECIDE:
        return _decisions(length, spots, rules)
    rows, digits = (table[spots.mine] for table in place_table(length, rules.placement))
    source, column = np.nonzero(rows != NOTHING)
    stages, _, theirs, specials, led = (field[source] for field in spots)
    mine, digit = rows[source, column], digits[source, column]
    if stage % 3 == LEAD:
        after = Spots(stages + 1, theirs, mine, specials, led)
        return source, digit, after, np.zeros(len(source), np.bool_)
    placed = Spots(stages, mine, theirs, specials, led)
    return source, digit, *_end_of_placing(length + 1, placed, rules)


def _decisions(length: int, spots: Spots, rules: HouseRules) -> Branches:
    """A pass, and then each special's results."""
    choices, spent = [(spots.mine << length | spots.theirs)[:, None]], [0]
    for special in rules.specials:
        table, bit = swap_table(length, special, rules.burns), SPECIAL_BITS[special]
        is_left = spots.specials[:, None] & bit
        choices.append(np.where(is_left, table[spots.mine, spots.theirs], NOTHING))
        spent += [bit] * table.shape[-1]
    pairs = np.hstack(choices)
    source, column = np.nonzero(pairs != NOTHING)
    mine, theirs = rows_in(pairs[source, column], length)
    specials = spots.specials[source] ^ np.array(spent)[column]
    again = (mine > theirs) | ((mine == theirs) & (spots.led[source] == 1))
    high, low = np.maximum(mine, theirs), np.minimum(mine, theirs)
    after = Spots(spots.stage[source] + 1, high, low, specials, np.zeros_like(source))
    return source, np.full_like(source, NO_CARD), after, again


def _end_of_placing(length: int, placed: Spots, rules: HouseRules) -> tuple[Spots, Flags]:
    """The lower row decides, if it has a special to use. If not, the next turn starts."""
    stage, mine, theirs, specials, _ = placed
    high, low = np.maximum(mine, theirs), np.minimum(mine, theirs)
    decides = np.zeros(len(stage), np.bool_)
    for special in rules.specials:
        is_usable = swap_table(length, special, rules.burns)[low, high, 0] != NOTHING
        decides |= is_usable & (specials & SPECIAL_BITS[special] > 0)
    after = Spots(
        np.where(decides, stage + 1, stage + 2),
        np.where(decides, low, high),
        np.where(decides, high, low),
        specials,
        np.where(decides & (mine > theirs), 1, 0),
    )
    return after, np.where(decides, mine < theirs, mine > theirs)
