"""What a computer player is."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from binary_matchbox.rules import MatchboxError, Move, View
from binary_matchbox.rules.luck import Seeded


@dataclass(frozen=True, slots=True)
class Dice:
    """This gives a player private luck. It has no state, so a resumed match goes on unchanged."""

    seed: str = field(repr=False)

    def for_move(self, round_number: int, move_number: int) -> Random:
        return Seeded(f"{self.seed}/{round_number}/{move_number}")

    def now(self, view: View) -> Random:
        return self.for_move(view.round_number, len(view.history))


class ForfeitError(MatchboxError):
    """A player raises this in place of a move, and loses the match. Only a bot does."""


Player: TypeAlias = Callable[[View, Dice], Move]
