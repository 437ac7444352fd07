"""The ladder of levels."""

from enum import StrEnum

from binary_matchbox.rules import Move, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy import Strategy

from .casual import casual
from .perfect import Perfect
from .player import Dice, Player
from .strong import Strong


class Level(StrEnum):
    RANDOM = "random"
    CASUAL = "casual"
    STRONG = "strong"
    PERFECT = "perfect"

    @property
    def needs_strategy(self) -> bool:
        return self in (Level.STRONG, Level.PERFECT)


def at_random(view: View, dice: Dice) -> Move:
    return Luck(dice.now(view)).pick(view.legal_moves)


def player_at(level: Level, strategy: Strategy | None = None) -> Player:
    """A level that needs a strategy must be handed one that fits the rules."""
    if not level.needs_strategy:
        return casual if level is Level.CASUAL else at_random
    if strategy is None:
        raise TypeError(f"the level {level} needs a strategy")
    return Perfect(strategy) if level is Level.PERFECT else Strong(strategy)
