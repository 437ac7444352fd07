"""Finds the strategy for a set of rules: the shipped one, or one that `solve` has saved."""

from functools import lru_cache
from pathlib import Path

from binary_matchbox.records import write_rules
from binary_matchbox.rules import STANDARD, HouseRules
from binary_matchbox.strategy import Strategy, StrategyError, read_strategy, shipped
from binary_matchbox.strategy.file import round_rules

from .folders import data_folder
from .screen import PROGRAM


def _changes(rules: HouseRules) -> str:
    return write_rules(round_rules(rules), only_changes=True)


def strategy_file(rules: HouseRules) -> Path:
    return data_folder() / "strategies" / f"{_changes(rules).replace(' ', '_')}.strategy"


@lru_cache(maxsize=4)
def _read(file: Path, _modified: int) -> Strategy:
    """A server asks at every move, and must still notice a file that has been solved again."""
    return read_strategy(file)


def strategy_for(rules: HouseRules) -> Strategy:
    if round_rules(rules) == STANDARD:
        try:
            return shipped()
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
