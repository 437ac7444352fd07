"""How code that needs open-hand values gets them in a server. A worker imports this alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, cast

from binary_matchbox.rules import HouseRules, MatchboxError
from binary_matchbox.strategy.forecast import Forecast, keep_forecast
from binary_matchbox.strategy.library import kept_open_hand
from binary_matchbox.strategy.open_hand import OpenHand

T = TypeVar("T")


class NotStudiedError(MatchboxError):
    """The open-hand values of some rules are needed, and have yet to be worked out."""

    @staticmethod
    def of(rules: HouseRules, done: float = 0) -> NotStudiedError:
        return NotStudiedError("server.studying", rules=rules, percent=int(100 * done))

    @property
    def rules(self) -> HouseRules:
        return cast(HouseRules, self.params["rules"])


def studied(rules: HouseRules) -> OpenHand:
    if values := kept_open_hand(rules):
        return values
    raise NotStudiedError.of(rules)


def knowing(values: Forecast | None, function: Callable[[], T]) -> T:
    """Hands values over to the process in which the function runs."""
    if values:
        keep_forecast(values)
    return function()
