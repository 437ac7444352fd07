"""What every host of tables does, whatever it stores them in."""

import datetime
from collections.abc import Callable
from typing import TypeAlias

from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.rules import STANDARD, HouseRules, Pair, Seat
from binary_matchbox.strategy import Strategy

from .commands import let_computer_move, obey
from .table import Table

Strategies: TypeAlias = Callable[[HouseRules], Strategy]
"""Finds the strategy for these rules, or raises `StrategyError`."""


def open_table(
    seed: str,
    strategy_for: Strategies,
    *,
    level: Level | None = None,
    rules: HouseRules = STANDARD,
    leader: Seat | None = None,
    names: Pair[str] = ("", ""),
) -> Table:
    """Today's new match, after the computer's first move if it leads."""
    strategy = _strategy(level, rules, strategy_for)
    table = Table.open(
        seed,
        level=level,
        strategy_version=strategy.version if strategy else None,
        rules=rules,
        leader=leader,
        names=names,
        date=datetime.date.today(),
    )
    return let_computer_move(table, _player(table, strategy_for))


def carry_out(
    table: Table, seat: Seat, command: str, version: int, strategy_for: Strategies
) -> Table:
    """`obey`, with the table's own computer player. Resigning needs no strategy."""
    player = None if command == "resign" else _player(table, strategy_for)
    return obey(table, seat, command, version, player)


def _strategy(level: Level | None, rules: HouseRules, strategy_for: Strategies) -> Strategy | None:
    return strategy_for(rules) if level and level.needs_strategy else None


def _player(table: Table, strategy_for: Strategies) -> Player | None:
    if table.computer is None:
        return None
    level = table.computer.level
    return player_at(level, _strategy(level, table.match.rules, strategy_for))
