"""Every level, and the ladder that they make."""

from enum import StrEnum

from binary_matchbox.rules import Move, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy.last_round import family_of
from binary_matchbox.strategy.library import Knowledge, Unsolved

from . import rivals
from .casual import casual
from .perfect import Perfect
from .player import Dice, Player
from .strong import Strong


class Level(StrEnum):
    RANDOM = "random"
    CASUAL = "casual"
    STRONG = "strong"
    PERFECT = "perfect"
    TINDER = "tinder"
    STRAW = "straw"
    TWIG = "twig"
    PINECONE = "pinecone"
    EMBER = "ember"
    COAL = "coal"
    TORCH = "torch"
    ROCKET = "rocket"
    BONFIRE = "bonfire"

    @property
    def needs_strategy(self) -> bool:
        """Whether it makes use of one. Only `perfect` cannot do without."""
        return self in (Level.STRONG, Level.PERFECT)


LADDER = (
    Level.TINDER,
    Level.CASUAL,
    Level.STRAW,
    Level.TWIG,
    Level.PINECONE,
    Level.EMBER,
    Level.COAL,
    Level.TORCH,
    Level.ROCKET,
    Level.BONFIRE,
    Level.STRONG,
    Level.PERFECT,
)
"""The rivals, from the gentlest. Each beats the one before it. `random` is not one of them."""


def at_random(view: View, dice: Dice) -> Move:
    return Luck(dice.now(view)).pick(view.legal_moves)


_WITHOUT_STRATEGY: dict[Level, Player] = {
    Level.RANDOM: at_random,
    Level.CASUAL: casual,
    Level.TINDER: rivals.TINDER,
    Level.STRAW: rivals.STRAW,
    Level.TWIG: rivals.TWIG,
    Level.PINECONE: rivals.PINECONE,
    Level.EMBER: rivals.EMBER,
    Level.COAL: rivals.COAL,
    Level.TORCH: rivals.TORCH,
    Level.ROCKET: rivals.ROCKET,
    Level.BONFIRE: rivals.BONFIRE,
}


def player_at(level: Level, strategy: Knowledge | None = None) -> Player:
    """A strategy, if given, must fit the rules. Raises `StrategyError` if `perfect` has none."""
    if not level.needs_strategy:
        return _WITHOUT_STRATEGY[level]
    if level is Level.STRONG:
        return Strong(strategy)
    if strategy is None:
        raise TypeError(f"the level {level} needs a strategy")
    if isinstance(strategy, Unsolved):
        raise strategy.cause
    return Perfect(strategy, family_of(strategy))
