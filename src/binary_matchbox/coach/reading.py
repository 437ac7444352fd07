"""What a round's moves say about the card that each player has kept back.

The coach pictures two players, and weighs them and their cards by Bayes' rule. One follows the
solution. The other is good but loose, and now and then plays anything at all. Under rules
with no strategy, only the loose one can be pictured.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple, TypeAlias

from binary_matchbox.rules import DIGITS, A, B, Pair, Phase, Place, Position, Seat, Step
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.last_round import family_of
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.open_hand import Likelihood
from binary_matchbox.strategy.spots import Spot, hands_are_known
from binary_matchbox.strategy.strategy import Node

LOOSE = 0.03  # the chance, before any move, that a player is the loose one
TYPICAL_ERROR = 2.0  # they make a move that loses this many points e times less often than the best
ANYTHING = 0.05  # how often they play at random, so that no possible card is ever ruled out

Nodes: TypeAlias = Mapping[Node, Sequence[float]]
"""Where the solution may have got to, and the weight there on holding a 0, and a 1."""


class Suspicion(NamedTuple):
    solution: Knowledge
    """What this player follows in this round, unless they are loose."""
    nodes: Nodes
    loose: Likelihood

    @property
    def likelihood(self) -> Likelihood:
        zero, one = (
            LOOSE * self.loose[card] + (1 - LOOSE) * sum(at[card] for at in self.nodes.values())
            for card in (0, 1)
        )
        return zero / (zero + one), one / (zero + one)


class Reading(NamedTuple):
    """It follows from the public moves alone."""

    strategy: Knowledge
    suspicions: Pair[Suspicion]

    @staticmethod
    def of(
        strategy: Knowledge,
        opening: Position,
        history: Sequence[Step] = (),
        totals: Pair[int] = (0, 0),
        round_number: int = 1,
    ) -> Reading:
        family = family_of(strategy) if isinstance(strategy, Strategy) else None

        def suspicion(seat: Seat) -> Suspicion:
            round = round_number, seat.pair(*totals), opening.rules
            solution = (family and family.strategy_in(*round)) or strategy
            return Suspicion(solution, _opening(solution, opening, seat), (1, 1))

        reading = Reading(strategy, (suspicion(A), suspicion(B)))
        for step in history:
            reading = reading.after(step)
        return reading

    def likelihood(self, seat: Seat) -> Likelihood:
        return self.suspicions[seat].likelihood

    def after(self, step: Step) -> Reading:
        if hands_are_known(step.after):
            return self
        return self._replace(suspicions=(self._updated(A, step), self._updated(B, step)))

    def _updated(self, seat: Seat, step: Step) -> Suspicion:
        solution, nodes, loose = self.suspicions[seat]
        if seat is not step.seat:
            return Suspicion(solution, _after_reply(solution, nodes, step), loose)
        # By the number of 1s in the hand. Before a placement, either card may have been drawn.
        hands = (loose[0], sum(loose), loose[1]) if step.before.phase is Phase.PLACE else loose
        zero, one = (
            hands[ones] * self._loose_chance(step, ones) for ones in (_ones(step), _ones(step) + 1)
        )
        return Suspicion(solution, _after_move(solution, nodes, step), (zero, one))

    def _loose_chance(self, step: Step, ones: int) -> float:
        rival = self.likelihood(step.seat.rival)
        margins = self.strategy.open_hand.estimates(Spot.of(step.before), ones, rival)
        if not margins:
            return ANYTHING  # counting the cards already rules this hand out
        best = max(margins.values())
        appeal = {
            step.before.play(move): exp((margin - best) / (TYPICAL_ERROR * step.before.rules.scale))
            for move, margin in margins.items()
        }
        return (1 - ANYTHING) * appeal[step.after] / sum(appeal.values()) + ANYTHING / len(appeal)


def _ones(step: Step) -> int:
    return int(step.move.digit) if isinstance(step.move, Place) else 0


def _no_weights() -> dict[Node, list[float]]:
    return defaultdict(lambda: [0.0, 0.0])


def _opening(strategy: Knowledge, position: Position, seat: Seat) -> Nodes:
    nodes = _no_weights()
    if not isinstance(strategy, Strategy):
        return nodes
    for held in (0, 1):
        for chance, node in strategy.opening(position, seat, held):
            nodes[node][held] += chance
    return nodes


def _after_reply(strategy: Knowledge, nodes: Nodes, step: Step) -> Nodes:
    after = _no_weights()
    if not isinstance(strategy, Strategy):
        return after
    for node, weights in nodes.items():
        for held, odds in enumerate(strategy.replies(node, step.after, step.seat.rival)):
            for chance, target in odds if weights[held] else ():
                after[target][held] += weights[held] * chance
    return after


def _after_move(strategy: Knowledge, nodes: Nodes, step: Step) -> Nodes:
    after = _no_weights()
    if not isinstance(strategy, Strategy):
        return after
    draws = DIGITS if step.before.phase is Phase.PLACE else [""]
    for node, weights in nodes.items():
        for hand in (card + drawn for card in DIGITS if weights[int(card)] for drawn in draws):
            for chance, (move, target) in strategy.moves(node, hand):
                if step.before.play(move, hand) == step.after:
                    after[target][hand.count("1") - _ones(step)] += weights[int(hand[0])] * chance
    return after
