"""Works out, from the last stage back, everything that each player can guarantee at each spot.

A guarantee is (belief, z0, z1): "if the history says that I hold a 1 with this weight, I can make
sure of z0 against a rival who holds a 0, and at the same time of z1 against one who holds a 1".
Guarantees can be mixed, so they form a convex body, and only its corners are kept.

The mover's corners come from the corners that the moves lead to. The waiting player's come free: by
the minimax theorem they are the faces of the mover's body.

Every draw has weight 1/2 here, and an ending with too many 1s, or too few, is worth nothing.
"""

from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Floats, Ints, compiled, compiled_once
from .envelope import best_mixture
from .graph import NO_CARD, Graph
from .hull import BELIEF_GRID, HIGHEST_PAYOFF, add_point, on_grid, plane_of, start_hull

MOVER, WAITER = 0, 1
COLUMNS = 6
BELIEF, Z0, Z1, FIRST, SECOND, SHARE = range(COLUMNS)
Corner: TypeAlias = tuple[float, float, float, float, float, float]
"""A mover's corner mixes its spot's options FIRST and SECOND, with SHARE of the second."""

Plane: TypeAlias = tuple[float, float, float]
"""(q, y0, y1): a rival who holds a 1 with weight q keeps my 0 to y0, and my 1 to y1."""

_WORST = -HIGHEST_PAYOFF / 2  # the lowest payoff, times the most weight that the draws can leave it
_STEEP = 1e4  # a plane tilted this much touches a body only where the belief is 0 or 1


class Corners(NamedTuple):
    """This holds the corners of what each player can guarantee, at every spot."""

    table: Floats
    span: Ints  # by spot and player: where their corners start and stop in the table


class Options(NamedTuple):
    """This holds the mover's corners at every spot that a move leads to.

    A mixture of them can be played if its `imbalance` is zero, and then the mover's belief before
    the move is its mean `source`.
    """

    branch: Ints
    corner: Ints
    source: Floats
    imbalance: Floats
    z0: Floats
    z1: Floats


@compiled
def source_and_imbalance(digit: int, belief: float) -> tuple[float, float]:
    """What a move with this card, leaving this belief, adds to a mixture.

    After a fair draw, half of the weight is on the hand 01 whatever the belief was: that is the
    balance to keep. The weight on the hand 11, which plays a 1 and keeps a 1, is half the belief.
    """
    if digit == NO_CARD:
        return belief, 0.0
    return (2 * belief, 1 - 2 * belief) if digit else (0.0, 2 * belief - 1)


@compiled
def options_at(graph: Graph, corners: Corners, spot: int) -> Options:
    found = []
    for branch in range(graph.first_branch[spot], graph.first_branch[spot + 1]):
        start, stop = corners.span[graph.child[branch], MOVER if graph.again[branch] else WAITER]
        for corner in range(start, stop):
            found.append((branch, corner))
    whole, real = np.empty((2, len(found)), np.int64), np.empty((4, len(found)))
    for k, (branch, corner) in enumerate(found):
        row = corners.table[corner]
        whole[0, k], whole[1, k] = branch - graph.first_branch[spot], corner
        real[0, k], real[1, k] = source_and_imbalance(graph.digit[branch], row[BELIEF])
        real[2, k], real[3, k] = row[Z0], row[Z1]
    return Options(whole[0], whole[1], real[0], real[1], real[2], real[3])


@compiled
def best_against(options: Options, plane: Plane) -> tuple[int, int, float, float]:
    """The playable mixture that rises highest above the plane, as `best_mixture` gives it."""
    q, y0, y1 = plane
    heights = np.empty(len(options.source))
    for k in range(len(heights)):
        heights[k] = (1 - q) * options.z0[k] + q * options.z1[k] - (y1 - y0) * options.source[k]
    return best_mixture(options.imbalance, heights, 0.0)


@compiled
def _corner_against(options: Options, plane: Plane) -> Corner:
    i, j, share, _ = best_against(options, plane)
    belief = options.source[i] + share * (options.source[j] - options.source[i])
    z0 = options.z0[i] + share * (options.z0[j] - options.z0[i])
    z1 = options.z1[i] + share * (options.z1[j] - options.z1[i])
    return belief, z0, z1, float(i), float(j), share


@compiled
def _body(options: Options, tolerance: float) -> tuple[list[Corner], list[Plane]]:
    """The body's corners and faces. It is grown from inside until no face can be pushed out."""
    found = [_corner_against(options, (0.5, 0.0, tilt)) for tilt in (_STEEP, -_STEEP)]
    points, faces = start_hull(
        on_grid(0.0, found[0][Z0], found[0][Z1]), on_grid(1.0, found[1][Z0], found[1][Z1])
    )
    settled = 0
    while settled < len(faces):
        q, y0, y1 = plane_of(points, faces[settled])
        if q >= 0:
            corner = _corner_against(options, (q, y0, y1))
            point = on_grid(corner[BELIEF], corner[Z0], corner[Z1])
            # The belief as the hull has it, or a steep face would seem to move for ever.
            level = y0 + (y1 - y0) * point[0] / BELIEF_GRID
            if (1 - q) * corner[Z0] + q * corner[Z1] > level + tolerance:
                found.append(corner)
                settled = add_point(points, faces, settled, point)
                continue
        settled += 1
    on_hull = np.zeros(len(points), np.bool_)
    for face in faces:
        on_hull[face[0]] = on_hull[face[1]] = on_hull[face[2]] = True
    planes = [plane_of(points, face) for face in faces]
    return [found[k] for k in range(len(found)) if on_hull[k + 2]], [p for p in planes if p[0] >= 0]


@compiled
def _waiters_corners(planes: list[Plane], tolerance: float) -> list[Corner]:
    """A flat face is cut into triangles that repeat one plane. A second hull weeds those out."""
    whole, real = np.zeros(len(planes), np.int64), np.zeros((4, len(planes)))
    for k, (q, y0, y1) in enumerate(planes):
        real[0, k], real[2, k], real[3, k] = q, max(-y0, _WORST), max(-y1, _WORST)
    return _body(Options(whole, whole, real[0], real[1], real[2], real[3]), tolerance)[0]


@compiled_once
def solve_spots(
    graph: Graph, leaf_sums: Floats, corners: Corners, tolerance: float, start: int, stop: int
) -> tuple[Floats, Ints]:
    """These spots' corners, the mover's and then the waiter's, and how many each player has."""
    rows = []
    counts = np.empty((stop - start, 2), np.int64)
    for spot in range(start, stop):
        if graph.first_branch[spot] == graph.first_branch[spot + 1]:
            sums = leaf_sums[spot]  # two draws are still to come
            mover = [(float(h), sums[h, 0] / 4, sums[h, 1] / 4, 0.0, 0.0, 0.0) for h in range(2)]
            waiter = [(float(h), -sums[0, h] / 4, -sums[1, h] / 4, 0.0, 0.0, 0.0) for h in range(2)]
        else:
            mover, planes = _body(options_at(graph, corners, spot), tolerance)
            waiter = _waiters_corners(planes, tolerance)
        for row in mover + waiter:
            rows.append(row)
        counts[spot - start, MOVER], counts[spot - start, WAITER] = len(mover), len(waiter)
    return np.array(rows), counts
