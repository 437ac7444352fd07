"""Walks the rival's best reply before the last two turns, while the hands are hidden.

The rival is even shown which node the strategy is at, which can only help them. Then the history
tells them just one thing more: how likely each held card is there. If that always equals the node's
own belief, one visit to each node is enough. Wherever it differs, through rounding or a fault, the
difference is charged at the worst possible payoff. So a wrong file gets a large bound.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from math import inf
from typing import TypeAlias, TypeVar, cast

from binary_matchbox.rules import DIGITS, A, Phase, Position, Seat, hand_after
from binary_matchbox.strategy import Strategy, StrategyError
from binary_matchbox.strategy.strategy import Node, Odds

from .boards import Board, Boards
from .endgame import SumsByHeldCard

Reach: TypeAlias = Sequence[float]
"""The weight on A's holding a 0, and a 1."""
Sums: TypeAlias = tuple[float, float]
"""A's payoffs, weighted and added up over the orders of the cards: if B holds a 0, and a 1."""
Stop: TypeAlias = tuple[Board, Node]
Leaf: TypeAlias = tuple[Board, int]
"""A settled board, and A's held card."""
Prospect: TypeAlias = tuple[Sums, Sequence[tuple[float, Stop | Leaf]]]
"""Sums that are known, and to be added to them, those of later stops and leaves, with weights."""
Choices: TypeAlias = list[tuple[int, Prospect]]
"""For each of B's moves, the 1s that it plays and its prospect. A's move has a single entry."""

T = TypeVar("T")

CARDS = (0, 1)
_NOTHING: Sums = 0.0, 0.0
_NODES_A_REPORT = 256


class Walk:
    """A walk visits the nodes of the strategy, which sits at A, and tries every move of B's.

    It needs only the range of A's payoffs, so one walk can be worked out for many of them.
    """

    def __init__(
        self,
        strategy: Strategy,
        payoffs: tuple[float, float],
        on_leaf: Callable[[Board], object],
        progress: Callable[[float], object] = lambda done: None,
        boards: Boards | None = None,
    ) -> None:
        self.strategy = strategy
        self.boards = boards or Boards()
        self._lowest, self._highest = payoffs
        self._on_leaf, self._progress = on_leaf, progress
        self._walked: set[Stop] = set()
        self._known: dict[Stop | Leaf, Sums] = {}  # a stop's are at its node's own belief
        self._moves = cache(self.boards.choices)

    def opening(self, leader: Seat) -> Prospect:
        opening = Position.opening(leader, self.strategy.rules)
        odds = [self.strategy.opening(opening, A, held) for held in CARDS]
        return self._go_on(self.boards.of(opening), odds, (1, 1))

    def work_out(
        self, leaves: Iterable[tuple[Board, SumsByHeldCard]], stops: Iterable[tuple[Stop, Choices]]
    ) -> None:
        """Given the sums of the leaves, finds those of the stops, so that `total` has them."""
        for board, by_held_card in leaves:
            for held, (if_0, if_1) in enumerate(by_held_card):
                self._known[board, held] = if_0, if_1
        for stop, choices in stops:
            self._known[stop] = self._least(stop[0], choices)

    def new_stops(self, prospect: Prospect) -> list[tuple[Stop, Choices]]:
        """The stops that are new, each after all that it leads to.

        It keeps its own stack, since Python takes half as long again over deep recursion.
        """
        walked = []
        stack = _stops_in([(0, prospect)])
        while stack:
            stop, choices = stack.pop()
            if choices is not None:
                walked.append((stop, choices))
            elif stop not in self._walked:
                self._walked.add(stop)
                if len(self._walked) % _NODES_A_REPORT == 0:
                    self._progress(min(len(self._walked) / self.strategy.size, 1))
                choices = self._choices_at(*stop)
                stack += (stop, choices), *_stops_in(choices)
        return walked

    def total(self, prospect: Prospect) -> Sums:
        (if_0, if_1), parts = prospect
        for weight, stop in parts:
            sums = self._known[stop]
            if_0, if_1 = if_0 + weight * sums[0], if_1 + weight * sums[1]
        return if_0, if_1

    def _least(self, board: Board, choices: Choices) -> Sums:
        if board.position.to_move is A:
            return self.total(choices[0][1])
        least = [inf, inf, inf]  # by the number of 1s in B's hand
        for played, prospect in choices:
            keeping_0, keeping_1 = self.total(prospect)
            least[played] = min(least[played], keeping_0)
            least[played + 1] = min(least[played + 1], keeping_1)
        if board.position.phase is Phase.DECIDE:
            return least[0], least[1]
        return least[0] + least[1], least[1] + least[2]  # B draws a 0, or a 1

    def _choices_at(self, board: Board, node: Node) -> Choices:
        reach = 1 - node.belief, node.belief
        if board.position.to_move is A:
            return [(0, self._own_move(board, node, reach))]
        moves = self._moves(board).items()
        return [(played, self.after_reply(after, node, reach)) for after, played in moves]

    def _own_move(self, board: Board, node: Node, reach: Reach) -> Prospect:
        arrivals: dict[Stop, list[float]] = {}
        charged = _NOTHING  # for the hands with which the strategy has no move
        for held, drawn in product(CARDS, DIGITS if board.position.phase is Phase.PLACE else [""]):
            if reach[held]:
                hand = DIGITS[held] + drawn
                odds = _checked(self.strategy.moves(node, hand))
                for chance, (move, target) in odds:
                    after, kept = self.boards.after(board, move, hand), hand_after(hand, move)
                    weights = arrivals.setdefault((after, target), [0.0, 0.0])
                    weights[int(kept)] += reach[held] * chance
                if not odds:
                    worst = reach[held] * self._lowest
                    if_0, if_1 = board.decks_under(drawn)[held]
                    charged = charged[0] + worst * if_0, charged[1] + worst * if_1
        return self.arrive(arrivals, charged)

    def after_reply(self, board: Board, node: Node, reach: Reach) -> Prospect:
        if board.is_settled:
            return _NOTHING, self._to_leaves(board, reach)
        return self._go_on(board, self.strategy.replies(node, board.position, A), reach)

    def _go_on(self, board: Board, odds: Sequence[Odds[Node]], reach: Reach) -> Prospect:
        arrivals: dict[Stop, list[float]] = {}
        lost = [0.0, 0.0]
        for held in CARDS:
            if not odds[held]:
                lost[held] = reach[held]
            for chance, target in _checked(odds[held]):
                arrivals.setdefault((board, target), [0.0, 0.0])[held] += reach[held] * chance
        return self.arrive(arrivals, self._worst(board, *lost))

    def arrive(self, arrivals: Mapping[Stop, Reach], charged: Sums = _NOTHING) -> Prospect:
        if_0, if_1 = charged
        parts: list[tuple[float, Stop | Leaf]] = []
        for stop, reach in arrivals.items():
            board, node = stop
            if board.is_settled:
                parts += self._to_leaves(board, reach)
            else:
                total = reach[0] + reach[1]
                excess = reach[1] - total * node.belief
                sums = self._worst(board, -excess, excess)
                if_0, if_1 = if_0 + sums[0], if_1 + sums[1]
                parts.append((total, stop))
        return (if_0, if_1), parts

    def _to_leaves(self, board: Board, reach: Reach) -> list[tuple[float, Leaf]]:
        self._on_leaf(board)
        return [(reach[0], (board, 0)), (reach[1], (board, 1))]

    def _worst(self, board: Board, on_0: float, on_1: float) -> Sums:
        """The least that this much more weight on each held card can add to the sums.

        Weight that is added may get the lowest payoff, and weight that is taken away the highest.
        """
        if not (on_0 or on_1):
            return _NOTHING
        on_0 *= self._lowest if on_0 > 0 else self._highest
        on_1 *= self._lowest if on_1 > 0 else self._highest
        if_0, if_1 = board.decks
        return on_0 * if_0[0] + on_1 * if_1[0], on_0 * if_0[1] + on_1 * if_1[1]


def _stops_in(choices: Choices) -> list[tuple[Stop, Choices | None]]:
    later = (later for _, (_, parts) in choices for _, later in parts)
    return [(cast("Stop", stop), None) for stop in later if not stop[0].is_settled]


def _checked(odds: Odds[T]) -> Odds[T]:
    """The proof needs true probabilities, so it does not take the reader's word for them."""
    total = 0.0
    for chance, _ in odds:
        total += chance if chance >= 0 else inf
    if odds and not abs(total - 1) <= 1e-12:
        raise StrategyError("strategy.unplayable")
    return odds
