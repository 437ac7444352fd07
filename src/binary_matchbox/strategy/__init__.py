"""The solved game as data, and how to play from it. `docs/solution.md` explains both."""

from .endgame import Endgame
from .file import StrategyError, round_rules
from .open_hand import UNREAD, Likelihood
from .spots import Spot, hands_are_known
from .strategy import Node, Odds, Strategy, read_strategy, shipped

__all__ = [
    "UNREAD",
    "Endgame",
    "Likelihood",
    "Node",
    "Odds",
    "Spot",
    "Strategy",
    "StrategyError",
    "hands_are_known",
    "read_strategy",
    "round_rules",
    "shipped",
]
