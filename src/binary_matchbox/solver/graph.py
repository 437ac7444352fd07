"""Every spot of a round up to the last two turns, as arrays that numba can walk."""

from collections.abc import Callable
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from binary_matchbox.rules import HouseRules, Place, Position
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, branches, endgame_stage, slots

from .arrays import Ints

NO_CARD = -1


class Graph(NamedTuple):
    """The graph holds every spot and branch, each numbered stage by stage.

    A leaf has no branches.
    """

    first_branch: Ints  # for each spot, and one more for the end
    child: Ints  # for each branch: the spot that it leads to,
    again: Ints  # whether the same player moves there,
    digit: Ints  # and the card that it plays, or NO_CARD
    leaf_sums: Ints
    """For each leaf, by the mover's and the rival's held card: the margins of its decks, summed."""


def explore(
    rules: HouseRules, progress: Callable[[float], object] = lambda done: None
) -> tuple[list[list[Spot]], Graph]:
    """The spots of each stage, and their graph."""
    end = endgame_stage(rules)
    stages: list[dict[Spot, int]] = [{} for _ in range(end + 1)]
    stages[0][Spot.of(Position.opening(rules=rules))] = 0
    work = list(accumulate(map(slots, range(end + 1))))
    counts: list[int] = []
    rows: list[int] = []
    for number, stage in enumerate(stages):
        for spot in stage:
            found = [] if spot.is_leaf(rules) else branches(spot, rules)
            counts.append(len(found))
            for move, after, again in found:
                later = stages[after.stage]
                digit = int(move.digit) if isinstance(move, Place) else NO_CARD
                rows += after.stage, later.setdefault(after, len(later)), again, digit
        progress(work[number] / work[-1] / 2)
    child_stage, child_rank, agains, digits = np.array(rows, np.int64).reshape(-1, 4).T.copy()
    first_spot = np.array([0, *accumulate(map(len, stages))], np.int64)
    first_branch = np.array([0, *accumulate(counts)], np.int64)

    leaf_sums = np.zeros((len(counts), 2, 2), np.int64)
    endgame = Endgame(rules)
    leaf_sums[first_spot[end] :] = [_leaf_sums(spot, endgame, rules) for spot in stages[end]]
    progress(1)
    graph = Graph(first_branch, first_spot[child_stage] + child_rank, agains, digits, leaf_sums)
    return [list(stage) for stage in stages], graph


def _leaf_sums(spot: Spot, endgame: Endgame, rules: HouseRules) -> list[list[int]]:
    sums = [[0, 0], [0, 0]]
    for hand in range(3):
        if (rival := spot.unplayed(rules)[1] - hand) in range(3):
            value, _ = endgame.best(spot, hand)
            for held, rival_held in product((0, 1), repeat=2):
                if hand - held in (0, 1) and rival - rival_held in (0, 1):
                    sums[held][rival_held] += int(value)
    return sums
