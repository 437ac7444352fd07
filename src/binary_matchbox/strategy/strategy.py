"""Plays from a strategy file, up to the last two turns.

The strategy is a graph. Its player is always at one node, which stands for a position and for what
the history has told the rival about the player's held card. Everything here gives odds, and the
caller throws the dice; so the certificate can weigh exactly what a player would do.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from binary_matchbox.rules import HouseRules, Move, Place, Position, Seat, hand_after, round_rules

from .endgame import Payoff
from .file import ONE, Layout, decode, read_file
from .open_hand import OpenHand
from .spots import Branch, Spot, branches

T = TypeVar("T")
Odds: TypeAlias = list[tuple[float, T]]
"""Outcomes, each after its chance. It is empty where the strategy can never be."""


class Node(NamedTuple):
    """A node is a spot, with what the history has told the rival about the player's held card."""

    spot: Spot
    moving: bool
    rank: int
    belief: float
    """How often the player who is here holds a 1, were every draw a fair coin."""

    def weight(self, held: int) -> float:
        return self.belief if held else 1 - self.belief


class _Starts:
    """This tells where each run of a column starts. It keeps few sums, to save memory."""

    _STRIDE = 32

    def __init__(self, counts: Sequence[int]) -> None:
        self._counts = counts
        strides = (sum(counts[i : i + self._STRIDE]) for i in range(0, len(counts), self._STRIDE))
        self._sums = array("I", accumulate(strides, initial=0))

    def __getitem__(self, run: int) -> int:
        stride, rest = divmod(run, self._STRIDE)
        return self._sums[stride] + sum(self._counts[run - rest : run])


class Strategy:
    """A strategy reads a strategy file, and gives the odds of what follows each node."""

    def __init__(self, data: bytes, payoff: Payoff | None = None) -> None:
        """Reads the bytes of a strategy file. Raises `StrategyError`.

        A file that was solved for a payoff can be read only with that payoff.
        """
        self.rules, self._columns, checksum = decode(data, payoff)
        self.payoff = payoff  # None for the margin
        self.version = checksum[:12]
        self.size = len(self._columns.beliefs)  # in nodes
        self.open_hand = OpenHand(self.rules, self._columns.open_sums)
        self._layout = Layout.of(self.rules)
        self._branches = lru_cache(maxsize=64)(partial(branches, rules=self.rules))
        self._slot = lru_cache(maxsize=1024)(self._find_slot)
        self._mixture = lru_cache(maxsize=64)(self._find_mixture)
        self._first_node = _Starts(self._columns.node_counts)
        self._first_detour = _Starts(self._columns.detour_counts)

    def fits(self, rules: HouseRules) -> bool:
        """Whether it plays a round under these rules for its margin."""
        return self.payoff is None and round_rules(rules) == self.rules

    def opening(self, position: Position, seat: Seat, held: int) -> Odds[Node]:
        """Where to start. The first card dealt is the held one, and the second counts as a draw."""
        return _given(held, self._nearest(Spot.of(position), position.to_move is seat, ONE // 2))

    def moves(self, node: Node, hand: str) -> Odds[tuple[Move, Node]]:
        """What to play with this hand, and where that leads."""
        odds = []
        for share, (move, after) in self._mixture(node):
            kept = hand_after(hand, move)
            if len(kept) == 1:
                odds.append((share * after.weight(int(kept)), (move, after)))
        return _normalised(odds)

    def replies(self, node: Node, position: Position, seat: Seat) -> tuple[Odds[Node], Odds[Node]]:
        """Where to go when the rival's move has led to this position: holding a 0, and a 1."""
        spot, moving = Spot.of(position), position.to_move is seat
        index = self._index(node)
        odds = self._detour(node, index, spot, moving) or self._nearest(
            spot, moving, self._columns.beliefs[index]
        )
        return _given(0, odds), _given(1, odds)

    def _index(self, node: Node) -> int:
        return self._slot(node.spot, node.moving)[0] + node.rank

    def _beliefs(self, spot: Spot, moving: bool) -> Sequence[int]:
        return self._slot(spot, moving)[1]

    def _find_slot(self, spot: Spot, moving: bool) -> tuple[int, Sequence[int]]:
        """The index of its first node, and its nodes' beliefs. A leaf's nodes are not stored."""
        if spot.is_leaf(self.rules):
            return self.size, (0, ONE)
        slot = self._layout.node_slot(spot, moving)
        start = self._first_node[slot]
        return start, self._columns.beliefs[start : start + self._columns.node_counts[slot]]

    def _find_mixture(self, node: Node) -> Odds[tuple[Move, Node]]:
        """The moves of a mover's node, whatever the hand."""
        columns, index, found = self._columns, self._index(node), self._branches(node.spot)
        branch, rank = columns.first_branches[index], columns.first_ranks[index]
        first = self._play(found[branch], rank)
        other_branch, other_rank = columns.second_branches[index], columns.second_ranks[index]
        if not (other_branch or other_rank):
            return [(1.0, first)]
        second = self._play(found[branch ^ other_branch], rank ^ other_rank)
        return _mix(first, _imbalance(*first), second, _imbalance(*second))

    def _play(self, branch: Branch, rank: int) -> tuple[Move, Node]:
        move, spot, again = branch
        return move, Node(spot, again, rank, self._beliefs(spot, again)[rank] / ONE)

    def _nearest(self, spot: Spot, moving: bool, belief: int) -> Odds[Node]:
        return self._pair(spot, moving, belief, *nearest(self._beliefs(spot, moving), belief))

    def _detour(self, node: Node, index: int, spot: Spot, moving: bool) -> Odds[Node]:
        columns = self._columns
        if not (count := columns.detour_counts[index]):
            return []
        for detour in range(first := self._first_detour[index], first + count):
            if self._branches(node.spot)[columns.detour_branches[detour]][1:] == (spot, not moving):
                a, b, c, d = columns.detour_ranks[4 * detour : 4 * detour + 4]
                share, belief = columns.detour_shares[detour] / ONE, columns.beliefs[index]
                return [
                    (part * chance, after)
                    for part, ranks in ((1 - share, (a, b)), (share, (c, d)))
                    for chance, after in self._pair(spot, moving, belief, *ranks)
                ]
        return []

    def _pair(self, spot: Spot, moving: bool, belief: int, low: int, high: int) -> Odds[Node]:
        """Two nodes, mixed so as to keep the belief."""
        beliefs = self._beliefs(spot, moving)
        one = Node(spot, moving, low, beliefs[low] / ONE)
        if low == high:
            return [(1.0, one)]
        other = Node(spot, moving, high, beliefs[high] / ONE)
        return _mix(one, beliefs[low] - belief, other, beliefs[high] - belief)


def nearest(beliefs: Sequence[int], belief: int) -> tuple[int, int]:
    """The ranks of the beliefs on either side of this one, or twice the rank of the same belief."""
    above = min(bisect_left(beliefs, belief), len(beliefs) - 1)
    return (above if beliefs[above] <= belief else max(above - 1, 0)), above


def _imbalance(move: Move, after: Node) -> float:
    """The weight that a move needs on the hand 01, less its weight on the hands 00 and 11.

    A fair draw gives the hand 01 exactly half of the weight, so a mixture must cancel this out.
    """
    if not isinstance(move, Place):
        return 0
    return after.weight(1 - int(move.digit)) - after.weight(int(move.digit))


def _mix(one: T, excess: float, other: T, other_excess: float) -> Odds[T]:
    """The mixture of the two in which their excesses cancel out."""
    if excess == other_excess:
        return [(1.0, one)]
    share = min(max(excess / (excess - other_excess), 0.0), 1.0)
    return [(1 - share, one), (share, other)]


def _given(held: int, odds: Odds[Node]) -> Odds[Node]:
    return _normalised([(chance * node.weight(held), node) for chance, node in odds])


def _normalised(odds: Odds[T]) -> Odds[T]:
    if len(odds) == 1:  # as most are
        return [(1.0, odds[0][1])] if odds[0][0] else []
    total = sum(weight for weight, _ in odds)
    return [(weight / total, outcome) for weight, outcome in odds if weight]


def read_strategy(file: Path, payoff: Payoff | None = None) -> Strategy:
    return read_file(file, partial(Strategy, payoff=payoff))
