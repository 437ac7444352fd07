"""Lays out the corners that are reached as the columns of a strategy file."""

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.file import ONE, Columns, Layout
from binary_matchbox.strategy.strategy import nearest

from .arrays import Ints
from .graph import Graph, Spots
from .induction import BELIEF, WAITER, Z0, Z1, Corners
from .open_hand import Table
from .promises import Plan


def pack(
    rules: HouseRules,
    spots: Spots,
    graph: Graph,
    corners: Corners,
    plan: Plan,
    open_hand: dict[int, Table],
) -> Columns:
    """`open_hand` has the leader's margins for each turn."""
    layout, table = Layout.of(rules), corners.table
    beliefs = (table[:, BELIEF] * ONE).astype(np.int64)
    slots = _node_slots(layout, spots, graph, corners)
    nodes = np.flatnonzero(plan.reached & (slots >= 0))
    # Of two corners with one belief, the better comes first, since that is the one usually wanted.
    worth = table[nodes, Z0] + table[nodes, Z1]
    nodes = nodes[np.lexsort((-worth, beliefs[nodes], slots[nodes]))]
    node_counts = np.bincount(slots[nodes], minlength=layout.node_slots)
    first_node = np.append(0, node_counts.cumsum())
    numbers = np.zeros(len(table), np.int64)
    numbers[nodes] = np.arange(len(nodes))
    # A leaf's two nodes, one for each held card, go without saying.
    ranks = np.where(slots >= 0, numbers - first_node[slots], beliefs // ONE)

    plays = np.zeros((4, len(nodes)), np.int64)
    corner, branch, one, other_branch, other = plan.moves.T
    plays[:, numbers[corner]] = branch, ranks[one], branch ^ other_branch, ranks[one] ^ ranks[other]

    corner, branch, wanted = plan.replies[:, 0], plan.replies[:, 1], ranks[plan.replies[:, 2:]]
    slot, node_beliefs = slots[plan.replies[:, 2]], beliefs[nodes].tolist()
    asked = np.stack([first_node[slot], first_node[slot + 1], beliefs[corner]]).tolist()
    usual = [nearest(node_beliefs[a:b], belief) for a, b, belief in zip(*asked, strict=True)]
    detours = np.flatnonzero((wanted != np.tile(usual, 2)).any(axis=1))
    detours = detours[np.argsort(numbers[corner[detours]], kind="stable")]

    return Columns(
        node_counts=node_counts.tolist(),
        beliefs=node_beliefs,
        first_branches=plays[0].tolist(),
        first_ranks=plays[1].tolist(),
        second_branches=plays[2].tolist(),
        second_ranks=plays[3].tolist(),
        detour_counts=np.bincount(numbers[corner[detours]], minlength=len(nodes)).tolist(),
        detour_branches=branch[detours].tolist(),
        detour_ranks=wanted[detours].ravel().tolist(),
        detour_shares=np.rint(plan.shares[detours] * ONE).astype(np.int64).tolist(),
        open_sums=_open_column(layout, spots, open_hand).tolist(),
    )


def _node_slots(layout: Layout, spots: Spots, graph: Graph, corners: Corners) -> Ints:
    """The `node_slot` of each corner, or -1 at a leaf."""
    slots = np.repeat((np.array(layout.first_slots)[spots.stage] + spots.slot)[:, None], 2, axis=1)
    slots[:, WAITER] += layout.first_slots[-1]
    slots[np.diff(graph.first_branch) == 0] = -1
    starts, stops = corners.span.reshape(-1, 2).T
    order = np.argsort(starts)
    return np.repeat(slots.ravel()[order], (stops - starts)[order])


def _open_column(layout: Layout, spots: Spots, open_hand: dict[int, Table]) -> Ints:
    column = np.zeros((layout.open_slots, 2, 2), np.int64)
    for turn, layer in open_hand.items():
        starts = Spots(*(field[spots.stage == 3 * (turn - 1)] for field in spots))
        slots = layout.first_open_slots[turn - 1] + starts.slot
        column[slots] = layer[0, starts.mine, starts.theirs, starts.specials]
    signed: Ints = 2 * abs(column) + (column < 0)
    return signed.ravel()
