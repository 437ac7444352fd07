"""The ladder of levels."""

from enum import StrEnum

from binary_matchbox.rules import Move, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy.last_round import family_of
from binary_matchbox.strategy.library import Knowledge, Unsolved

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
        """Whether it makes use of one. Only `perfect` cannot do without."""
        return self in (Level.STRONG, Level.PERFECT)


def at_random(view: View, dice: Dice) -> Move:
    return Luck(dice.now(view)).pick(view.legal_moves)


def player_at(level: Level, strategy: Knowledge | None = None) -> Player:
    """A strategy, if given, must fit the rules. Raises `StrategyError` if `perfect` has none."""
    if not level.needs_strategy:
        return casual if level is Level.CASUAL else at_random
    if level is Level.STRONG:
        return Strong(strategy)
    if strategy is None:
        raise TypeError(f"the level {level} needs a strategy")
    if isinstance(strategy, Unsolved):
        raise strategy.cause
    return Perfect(strategy, family_of(strategy))
