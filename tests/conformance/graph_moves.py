"""Reads `envs/graph.py` one position at a time."""

from binary_matchbox import Position
from binary_matchbox.envs.graph import BARRED, Spots, explore
from binary_matchbox.strategy.spots import Branch, Spot


def graph_branches(spot, rules):
    """As `spots.branches`, but with every move apart, and up to the last card."""
    stage, *ahead = explore(Position.opening(rules=rules))[spot.stage : spot.stage + 3]
    (children,) = stage.children[stage.slots == spot.slot]
    return [
        Branch(move, _spot(ahead, child // 2), bool(child % 2))
        for move, child in zip(stage.moves, children.tolist(), strict=True)
        if child != BARRED
    ]


def _spot(stages, rank):
    skips = rank >= len(stages[0].slots)
    stage = stages[skips]
    slot = stage.slots[rank - skips * len(stages[0].slots)]
    return Spot(*map(int, Spots.at(stage.number, slot)))
