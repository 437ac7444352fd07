"""The exploitability of a policy that sees only the table and its hand."""

from math import ceil, comb, floor
from typing import NamedTuple

import numpy as np

from binary_matchbox.rules import COPIES, ORDERS, STANDARD, HouseRules, Place, Position
from binary_matchbox.solver.arrays import Flags, Floats, Ints
from binary_matchbox.strategy.file import round_rules
from binary_matchbox.strategy.spots import DECIDE, LEAD, row_lengths

from .actions import ACTIONS, MOVES
from .graph import BARRED, OVER, Spots, Stage, explore
from .observations import encode
from .policies import Policy, ask
from .reply import CASES, Batch, Plans, step_back

WIDTH = 0.01
"""Of the interval, in points a round."""
_SPOTS_A_BATCH = 2048


class Interval(NamedTuple):
    """Proved bounds, in points a round."""

    low: float
    high: float

    def __str__(self) -> str:
        """Rounded outward, so that it still holds."""
        return f"{floor(self.low * 100) / 100:.2f} to {ceil(self.high * 100) / 100:.2f}"


def exploitability(policy: Policy, rules: HouseRules = STANDARD) -> Interval:
    """What a rival gains a round who knows the policy, remembers every move and replies best.

    It is the mean over both seats, so it is 0 for an equilibrium and never less.
    """
    cases = best_replies(policy, Position.opening(rules=round_rules(rules)), WIDTH)
    # A hand starts as one held card, which is a 0 or a 1 with the same weight.
    low = float(sum(lines.sum(axis=1).max() for lines in cases)) / 2 / ORDERS
    return Interval(low, low + WIDTH)


def best_replies(policy: Policy, start: Position, width: float) -> list[Floats]:
    """The lines of each case of this position. They fall short by less than `width` a deal."""
    *stages, end = explore(start)
    solved = [_endings(end, start.rules)]
    for stage in reversed(stages):
        counts, lines = map(np.concatenate, zip(*solved[:2], strict=True))
        ahead = Plans(np.append(0, counts.cumsum()), lines)
        parts = [
            step_back(_batch(policy, stage, slice(at, at + _SPOTS_A_BATCH), width), ahead)
            for at in range(0, max(len(stage.slots), 1), _SPOTS_A_BATCH)
        ]
        counts, lines = map(np.concatenate, zip(*parts, strict=True))
        solved = [(counts, lines), solved[0]]
    return np.split(lines, counts.cumsum()[:-1])


def _endings(end: Stage, rules: HouseRules) -> tuple[Ints, Floats]:
    spots = Spots.at(OVER, end.slots)
    margins = list(map(rules.margin, spots.mine.tolist(), spots.theirs.tolist()))
    by_case = np.outer(margins, [1.0, 1.0, -1.0, -1.0])
    return np.ones(CASES * len(margins), np.int64), np.repeat(by_case, 2).reshape(-1, 2)


def _batch(policy: Policy, stage: Stage, part: slice, width: float) -> Batch:
    spots, children = Spots.at(stage.number, stage.slots[part]), stage.children[part]
    kept = _kept(stage)
    # Each stage may lose its share of the width, on each deck that can lie there.
    deck = 2 * COPIES - sum(row_lengths(stage.number)) - 2
    decks = [comb(deck, ones) if min(deck, ones) >= 0 else 0 for ones in range(-2, COPIES + 1)]
    slack = np.array(decks)[spots.unplayed[1][:, None] + np.array([2, 1, 0])] * width / (OVER + 1)
    return Batch(children, kept, _odds(policy, stage, spots, children != BARRED, kept), slack)


def _kept(stage: Stage) -> Ints:
    """On the last turn nothing is drawn, and the card that is played stands for the held one."""
    if stage.number % 3 == DECIDE:
        return np.repeat([[0], [1]], len(stage.moves), axis=1)
    digits = np.array([int(move.digit) for move in stage.moves if isinstance(move, Place)])
    if stage.number >= OVER - 2:
        return np.array([np.where(digits == card, card, BARRED) for card in range(2)])
    kept = np.arange(3)[:, None] - digits
    return np.where((kept == 0) | (kept == 1), kept, BARRED)


def _odds(policy: Policy, stage: Stage, spots: Spots, legal: Flags, kept: Ints) -> Floats:
    """By spot, hand and move. The policy is asked only about hands that the cards allow."""
    odds = np.zeros((len(legal), *kept.shape))
    in_hand, hands = len(kept) - 1, np.arange(len(kept))
    zeros, ones = (count[:, None] for count in spots.unplayed)
    spot, hand = np.nonzero((hands <= ones) & (in_hand - hands <= zeros))
    if len(spot):
        turn, step = divmod(stage.number, 3)
        observations = encode(
            (spots.mine[spot], spots.theirs[spot]),
            row_lengths(stage.number),
            spots.specials[spot],
            turn + 1,
            leads=spots.led[spot] | (step == LEAD),
            moves=True,
            deciding=step == DECIDE,
            zeros=in_hand - hand,
            ones=hand,
        )
        actions = [ACTIONS[move] for move in stage.moves]
        masks = np.zeros((len(spot), len(MOVES)), np.int8)
        masks[:, actions] = legal[spot] & (kept[hand] != BARRED)
        odds[spot, hand] = ask(policy, observations, masks)[:, actions]
    return odds
