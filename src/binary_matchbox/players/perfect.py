"""Plays the certified strategy."""

from dataclasses import dataclass
from itertools import chain
from random import Random
from statistics import fmean
from typing import TypeVar

from binary_matchbox.rules import Move, Place, Step, View, hand_after
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.last_round import Family, result
from binary_matchbox.strategy.spots import Spot, hands_are_known
from binary_matchbox.strategy.strategy import Node, Odds

from .last_turns import last_turn_values
from .player import Dice

T = TypeVar("T")


@dataclass(frozen=True)
class Perfect:
    """This player plays the certified strategy, finding its place in it again from each view."""

    strategy: Strategy
    family: Family | None = None
    """For a last round. Without one, only the last two turns are played for the match."""

    def __call__(self, view: View, dice: Dice) -> Move:
        assert view.hand is not None
        if hands_are_known(view.position):
            exact = last_turn_values(view)
            return max(exact, key=exact.__getitem__)
        node = self.node(view, dice)
        if choice := node and _throw(self.strategy_in(view).moves(node, view.hand), dice.now(view)):
            return choice[0]
        # This seat's earlier moves were not the strategy's, so it has nothing to say.
        return self._best_with_open_hands(view)

    def _best_with_open_hands(self, view: View) -> Move:
        assert view.hand is not None
        margins = self.strategy.open_hand.move_values(view)
        if self.strategy_in(view) is self.strategy:
            return max(margins, key=margins.__getitem__)
        spreads = forecast_for(self.strategy.open_hand).spreads
        by_move = spreads.of_moves(Spot.of(view.position), view.hand.count("1"))
        own, rival = view.seat.pair(*view.totals)

        def worth(move: Move) -> tuple[float, float]:
            results = (result(own - rival, m, spreads.rules) for m in chain(*by_move[move]))
            return fmean(results), margins[move]

        return max(margins, key=worth)

    def strategy_in(self, view: View) -> Strategy:
        """It follows from the totals, so it stays the same throughout a round."""
        round = view.round_number, view.seat.pair(*view.totals), view.position.rules
        return (self.family and self.family.strategy_in(*round)) or self.strategy

    def node(self, view: View, dice: Dice) -> Node | None:
        """Where the strategy has got to, found by throwing the round's dice again."""
        assert view.cards is not None
        held, draws = view.cards[0], iter(view.cards[1:])
        strategy = self.strategy_in(view)
        odds = strategy.opening(view.opening, view.seat, int(held))
        node = _throw(odds, dice.for_move(view.round_number, -1))
        for number, step in enumerate(view.history):
            if node is None:
                break
            random = dice.for_move(view.round_number, number)
            if step.seat is not view.seat:
                node = _throw(strategy.replies(node, step.after, view.seat)[int(held)], random)
            elif isinstance(step.move, Place):
                hand = held + next(draws)
                node = _repeat(step, strategy.moves(node, hand), hand, random)
                held = hand_after(hand, step.move)
            else:
                node = _repeat(step, strategy.moves(node, held), held, random)
        return node


def _repeat(step: Step, odds: Odds[tuple[Move, Node]], hand: str, random: Random) -> Node | None:
    choice = _throw(odds, random)
    return choice[1] if choice and step.before.play(choice[0], hand) == step.after else None


def _throw(odds: Odds[T], random: Random) -> T | None:
    if not odds:
        return None
    chances, outcomes = zip(*odds, strict=True)
    outcome: T = Luck(random).weighted(outcomes, chances)
    return outcome
