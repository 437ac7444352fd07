"""Solves the game in which both held cards are face up."""

import numpy as np

from .arrays import Ints, compiled
from .graph import NO_CARD, Graph

_LOWEST = -(2**62)


@compiled
def open_sums(graph: Graph) -> Ints:
    """By spot, the mover's held card and the rival's: the margins of every deck, added up."""
    sums = graph.leaf_sums.copy()
    for spot in range(len(sums) - 1, -1, -1):
        first, stop = graph.first_branch[spot], graph.first_branch[spot + 1]
        if first == stop:
            continue
        for rival in range(2):
            best = np.full(3, _LOWEST)  # by the number of 1s in hand
            for branch in range(first, stop):
                after = sums[graph.child[branch]]
                for kept in range(2):
                    value = after[kept, rival] if graph.again[branch] else -after[rival, kept]
                    hand = kept + max(graph.digit[branch], 0)
                    best[hand] = max(best[hand], value)
            for held in range(2):
                draws = graph.digit[first] != NO_CARD
                sums[spot, held, rival] = best[held] + (best[held + 1] if draws else 0)
    return sums
