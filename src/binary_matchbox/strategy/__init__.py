"""The solved game as data, and how to play from it. `docs/solution.md` explains both."""

from .file import StrategyError
from .library import Knowledge, Library, Unsolved, knowledge_of, shipped
from .strategy import Strategy, read_strategy

__all__ = [
    "Knowledge", "Library", "Strategy", "StrategyError", "Unsolved",
    "knowledge_of", "read_strategy", "shipped",
]  # fmt: skip
