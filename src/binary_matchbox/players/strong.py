"""Knows what each move is worth, but is sometimes tempted, as people are."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from binary_matchbox.rules import Move, View
from binary_matchbox.strategy import Strategy, hands_are_known

from .last_turns import last_turn_values
from .player import Dice

WORST_ERROR = 16  # points of expected margin
TYPICAL_ERROR = 16  # an error of this size is e times less likely than the best move


@dataclass(frozen=True)
class Strong:
    """Its only errors are moves that put more on the table right now than the best one does."""

    strategy: Strategy

    def __call__(self, view: View, dice: Dice) -> Move:
        def on_the_table(move: Move) -> int:
            return view.position.play(move).margin(view.seat)

        values = self._values(view)
        best = max(values, key=lambda move: (values[move], on_the_table(move)))
        # Nor is anyone tempted by a special that leaves them further behind.
        least = max(on_the_table(best) + 1, view.position.margin(view.seat))
        errors = {
            move: values[best] - value
            for move, value in values.items()
            if move == best or on_the_table(move) >= least
        }
        moves = [move for move, error in errors.items() if error <= WORST_ERROR]
        return dice.now(view).choices(moves, [exp(-errors[m] / TYPICAL_ERROR) for m in moves])[0]

    def _values(self, view: View) -> Mapping[Move, float]:
        if hands_are_known(view.position):
            return last_turn_values(view)
        return self.strategy.open_hand.move_values(view)
