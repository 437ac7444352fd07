"""Knows what each move is worth, but is sometimes tempted, as people are."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from binary_matchbox.rules import Move, Position, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy.library import Knowledge, knowledge_of
from binary_matchbox.strategy.spots import hands_are_known

from .last_turns import last_turn_values
from .player import Dice

WORST_ERROR = 16  # points of expected margin, at the standard game's scale
TYPICAL_ERROR = 16  # an error of this size is e times less likely than the best move


@dataclass(frozen=True)
class Strong:
    """This player errs only by moves that put more on the table now than the best one does."""

    strategy: Knowledge | None = None
    """Without one, it finds out what it needs for the rules of each view."""

    def __call__(self, view: View, dice: Dice) -> Move:
        weights = temptations(view.position, self._values(view))
        return Luck(dice.now(view)).weighted(list(weights), weights.values())

    def _values(self, view: View) -> Mapping[Move, float]:
        if hands_are_known(view.position):
            return last_turn_values(view)
        return (self.strategy or knowledge_of(view.position.rules)).open_hand.move_values(view)


def temptations(position: Position, values: Mapping[Move, float]) -> dict[Move, float]:
    """The moves that it may make, given what each is worth, and their relative odds."""
    seat = position.to_move
    assert seat

    def on_the_table(move: Move) -> int:
        return position.play(move).margin(seat)

    best = max(values, key=lambda move: (values[move], on_the_table(move)))
    # Nor is anyone tempted by a special that leaves them further behind.
    least = max(on_the_table(best) + 1, position.margin(seat))
    errors = {
        move: (values[best] - value) / position.rules.scale
        for move, value in values.items()
        if move == best or on_the_table(move) >= least
    }
    return {move: exp(-e / TYPICAL_ERROR) for move, e in errors.items() if e <= WORST_ERROR}
