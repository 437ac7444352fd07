"""Questions for the coach, and its answers, as plain data."""

from collections.abc import Callable

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy import Strategy

from .frames import Json


def ask_coach(question: str, about: Json, strategy_for: Callable[[HouseRules], Strategy]) -> Json:
    raise NotImplementedError
