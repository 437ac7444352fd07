"""The solved game as data, and how to play from it. `docs/solution.md` explains both."""

from .file import StrategyError
from .library import shipped
from .strategy import Strategy, read_strategy

__all__ = ["Strategy", "StrategyError", "read_strategy", "shipped"]
