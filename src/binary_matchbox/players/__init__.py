"""The computer's levels. A player is a function of a seat's view and its own dice, and no more."""

from .levels import LADDER, Level, player_at
from .player import Dice, Player

__all__ = ["LADDER", "Dice", "Level", "Player", "player_at"]
