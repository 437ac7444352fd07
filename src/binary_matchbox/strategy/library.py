"""Finds what is known of a round under some rules: a strategy, or else open-hand values."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TypeAlias

from binary_matchbox.rules import PRESETS, STANDARD, HouseRules, round_rules

from .file import StrategyError
from .open_hand import OpenHand
from .strategy import Strategy, read_strategy

MOST_VALUES_KEPT = 8_000_000
"""In one process, at 4 bytes each. Eight turns need 350,000, and each turn fewer a quarter of that.

Counting values and not sets of rules means that cheap sets cannot push the dear ones out.
"""

SHIPPED_FILES = {
    round_rules(rules): Path(__file__).with_name(f"{name}.strategy")
    for name, rules in PRESETS.items()
}

_read_shipped = cache(read_strategy)
_kept: OrderedDict[HouseRules, Sequence[int]] = OrderedDict()


def shipped(rules: HouseRules = STANDARD) -> Strategy:
    """The strategy for a preset, at any target or number of rounds."""
    if file := SHIPPED_FILES.get(round_rules(rules)):
        return _read_shipped(file)
    raise StrategyError("strategy.not_shipped")


def kept_open_hand(rules: HouseRules) -> OpenHand | None:
    """The open-hand values for these rules, if this process has them at hand."""
    rules = round_rules(rules)
    if (stored := _kept.get(rules)) is None:
        return None
    _kept.move_to_end(rules)
    return OpenHand(rules, stored)


def keep_open_hand(values: OpenHand) -> OpenHand:
    _kept[values.rules] = values.stored
    while sum(map(len, _kept.values())) > MOST_VALUES_KEPT:
        _kept.popitem(last=False)
    return values


def open_hand_for(
    rules: HouseRules, progress: Callable[[float], object] = lambda done: None
) -> OpenHand:
    """Works the values out, unless they have been kept."""
    return kept_open_hand(rules) or keep_open_hand(
        OpenHand.worked_out(round_rules(rules), progress)
    )


Meter: TypeAlias = Callable[[HouseRules], AbstractContextManager[Callable[[float], object]]]
"""Opens a way to report the progress of some work on these rules."""


def _unmetered(rules: HouseRules) -> AbstractContextManager[Callable[[float], object]]:
    return nullcontext(lambda done: None)


@dataclass(frozen=True)
class Unsolved:
    """This stands in for a strategy under rules that have none. All but `perfect` can use it."""

    rules: HouseRules
    cause: StrategyError
    """Why there is no strategy."""
    open_hand_for: Callable[[HouseRules], OpenHand]
    forecast_meter: Meter = _unmetered

    @cached_property
    def open_hand(self) -> OpenHand:
        return self.open_hand_for(self.rules)


Knowledge: TypeAlias = Strategy | Unsolved
Solved: TypeAlias = Callable[[HouseRules], Strategy]
"""Finds the strategy for some rules, or raises `StrategyError`."""


@dataclass(frozen=True)
class Library:
    """A library is called with any rules. It works nothing out until the values are used."""

    strategy_for: Solved = shipped
    open_hand_for: Callable[[HouseRules], OpenHand] = open_hand_for
    forecast_meter: Meter = _unmetered

    def __call__(self, rules: HouseRules) -> Knowledge:
        try:
            return self.strategy_for(rules)
        except StrategyError as cause:
            return Unsolved(round_rules(rules), cause, self.open_hand_for, self.forecast_meter)


knowledge_of = Library()
