"""One step back in the best reply to a policy that has no memory, by a rival who has.

As in the solver, each draw counts as a coin toss of weight 1, and an ending counts only if it has
the game's cards. All that a history tells the rival is then two weights: on the policy's holding a
0, and a 1. A plan for the rest of the round is worth a linear function of them, a *line*, and the
best reply is the highest line. Keeping only some lines loses at most a tolerance, and invents none.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.solver.arrays import Floats, Ints, compiled

from .graph import BARRED

Line: TypeAlias = tuple[float, float]
"""The rival's margins, added up over the orders of the deck: if the policy holds a 0, and a 1."""

CASES = 4
"""Of a spot: the rival or the policy is to move, and the rival holds a 0 or a 1."""

_NOISE = 1e-9


class Plans(NamedTuple):
    """This holds the rival's lines: those of case k are from `first[k]` up to `first[k + 1]`."""

    first: Ints
    lines: Floats


class Batch(NamedTuple):
    """A batch holds the spots of a stage that are worked on together.

    A hand is its number of 1s.
    """

    children: NDArray[np.int32]  # by spot and move
    kept: Ints  # by hand and move: the card that is held afterward, or BARRED
    odds: Floats  # the policy's, by spot, hand and move
    slack: Floats  # what may be lost, by spot and by the number of 1s in both held cards


@compiled
def step_back(batch: Batch, ahead: Plans) -> tuple[Ints, Floats]:
    """How many lines each case of these spots has, and the lines.

    It starts from the two lines that are best when the held card is certain. Where neighbours
    cross, it asks for the best line there. The value is convex, so the loss is greatest there.
    """
    counts = np.zeros(CASES * len(batch.children), np.int64)
    found = [0.0][:0]  # numba needs to see what an empty list is to hold
    waiting = [(0.0, 0.0)][:0]
    for case in range(len(counts)):
        slack_0 = batch.slack[case // CASES, case % 2] + _NOISE
        slack_1 = batch.slack[case // CASES, case % 2 + 1] + _NOISE
        left = _best_line(batch, ahead, case, 1.0, 0.0)
        waiting.append(_best_line(batch, ahead, case, 0.0, 1.0))
        while waiting:
            right = waiting[-1]
            on_0, on_1 = right[1] - left[1], left[0] - right[0]
            if on_0 <= 0 or on_1 <= 0:  # they do not cross, so one is of no use
                left = left if on_0 <= 0 else right
                waiting.pop()
                continue
            line = _best_line(batch, ahead, case, on_0, on_1)
            if on_0 * (line[0] - left[0] - slack_0) + on_1 * (line[1] - left[1] - slack_1) > 0:
                waiting.append(line)
            else:
                found.append(left[0])
                found.append(left[1])
                counts[case] += 1
                left = waiting.pop()
        found.append(left[0])
        found.append(left[1])
        counts[case] += 1
    return counts, np.array(found).reshape(-1, 2)


@compiled
def _best_line(batch: Batch, ahead: Plans, case: int, on_0: float, on_1: float) -> Line:
    """The rival's best plan against these weights, given the plans of the later stages."""
    children, kept, odds, _ = batch
    first, lines = ahead
    spot, rival, draws = case // CASES, case % 2, len(kept) - 2

    def highest(case: int, on_0: float, on_1: float) -> Line:
        best = first[case]
        for k in range(best + 1, first[case + 1]):
            if on_0 * (lines[k, 0] - lines[best, 0]) + on_1 * (lines[k, 1] - lines[best, 1]) > 0:
                best = k
        return lines[best, 0], lines[best, 1]

    if_0 = if_1 = 0.0
    if case % CASES < 2:  # the rival makes the best move with each hand
        for hand in range(rival, rival + 1 + draws):
            best_0, best_1, most = 0.0, 0.0, -np.inf  # a hand with no move is never dealt
            for move in range(children.shape[1]):
                if children[spot, move] != BARRED and kept[hand, move] != BARRED:
                    after = 2 * (children[spot, move] ^ 1) + kept[hand, move]
                    then_0, then_1 = highest(after, on_0, on_1)
                    if on_0 * then_0 + on_1 * then_1 > most:
                        best_0, best_1, most = then_0, then_1, on_0 * then_0 + on_1 * then_1
            if_0, if_1 = if_0 + best_0, if_1 + best_1
        return if_0, if_1
    for move in range(children.shape[1]):  # the policy's move is seen, and shifts the weights
        p00 = p01 = p10 = p11 = 0.0  # its chance: by the card held before, and after
        for hand in range(len(kept)):
            from_0 = odds[spot, hand, move] if hand <= draws else 0.0
            from_1 = odds[spot, hand, move] if hand >= 1 else 0.0
            if kept[hand, move] == 0:
                p00, p10 = p00 + from_0, p10 + from_1
            else:
                p01, p11 = p01 + from_0, p11 + from_1
        if p00 + p01 + p10 + p11 > 0:
            after = 2 * children[spot, move] + rival
            then_0, then_1 = highest(after, on_0 * p00 + on_1 * p10, on_0 * p01 + on_1 * p11)
            if_0, if_1 = if_0 + p00 * then_0 + p01 * then_1, if_1 + p10 * then_0 + p11 * then_1
    return if_0, if_1
