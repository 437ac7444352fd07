"""Finds the computer's player for a table, and asks it for its move."""

from collections.abc import Callable
from typing import TypeAlias

from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.players.perfect import Perfect
from binary_matchbox.protocol.commands import Play
from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy import Strategy, StrategyError
from binary_matchbox.strategy.last_round import family_of
from binary_matchbox.strategy.library import Knowledge, Unsolved

from .table import Table

Strategies: TypeAlias = Callable[[HouseRules], Knowledge]
"""Finds what is known under these rules, as a `Library` does."""


def strategy_at(
    level: Level | None, rules: HouseRules, strategy_for: Strategies
) -> Knowledge | None:
    """What this level plays from. Raises `StrategyError` if it cannot play under these rules."""
    known = strategy_for(rules) if level and level.needs_strategy else None
    if level is Level.PERFECT and isinstance(known, Unsolved):
        raise known.cause
    return known


def versions_at(level: Level, known: Knowledge | None) -> tuple[str | None, str | None]:
    """Of the strategy that this level plays from, and of its family for a last round."""
    if not isinstance(known, Strategy):
        return None, None
    family = family_of(known) if level is Level.PERFECT else None
    return known.version, family.version if family else None


def computer_player(table: Table, strategy_for: Strategies) -> Player | None:
    if table.computer is None:
        return None
    level = table.computer.level
    player = player_at(level, strategy_at(level, table.match.rules, strategy_for))
    if isinstance(player, Perfect) and not table.computer.family_version:
        return Perfect(player.strategy)
    return player


def computer_move(table: Table, player: Player) -> Play:
    """The move is chosen from the computer's view alone."""
    assert table.computer
    seat = table.computer.seat
    return Play(seat, player(table.match.view(seat), table.computer.dice))


def levels_on_offer(
    rules: HouseRules, strategy_for: Strategies
) -> tuple[list[Level], StrategyError | None]:
    """The levels that can play under these rules, and why the others cannot."""
    if isinstance(known := strategy_for(rules), Unsolved):
        return [level for level in Level if level is not Level.PERFECT], known.cause
    return list(Level), None
