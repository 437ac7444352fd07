"""A match in the terminal."""

from .game import Game
from .scenes import seated

__all__ = ["Game", "seated"]
