"""The rival's best reply up to turn 7, while the hands are hidden.

The rival is even shown which node the strategy is at, which can only help them. Then the history
tells them just one thing more: how likely each held card is there. If that always equals the node's
own belief, one visit to each node is enough. Wherever it differs, through rounding or a fault, the
difference is charged at the worst possible margin. So a wrong file gets a large bound.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import comb, inf
from typing import NamedTuple, TypeAlias, TypeVar

from binary_matchbox.rules import (
    DIGITS,
    A,
    B,
    IllegalMoveError,
    Phase,
    Place,
    Position,
    Seat,
    hand_after,
)
from binary_matchbox.strategy import Strategy, StrategyError
from binary_matchbox.strategy.strategy import Node, Odds

from .endgame import EndgameReply

Reach: TypeAlias = list[float]
"""The weight on A's holding a 0, and a 1."""
Sums: TypeAlias = tuple[float, float]
"""A's margins, weighted and added up over the orders of the cards: if B holds a 0, and a 1."""

T = TypeVar("T")

CARDS = (0, 1)
HANDS = ("00", "01", "11")


class Certificate(NamedTuple):
    """The game's value to the first leader, in points a round, lies in this interval."""

    value_low: float
    value_high: float

    @property
    def exploitability(self) -> float:
        """The most that a rival can gain a round, averaged over the two seats."""
        return (self.value_high - self.value_low) / 2


def certify(
    strategy: Strategy, progress: Callable[[float], object] = lambda done: None
) -> Certificate:
    reply = BestReply(strategy, progress)
    try:
        return Certificate(reply.margin(leader=A), -reply.margin(leader=B))
    except (IndexError, IllegalMoveError):
        raise StrategyError("strategy.unplayable") from None


class BestReply:
    """This works out the most that a rival at B can win from the strategy, which sits at A."""

    def __init__(
        self, strategy: Strategy, progress: Callable[[float], object] = lambda done: None
    ) -> None:
        self._strategy = strategy
        self._progress = progress
        self._endgame = EndgameReply(strategy.rules)
        self._visited: set[Node] = set()
        self._hidden_sums = cache(self._find_hidden_sums)
        self._leaf_sums = cache(self._find_leaf_sums)

    def margin(self, leader: Seat) -> float:
        """The least that A can expect from a round."""
        opening = Position.opening(leader, self._strategy.rules)
        odds = [self._strategy.opening(opening, A, held) for held in CARDS]
        return sum(self._go_on(opening, odds, [1.0, 1.0])) / opening.rules.orders

    def sums(self, position: Position, node: Node, reach: Reach) -> Sums:
        """The least that A can be held to, on arriving at a node with these weights."""
        if _is_settled(position):
            return self._settled_sums(position, reach)
        total = sum(reach)
        at_belief = self._hidden_sums(position, node)
        worst = _worst(position, [abs(reach[held] - total * node.weight(held)) for held in CARDS])
        return total * at_belief[0] + worst[0], total * at_belief[1] + worst[1]

    def sums_after_reply(self, position: Position, node: Node, reach: Reach) -> Sums:
        """The same, once B has moved away from the node to this position."""
        if _is_settled(position):
            return self._settled_sums(position, reach)
        return self._go_on(position, self._strategy.replies(node, position, A), reach)

    def _find_hidden_sums(self, position: Position, node: Node) -> Sums:
        self._visited.add(node)
        self._progress(len(self._visited) / self._strategy.size)
        reach = [node.weight(held) for held in CARDS]
        at_move = self._own_move if position.to_move is A else self._rivals_move
        return at_move(position, node, reach)

    def _own_move(self, position: Position, node: Node, reach: Reach) -> Sums:
        arrivals: dict[tuple[Position, Node], Reach] = defaultdict(lambda: [0.0, 0.0])
        lost = [0.0, 0.0]  # the weight of a held card for which the strategy has no move
        for held, drawn in product(CARDS, DIGITS if position.phase is Phase.PLACE else [""]):
            if reach[held]:
                hand = DIGITS[held] + drawn
                odds = _checked(self._strategy.moves(node, hand))
                for chance, (move, target) in odds:
                    kept = hand_after(hand, move)
                    arrivals[position.play(move, hand), target][int(kept)] += reach[held] * chance
                if not odds:
                    lost[held] = reach[held]
        parts = [self.sums(*arrival, weights) for arrival, weights in arrivals.items()]
        return _added([*parts, _worst(position, lost)])

    def _rivals_move(self, position: Position, node: Node, reach: Reach) -> Sums:
        moves = {position.play(move, DIGITS): move for move in position.legal_moves(DIGITS)}
        least = [inf, inf, inf]  # by the number of 1s in B's hand
        for after, move in moves.items():
            sums = self.sums_after_reply(after, node, reach)
            played = int(move.digit) if isinstance(move, Place) else 0
            for kept in CARDS:
                least[played + kept] = min(least[played + kept], sums[kept])
        if position.phase is Phase.DECIDE:
            return least[0], least[1]
        return least[0] + least[1], least[1] + least[2]  # B draws a 0, or a 1

    def _go_on(self, position: Position, odds: Sequence[Odds[Node]], reach: Reach) -> Sums:
        arrivals: dict[Node, Reach] = defaultdict(lambda: [0.0, 0.0])
        for held in CARDS:
            for chance, target in _checked(odds[held]):
                arrivals[target][held] += reach[held] * chance
        parts = [self.sums(position, *arrival) for arrival in arrivals.items()]
        return _added(
            [*parts, _worst(position, [0 if odds[held] else reach[held] for held in CARDS])]
        )

    def _settled_sums(self, position: Position, reach: Reach) -> Sums:
        if_0, if_1 = self._leaf_sums(position)
        return reach[0] * if_0[0] + reach[1] * if_1[0], reach[0] * if_0[1] + reach[1] * if_1[1]

    def _find_leaf_sums(self, position: Position) -> list[list[float]]:
        sums = [[0.0, 0.0], [0.0, 0.0]]
        ones = position.unplayed("1")
        for a, a_draws, b, b_draws in product(CARDS, repeat=4):
            if a + a_draws + b + b_draws == ones:
                hands = HANDS[a + a_draws], HANDS[b + b_draws]
                sums[a][b] += self._endgame.margin(position, hands)
        return sums


def _is_settled(position: Position) -> bool:
    """Whether the hands can now be counted, or a ninth card shows that no deal leads here."""
    return position.turns_left == 1 or position.unplayed("0") < 0 or position.unplayed("1") < 0


def _checked(odds: Odds[T]) -> Odds[T]:
    """The proof needs true probabilities, so it does not take the reader's word for them."""
    chances = [chance for chance, _ in odds]
    if chances and (min(chances) < 0 or abs(sum(chances) - 1) > 1e-12):
        raise StrategyError("strategy.unplayable")
    return odds


def _worst(position: Position, reach: Reach) -> Sums:
    """The sums if this much weight were to lose by the widest margin."""
    if not any(reach):
        return 0.0, 0.0
    ones = position.unplayed("1")
    deck = position.unplayed("0") + ones - 2
    if_0, if_1 = (
        sum(reach[held] * comb(deck, ones - held - rival) for held in CARDS if held + rival <= ones)
        for rival in CARDS
    )
    return -position.rules.full_row * if_0, -position.rules.full_row * if_1


def _added(parts: list[Sums]) -> Sums:
    return sum(part[0] for part in parts), sum(part[1] for part in parts)
