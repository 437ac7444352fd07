"""Play in a terminal: a match, or one position."""

from .game import Game
from .keyboard import Keyboard
from .scenes import seated
from .trial import finds_the_best

__all__ = ["Game", "Keyboard", "finds_the_best", "seated"]
