"""What teaches the game."""

from . import examples
from .examples import EXAMPLE_ROUND
from .lessons import LESSONS, Lesson

__all__ = ["EXAMPLE_ROUND", "LESSONS", "Lesson", "examples"]
