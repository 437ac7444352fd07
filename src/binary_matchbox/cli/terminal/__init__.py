"""Play in a terminal: a match, or one position."""

from .find_the_move import finds_the_best
from .game import Game
from .keyboard import Keyboard
from .scenes import seated

__all__ = ["Game", "Keyboard", "finds_the_best", "seated"]
