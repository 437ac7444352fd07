"""The solver from end to end: explore, work backward, follow forward, pack."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate, pairwise

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.file import ONE, encode
from binary_matchbox.strategy.spots import Spot

from .graph import Graph, explore
from .induction import BELIEF, COLUMNS, Corners, solve_spots
from .packing import pack
from .promises import follow

FINEST_TOLERANCE = 1e-8
"""Just above the rounding in `hull`. Here the solution is exact but for that rounding."""

_SPOTS_A_TASK = 1000


def solve(
    rules: HouseRules,
    tolerance: float = FINEST_TOLERANCE,
    progress: Callable[[float], object] = lambda done: None,
) -> bytes:
    """The bytes of a strategy file. A corner that adds less than `tolerance` points is left out."""
    tolerance = max(tolerance, FINEST_TOLERANCE)
    stages, graph = explore(rules, lambda done: progress(0.4 * done))
    corners = _work_backward(stages, graph, tolerance, lambda done: progress(0.4 + 0.3 * done))
    # From here on the beliefs are the ones that the file can hold.
    corners.table[:, BELIEF] = np.rint(corners.table[:, BELIEF] * ONE) / ONE
    # A promise may be off by the tolerance of both players' corners, and by rounding.
    plan = follow(graph, corners, 3 * tolerance)
    progress(0.9)
    spots = [spot for stage in stages for spot in stage]
    data = encode(rules, pack(rules, spots, graph, corners, plan))
    progress(1)
    return data


def _work_backward(
    stages: list[list[Spot]], graph: Graph, tolerance: float, progress: Callable[[float], object]
) -> Corners:
    bounds = [0, *accumulate(map(len, stages))]
    corners = Corners(np.empty((0, COLUMNS)), np.zeros((bounds[-1], 2, 2), np.int64))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for start, stop in reversed(list(pairwise(bounds))):
            if start == stop:
                continue
            # The spots of a stage depend only on later stages, so they can be solved side by side.
            cuts = [*range(start, stop, _SPOTS_A_TASK), stop]
            task = partial(solve_spots, graph, corners, tolerance)
            rows, sizes = zip(*threads.map(task, cuts, cuts[1:]), strict=True)
            counts = np.concatenate(sizes)
            ends = len(corners.table) + counts.cumsum().reshape(counts.shape)
            corners.span[start:stop] = np.stack([ends - counts, ends], axis=-1)
            corners = corners._replace(table=np.concatenate([corners.table, *rows]))
            progress(1 - start / bounds[-1])
    return corners
