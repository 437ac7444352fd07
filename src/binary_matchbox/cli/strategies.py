"""Finds the strategy for a set of rules: a shipped one, or one that `solve` has saved."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache, partial
from pathlib import Path

from binary_matchbox.records import write_rules
from binary_matchbox.rules import HouseRules, round_rules
from binary_matchbox.strategy import Strategy, StrategyError, read_strategy, shipped
from binary_matchbox.strategy.library import SHIPPED_FILES, Library, kept_open_hand, open_hand_for
from binary_matchbox.strategy.open_hand import OpenHand

from .folders import data_folder
from .progress import progress_bar
from .screen import PROGRAM, Screen

_MOST_TURNS_WITHOUT_A_BAR = 6  # the work is over in a blink


def _changes(rules: HouseRules) -> str:
    return write_rules(round_rules(rules), only_changes=True)


def strategy_file(rules: HouseRules) -> Path:
    return data_folder() / "strategies" / f"{_changes(rules).replace(' ', '_')}.strategy"


@lru_cache(maxsize=4)
def _read(file: Path, _modified: int) -> Strategy:
    """A server asks at every move, and must still notice a file that has been solved again."""
    return read_strategy(file)


def strategy_for(rules: HouseRules) -> Strategy:
    if round_rules(rules) in SHIPPED_FILES:
        try:
            return shipped(rules)
        except StrategyError as cause:
            raise StrategyError("strategy.reinstall", cause=cause) from None
    file, command = strategy_file(rules), f'{PROGRAM} solve --rules "{_changes(rules)}"'
    if not file.exists():
        raise StrategyError("strategy.unsolved", command=command)
    try:
        strategy = _read(file, file.stat().st_mtime_ns)
    except StrategyError as cause:
        raise StrategyError("strategy.solve_again", cause=cause, command=command) from None
    if not strategy.fits(rules):
        raise StrategyError("strategy.unsolved", command=command)
    return strategy


def library(screen: Screen) -> Library:
    """It shows its progress while it works out open-hand values."""
    return Library(strategy_for, partial(_open_hand_for, screen), partial(_meter, screen))


def _open_hand_for(screen: Screen, rules: HouseRules) -> OpenHand:
    if values := kept_open_hand(rules):
        return values
    with _meter(screen, rules) as progress:
        return open_hand_for(rules, progress)


def _meter(screen: Screen, rules: HouseRules) -> AbstractContextManager[Callable[[float], object]]:
    if rules.turns <= _MOST_TURNS_WITHOUT_A_BAR:
        return nullcontext(lambda done: None)
    return progress_bar(screen, "strategy.studying")
