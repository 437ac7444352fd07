"""The solver from end to end: explore, work backward, follow forward, pack."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.file import ONE, encode
from binary_matchbox.strategy.payoffs import Payoff
from binary_matchbox.strategy.spots import endgame_stage

from .arrays import Floats
from .endings import endings
from .graph import Graph, Spots, explore
from .induction import BELIEF, COLUMNS, Corners, solve_spots
from .open_hand import leaders_layers
from .packing import pack
from .promises import follow

FINEST_TOLERANCE = 1e-8
"""Just above the rounding in `hull`. Here the solution is exact but for that rounding."""

_SPOTS_A_TASK = 1000


def solve(
    rules: HouseRules,
    tolerance: float = 0,
    progress: Callable[[float], object] = lambda done: None,
    *,
    payoff: Payoff | None = None,
) -> bytes:
    """The bytes of a strategy file, for a player who gets the payoff, or else the margin.

    A corner that adds less than `tolerance` to that is left out.
    """
    paid, scale = endings(rules, payoff)
    tolerance = max(tolerance * scale, FINEST_TOLERANCE)
    spots, graph = explore(rules, sides=len(paid))
    progress(0.1)
    layers = dict(leaders_layers(rules, paid))
    leaves = _leaf_sums(rules, spots, graph, layers[rules.turns - 1])
    progress(0.2)
    corners = _work_backward(spots, graph, leaves, tolerance, lambda done: progress(0.2 + done / 2))
    # From here on the beliefs are the ones that the file can hold.
    corners.table[:, BELIEF] = np.rint(corners.table[:, BELIEF] * ONE) / ONE
    # A promise may be off by the tolerance of both players' corners, and by rounding.
    plan = follow(graph, corners, 3 * tolerance)
    progress(0.8)
    if payoff:  # a file's open-hand values are always margins
        layers = dict(leaders_layers(rules, endings(rules, None)[0]))
    data = encode(rules, pack(rules, spots, graph, corners, plan, layers), payoff)
    progress(1)
    return data


def _leaf_sums(rules: HouseRules, spots: Spots, graph: Graph, layer: Floats) -> Floats:
    """By spot, the mover's held card and the rival's. An earlier leaf has no deck, and gets 0."""
    sums = np.zeros((len(spots.stage), 2, 2))
    last = spots.stage == endgame_stage(rules)
    sums[last] = layer[graph.side[last], spots.mine[last], spots.theirs[last], spots.specials[last]]
    return sums


def _work_backward(
    spots: Spots,
    graph: Graph,
    leaf_sums: Floats,
    tolerance: float,
    progress: Callable[[float], object],
) -> Corners:
    bounds = [0, *np.bincount(spots.stage).cumsum().tolist()]
    corners = Corners(np.empty((0, COLUMNS)), np.zeros((bounds[-1], 2, 2), np.int64))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for start, stop in reversed(list(pairwise(bounds))):
            if start == stop:
                continue
            # The spots of a stage depend only on later stages, so they can be solved side by side.
            cuts = [*range(start, stop, _SPOTS_A_TASK), stop]
            task = partial(solve_spots, graph, leaf_sums, corners, tolerance)
            rows, sizes = zip(*threads.map(task, cuts, cuts[1:]), strict=True)
            counts = np.concatenate(sizes)
            ends = len(corners.table) + counts.cumsum().reshape(counts.shape)
            corners.span[start:stop] = np.stack([ends - counts, ends], axis=-1)
            corners = corners._replace(table=np.concatenate([corners.table, *rows]))
            progress(1 - start / bounds[-1])
    return corners
