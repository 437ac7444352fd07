"""Lays out the corners that are reached as the columns of a strategy file."""

from itertools import groupby
from operator import itemgetter

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.file import ONE, Columns, Layout
from binary_matchbox.strategy.spots import LEAD, Spot
from binary_matchbox.strategy.strategy import nearest

from .graph import Graph
from .induction import BELIEF, MOVER, Z0, Z1, Corners
from .open_hand import open_sums
from .promises import Plan


def pack(
    rules: HouseRules, spots: list[Spot], graph: Graph, corners: Corners, plan: Plan
) -> Columns:
    beliefs = (corners.table[:, BELIEF] * ONE).astype(np.int64).tolist()
    slots, ranks = _lay_out(rules, spots, corners, plan)
    slot_of = {corner: slot for slot, members in slots.items() for corner in members}
    nodes = [corner for slot in sorted(slots) for corner in slots[slot]]

    plays = dict.fromkeys(nodes, (0, 0, 0, 0))
    for corner, branch, target, other_branch, other in plan.moves.tolist():
        plays[corner] = branch, ranks[target], branch ^ other_branch, ranks[target] ^ ranks[other]

    detours: dict[int, list[tuple[int, list[int], int]]] = {corner: [] for corner in nodes}
    for (corner, branch, *targets), share in zip(plan.replies.tolist(), plan.shares, strict=True):
        wanted = [ranks[target] for target in targets]
        usual = nearest([beliefs[c] for c in slots[slot_of[targets[0]]]], beliefs[corner])
        if wanted != [*usual, *usual]:
            detours[corner].append((branch, wanted, round(share * ONE)))
    rows = [row for corner in nodes for row in detours[corner]]

    first_branches, first_ranks, second_branches, second_ranks = zip(*plays.values(), strict=True)
    return Columns(
        node_counts=[len(slots.get(slot, ())) for slot in range(Layout.of(rules).node_slots)],
        beliefs=[beliefs[corner] for corner in nodes],
        first_branches=first_branches,
        first_ranks=first_ranks,
        second_branches=second_branches,
        second_ranks=second_ranks,
        detour_counts=[len(detours[corner]) for corner in nodes],
        detour_branches=[branch for branch, _, _ in rows],
        detour_ranks=[rank for _, wanted, _ in rows for rank in wanted],
        detour_shares=[share for _, _, share in rows],
        open_sums=_open_column(Layout.of(rules), spots, graph),
    )


def _lay_out(
    rules: HouseRules, spots: list[Spot], corners: Corners, plan: Plan
) -> tuple[dict[int, list[int]], dict[int, int]]:
    """The corners in each slot, in order, and the rank of each corner."""
    table, layout = corners.table, Layout.of(rules)
    owners = np.empty(len(table), np.int64)
    for owner, (start, stop) in enumerate(corners.span.reshape(-1, 2).tolist()):
        owners[start:stop] = owner
    # Of two corners with one belief, the better comes first, since that is the one usually wanted.
    order = np.lexsort((-table[:, Z0] - table[:, Z1], table[:, BELIEF], owners))
    order = order[plan.reached[order]]
    slots: dict[int, list[int]] = {}
    ranks: dict[int, int] = {}
    for owner, group in groupby(
        zip(owners[order].tolist(), order.tolist(), strict=True), itemgetter(0)
    ):
        spot, members = spots[owner // 2], [corner for _, corner in group]
        if spot.is_leaf(rules):  # its two nodes, one for each held card, go without saying
            ranks |= {corner: int(table[corner, BELIEF]) for corner in members}
        else:
            slots[layout.node_slot(spot, moving=owner % 2 == MOVER)] = members
            ranks |= {corner: rank for rank, corner in enumerate(members)}
    return slots, ranks


def _open_column(layout: Layout, spots: list[Spot], graph: Graph) -> list[int]:
    column = np.zeros((layout.open_slots, 2, 2), np.int64)
    starts = [number for number, spot in enumerate(spots) if spot.stage % 3 == LEAD]
    column[[layout.open_slot(spots[number]) for number in starts]] = open_sums(graph)[starts]
    signed: list[int] = (2 * abs(column) + (column < 0)).ravel().tolist()
    return signed
