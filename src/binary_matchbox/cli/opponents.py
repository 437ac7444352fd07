"""Seats a level or a bot against a person in the terminal, in a new match or a saved one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from binary_matchbox.bots.bot import Bot, find_bot
from binary_matchbox.bots.player import SECONDS_TO_MOVE
from binary_matchbox.players import Level, Player
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import MatchOptions, Table, new_table
from binary_matchbox.table.computer import computer_player

from .entrants import running
from .screen import Screen
from .strategies import library


def table_against(
    screen: Screen, opponent: Level | Bot | None, seed: int, options: MatchOptions
) -> Table:
    """The opponent takes seat B, and gives it its name."""
    if opponent:
        names = options.names[0], screen.words("game.computer_at", level=opponent)
        level = Level.RANDOM if isinstance(opponent, Bot) else opponent
        options = replace(options, level=level, names=names)
    table = new_table(str(seed), options, library(screen), datetime.now().astimezone())
    if table.computer and isinstance(opponent, Bot):
        return replace(
            table, computer=replace(table.computer, bot=(opponent.name, str(Path.cwd())))
        )
    return table


@contextmanager
def opponent_at(
    screen: Screen, table: Table, seconds: float = SECONDS_TO_MOVE
) -> Iterator[Player | None]:
    computer = table.computer
    if table.is_over:
        yield None
    elif computer and computer.bot:
        with running(screen, _found_again(*computer.bot), seconds, computer.seat) as player:
            yield player
    else:
        yield computer_player(table, library(screen))


def _found_again(name: str, folder: str) -> Bot:
    try:
        if bot := find_bot(name, Path(folder)):
            return bot
        raise MatchboxError("file.missing", path=name)
    except MatchboxError as cause:
        raise MatchboxError("bots.gone", folder=folder, cause=cause) from None
