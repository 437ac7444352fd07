"""What every host of tables does, whatever it stores them in."""

import datetime
from collections.abc import Callable
from typing import TypeAlias

from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.rules import STANDARD, HouseRules, Pair, Seat
from binary_matchbox.strategy import Strategy, StrategyError

from .commands import let_computer_move, obey
from .table import Table

Strategies: TypeAlias = Callable[[HouseRules], Strategy]
"""Finds the strategy for these rules, or raises `StrategyError`."""


def new_table(
    seed: str,
    strategy_for: Strategies,
    *,
    level: Level | None = None,
    rules: HouseRules = STANDARD,
    leader: Seat | None = None,
    names: Pair[str] = ("", ""),
    date: datetime.date | None = None,
) -> Table:
    """A new match, before anyone has moved. With no `date`, it is dated by this machine."""
    strategy = strategy_at(level, rules, strategy_for)
    return Table.open(
        seed,
        level=level,
        strategy_version=strategy.version if strategy else None,
        rules=rules,
        leader=leader,
        names=names,
        date=date or datetime.date.today(),
    )


def open_table(
    seed: str,
    strategy_for: Strategies,
    *,
    level: Level | None = None,
    rules: HouseRules = STANDARD,
    leader: Seat | None = None,
    names: Pair[str] = ("", ""),
    date: datetime.date | None = None,
) -> Table:
    """The same, after the computer's first move if it leads."""
    table = new_table(
        seed, strategy_for, level=level, rules=rules, leader=leader, names=names, date=date
    )
    return let_computer_move(table, computer_player(table, strategy_for))


def carry_out(
    table: Table, seat: Seat, command: str, version: int, strategy_for: Strategies
) -> Table:
    """`obey`, with the table's own computer player. Resigning needs no strategy."""
    player = None if command == "resign" else computer_player(table, strategy_for)
    return obey(table, seat, command, version, player)


def strategy_at(
    level: Level | None, rules: HouseRules, strategy_for: Strategies
) -> Strategy | None:
    return strategy_for(rules) if level and level.needs_strategy else None


def computer_player(table: Table, strategy_for: Strategies) -> Player | None:
    if table.computer is None:
        return None
    level = table.computer.level
    return player_at(level, strategy_at(level, table.match.rules, strategy_for))


def levels_on_offer(
    rules: HouseRules, strategy_for: Strategies
) -> tuple[list[Level], StrategyError | None]:
    """The levels that can play under these rules, and why the others cannot."""
    try:
        strategy_for(rules)
    except StrategyError as error:
        return [level for level in Level if not level.needs_strategy], error
    return list(Level), None
