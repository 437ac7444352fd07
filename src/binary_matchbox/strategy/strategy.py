"""Plays from a strategy file, up to the last two turns.

The strategy is a graph. Its player is always at one node, which stands for a position and for what
the history has told the rival about the player's held card. Everything here gives odds, and the
caller throws the dice; so the certificate can weigh exactly what a player would do.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from binary_matchbox.rules import HouseRules, Move, Place, Position, Seat, hand_after, round_rules

from .file import ONE, Layout, StrategyError, decode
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


class Strategy:
    """A strategy reads a strategy file, and gives the odds of what follows each node."""

    def __init__(self, data: bytes) -> None:
        """Reads the bytes of a strategy file. Raises `StrategyError`."""
        self.rules, self._columns, checksum = decode(data)
        self.version = checksum[:12]
        self.size = len(self._columns.beliefs)  # in nodes
        self.open_hand = OpenHand(self.rules, self._columns.open_sums)
        self._layout = Layout.of(self.rules)
        self._branches = lru_cache(maxsize=64)(partial(branches, rules=self.rules))
        self._first_node = [0, *accumulate(self._columns.node_counts)]
        self._first_detour = [0, *accumulate(self._columns.detour_counts)]

    def fits(self, rules: HouseRules) -> bool:
        return round_rules(rules) == self.rules

    def opening(self, position: Position, seat: Seat, held: int) -> Odds[Node]:
        """Where to start. The first card dealt is the held one, and the second counts as a draw."""
        return _given(held, self._nearest(Spot.of(position), position.to_move is seat, ONE // 2))

    def moves(self, node: Node, hand: str) -> Odds[tuple[Move, Node]]:
        """What to play with this hand, and where that leads."""
        columns, index, found = self._columns, self._index(node), self._branches(node.spot)
        branch, rank = columns.first_branches[index], columns.first_ranks[index]
        first = self._play(found[branch], rank)
        second = self._play(
            found[branch ^ columns.second_branches[index]], rank ^ columns.second_ranks[index]
        )
        odds = []
        for share, (move, after) in _mix(first, _imbalance(*first), second, _imbalance(*second)):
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
        return self._first_node[self._layout.node_slot(node.spot, node.moving)] + node.rank

    def _beliefs(self, spot: Spot, moving: bool) -> Sequence[int]:
        if spot.is_leaf(self.rules):
            return 0, ONE
        slot = self._layout.node_slot(spot, moving)
        return self._columns.beliefs[self._first_node[slot] : self._first_node[slot + 1]]

    def _play(self, branch: Branch, rank: int) -> tuple[Move, Node]:
        move, spot, again = branch
        return move, Node(spot, again, rank, self._beliefs(spot, again)[rank] / ONE)

    def _nearest(self, spot: Spot, moving: bool, belief: int) -> Odds[Node]:
        return self._pair(spot, moving, belief, *nearest(self._beliefs(spot, moving), belief))

    def _detour(self, node: Node, index: int, spot: Spot, moving: bool) -> Odds[Node]:
        columns = self._columns
        for detour in range(self._first_detour[index], self._first_detour[index + 1]):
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
        one, other = (Node(spot, moving, rank, beliefs[rank] / ONE) for rank in (low, high))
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
    total = sum(weight for weight, _ in odds)
    return [(weight / total, outcome) for weight, outcome in odds if weight]


def read_strategy(file: Path) -> Strategy:
    try:
        return Strategy(file.read_bytes())
    except OSError as error:
        raise StrategyError("file.unreadable", path=file, reason=error.strerror) from None
    except StrategyError as cause:
        raise StrategyError("file.refused", path=file, cause=cause) from None
