"""Plays the certified strategy."""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from binary_matchbox.rules import Move, Place, Step, View, hand_after
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.spots import hands_are_known
from binary_matchbox.strategy.strategy import Node, Odds

from .last_turns import last_turn_values
from .player import Dice

T = TypeVar("T")


@dataclass(frozen=True)
class Perfect:
    """This player plays the certified strategy, finding its place in it again from each view."""

    strategy: Strategy

    def __call__(self, view: View, dice: Dice) -> Move:
        assert view.hand is not None
        if hands_are_known(view.position):
            exact = last_turn_values(view)
            return max(exact, key=exact.__getitem__)
        node = self.node(view, dice)
        if choice := node and _throw(self.strategy.moves(node, view.hand), dice.now(view)):
            return choice[0]
        # This seat's earlier moves were not the strategy's, so it has nothing to say.
        estimates = self.strategy.open_hand.move_values(view)
        return max(estimates, key=estimates.__getitem__)

    def node(self, view: View, dice: Dice) -> Node | None:
        """Where the strategy has got to, found by throwing the round's dice again."""
        assert view.cards is not None
        held, draws = view.cards[0], iter(view.cards[1:])
        odds = self.strategy.opening(view.opening, view.seat, int(held))
        node = _throw(odds, dice.for_move(view.round_number, -1))
        for number, step in enumerate(view.history):
            if node is None:
                break
            random = dice.for_move(view.round_number, number)
            if step.seat is not view.seat:
                node = _throw(self.strategy.replies(node, step.after, view.seat)[int(held)], random)
            elif isinstance(step.move, Place):
                hand = held + next(draws)
                node = self._repeat(step, node, hand, random)
                held = hand_after(hand, step.move)
            else:
                node = self._repeat(step, node, held, random)
        return node

    def _repeat(self, step: Step, node: Node, hand: str, random: Random) -> Node | None:
        choice = _throw(self.strategy.moves(node, hand), random)
        return choice[1] if choice and step.before.play(choice[0], hand) == step.after else None


def _throw(odds: Odds[T], random: Random) -> T | None:
    if not odds:
        return None
    chances, outcomes = zip(*odds, strict=True)
    outcome: T = Luck(random).weighted(outcomes, chances)
    return outcome
