"""Turns the corners into a way of playing: which ones are reached, and what follows each.

At my move a corner names the corners that it mixes. At the rival's it is a promise, which I must
keep whatever they do. Of the mixtures that keep it I take the best, and so gain by a mistake.
"""

from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Flags, Floats, Ints, compiled, compiled_once
from .envelope import best_mixture
from .graph import Graph
from .induction import (
    BELIEF,
    FIRST,
    MOVER,
    SECOND,
    SHARE,
    WAITER,
    Z0,
    Z1,
    Corners,
    Plane,
    best_against,
    options_at,
    source_and_imbalance,
)

Mixture: TypeAlias = tuple[int, int, float, float]
"""Two corners mixed so as to have a given belief, and the z0 and z1 of the mixture."""

_NEGLIGIBLE = 1e-9


class Plan(NamedTuple):
    """A plan says which corners play can reach, and what follows each."""

    reached: Flags  # for each corner
    moves: Ints  # rows of a mover's corner, and twice a branch with a corner at its end
    replies: Ints  # rows of a waiter's corner, the rival's branch, and two pairs of corners
    shares: Floats  # for each reply, the share of its second pair


@compiled
def _pair(i: int, j: int, share: float) -> tuple[int, int]:
    return (i, i) if share < _NEGLIGIBLE else (j, j) if share > 1 - _NEGLIGIBLE else (i, j)


@compiled
def best_pair(corners: Corners, span: Ints, belief: float, q: float) -> Mixture:
    """These corners' best at this belief, against a rival who holds a 1 with weight q."""
    rows = corners.table[span[0] : span[1]]
    values = np.empty(len(rows))
    for k in range(len(rows)):
        values[k] = (1 - q) * rows[k, Z0] + q * rows[k, Z1]
    i, j, share, _ = best_mixture(rows[:, BELIEF].copy(), values, belief)
    z0 = rows[i, Z0] + share * (rows[j, Z0] - rows[i, Z0])
    z1 = rows[i, Z1] + share * (rows[j, Z1] - rows[i, Z1])
    i, j = _pair(i, j, share)
    return span[0] + i, span[0] + j, z0, z1


@compiled
def _keep_promise(
    corners: Corners, span: Ints, belief: float, promise: tuple[float, float], tolerance: float
) -> tuple[Mixture, Mixture, float]:
    """The blend of two pairs that keeps the promise with the highest z0 + z1: both, and a share."""
    near = best_pair(corners, span, belief, 0.5)
    short = 0 if near[2] - promise[0] < near[3] - promise[1] else 1

    def slack(pair: Mixture) -> tuple[float, float]:
        """Over the promise: on the side that the best pair leaves shorter, and on the other."""
        spare = pair[2] - promise[0], pair[3] - promise[1]
        return spare[short], spare[1 - short]

    if slack(near)[0] >= -tolerance:
        return near, near, 0.0
    # Walk along the frontier toward the short side, and stop where the promise is just kept.
    far = best_pair(corners, span, belief, float(short))
    while True:
        gain, cost = slack(far)[0] - slack(near)[0], slack(near)[1] - slack(far)[1]
        if gain <= _NEGLIGIBLE:
            return near, near, 0.0
        if cost <= _NEGLIGIBLE:
            return far, far, 0.0
        between = best_pair(corners, span, belief, (gain if short == 0 else cost) / (gain + cost))
        over, other = slack(between)
        rise = cost * (over - slack(near)[0]) + gain * (other - slack(near)[1])
        if rise <= _NEGLIGIBLE * (gain + cost):
            break
        if over < min(0.0, other):
            near = between
        else:
            far = between
    for pair in (near, far):
        if abs(slack(pair)[0]) <= tolerance and slack(pair)[1] >= -tolerance:
            return pair, pair, 0.0
    # Should rounding have put the promise just out of reach, both sides fall equally short.
    over, other = slack(near)
    return near, far, max(0.0, min(1.0, -over / gain, (other - over) / (gain + cost)))


@compiled
def _owed(digit: int, plane: Plane, price: float, rival_held: float) -> float:
    """What a promise leaves me to make sure of, once the rival has moved and kept this card.

    `price` is that of the rival's balance. It says how the promise divides among their hands.
    """
    _, y0, y1 = plane
    source, imbalance = source_and_imbalance(digit, rival_held)
    return -(y0 + (y1 - y0) * source + price * imbalance)


@compiled_once
def follow(graph: Graph, corners: Corners, tolerance: float) -> Plan:
    """Walks forward from the opening, in both seats and against every move of the rival's."""
    table, span = corners
    reached = np.zeros(len(table), np.bool_)
    for opening in (span[0, MOVER], span[graph.side.max(), WAITER]):
        i, j, _, _ = best_pair(corners, opening, 0.5, 0.5)
        reached[i] = reached[j] = True
    moves, replies, shares = [], [], []
    for spot in range(len(span)):
        first, stop = graph.first_branch[spot], graph.first_branch[spot + 1]
        if first == stop:
            continue
        options = options_at(graph, corners, spot)
        for corner in range(span[spot, MOVER, 0], span[spot, MOVER, 1]):
            if reached[corner]:
                row = table[corner]
                i, j = _pair(int(row[FIRST]), int(row[SECOND]), row[SHARE])
                one, other = options.corner[i], options.corner[j]
                reached[one] = reached[other] = True
                moves.append((corner, options.branch[i], one, options.branch[j], other))
        for corner in range(span[spot, WAITER, 0], span[spot, WAITER, 1]):
            if not reached[corner]:
                continue
            plane = table[corner, BELIEF], -table[corner, Z0], -table[corner, Z1]
            price = best_against(options, plane)[3]
            for branch in range(first, stop):
                child, digit = graph.child[branch], graph.digit[branch]
                if graph.first_branch[child] < graph.first_branch[child + 1]:
                    promise = _owed(digit, plane, price, 0.0), _owed(digit, plane, price, 1.0)
                    mine = span[child, WAITER if graph.again[branch] else MOVER]
                    a, b, share = _keep_promise(corners, mine, plane[0], promise, tolerance)
                    reached[a[0]] = reached[a[1]] = reached[b[0]] = reached[b[1]] = True
                    replies.append((corner, branch - first, a[0], a[1], b[0], b[1]))
                    shares.append(share)
    return Plan(reached, np.array(moves), np.array(replies), np.array(shares))
