"""The ladder of levels."""

from enum import StrEnum

from binary_matchbox.rules import Move, View

from .casual import casual
from .player import Dice, Player


class Level(StrEnum):
    RANDOM = "random"
    CASUAL = "casual"


def at_random(view: View, dice: Dice) -> Move:
    return dice.now(view).choice(view.legal_moves)


def player_at(level: Level) -> Player:
    return {Level.RANDOM: at_random, Level.CASUAL: casual}[level]
