"""Reads a level or a bot from the command line, makes it a player, and tells of a bot's faults."""

import os
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from math import isfinite
from pathlib import Path
from typing import Annotated

import typer

from binary_matchbox.bots.bot import Bot, find_bot
from binary_matchbox.bots.player import SECONDS_TO_MOVE, BotPlayer, Fault, FaultError
from binary_matchbox.locale import Message
from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.rules import A, HouseRules, MatchboxError, Seat
from binary_matchbox.table.computer import strategy_at

from .board import show_rows
from .commands.options import level_named
from .screen import Screen
from .strategies import library

MOST_REMARKS = 200
LONGEST_MOVE_TIME = 3600
_MOST_MOVES_LISTED = 12


def _checked_time(seconds: float) -> float:
    if not (isfinite(seconds) and 0 < seconds <= LONGEST_MOVE_TIME):
        raise MatchboxError("bots.bad_time", most=LONGEST_MOVE_TIME)
    return seconds


MoveTime = Annotated[
    float,
    typer.Option("--move-time", metavar="SECONDS", callback=_checked_time, help="cli.move_time"),
]


def entrant_named(text: str) -> Level | Bot:
    """A level's name comes first, so a program called `strong` is `./strong`."""
    try:
        return level_named(text)
    except MatchboxError as no_level:
        if bot := find_bot(text, Path.cwd()):
            return bot
        if os.path.isfile(f"{text}.py"):  # noqa: PTH113  (it never fails, however long the name)
            raise MatchboxError("bots.add_suffix", text=text) from None
        raise MatchboxError("bots.neither", cause=no_level) from None


@contextmanager
def playing(
    screen: Screen,
    entrant: Level | Bot,
    rules: HouseRules,
    seconds: float = SECONDS_TO_MOVE,
    is_debugged: bool = False,
) -> Iterator[Player]:
    if isinstance(entrant, Level):
        yield player_at(entrant, strategy_at(entrant, rules, library(screen)))
    else:
        with running(screen, entrant, seconds, is_debugged=is_debugged) as player:
            yield player


@contextmanager
def running(
    screen: Screen,
    bot: Bot,
    seconds: float = SECONDS_TO_MOVE,
    seat: Seat = A,
    is_debugged: bool = False,
) -> Iterator[BotPlayer]:
    """Refuses a file that is no bot."""
    with bot_player(screen, bot, seconds, is_debugged) as player:
        try:
            player.check(seat)
        except FaultError as cause:
            screen.warn(Message("bots.refused", bot=bot, cause=cause))
            _show_lines(screen, cause.details)
            raise typer.Exit(2) from None
        yield player


def bot_player(screen: Screen, bot: Bot, seconds: float, is_debugged: bool = False) -> BotPlayer:
    """It shows each kind of fault once, as it happens."""
    faults_shown: set[str] = set()
    remarks_shown: set[str] = set()
    numbers = count()

    def on_fault(fault: Fault) -> None:
        if fault.cause.code not in faults_shown:
            faults_shown.add(fault.cause.code)
            show_fault(screen, bot.name, fault, leave_out=remarks_shown)

    def on_remark(line: str) -> None:
        number = next(numbers)
        if number < MOST_REMARKS:
            remarks_shown.add(line)
            screen.errors.print(screen.quote(f"{bot}> {line}"), soft_wrap=True)
        elif number == MOST_REMARKS:
            screen.warn(Message("bots.enough_remarks", bot=bot, most=MOST_REMARKS))

    return BotPlayer(bot, seconds, on_fault, on_remark, is_debugged)


def show_fault(screen: Screen, name: str, fault: Fault, leave_out: Container[str] = ()) -> None:
    """The cause and the position, on standard error."""
    cause, view = fault
    seat, position = view.seat, view.position
    names = seat.pair(f"{seat} ({screen.words('bots.itself')})", seat.rival.name)
    screen = replace(screen, console=screen.errors).for_players(names)
    screen.show()
    screen.warn(Message("bots.forfeits", bot=name, cause=cause))
    _show_lines(screen, (line for line in cause.details if line not in leave_out))
    turn = {"round": view.round_number, "turn": position.turn, "turns": position.rules.turns}
    screen.say("game.turn", "bold", **turn, seat=position.leader)
    show_rows(screen, position, top=A)
    if view.history:
        played = (f"{step.seat} {step.move}" for step in view.history)
        screen.say_unbroken("bots.history", moves=", ".join(played))
    legal = [repr(move) for move in view.legal_moves]
    if len(legal) > _MOST_MOVES_LISTED:
        legal[_MOST_MOVES_LISTED - 2 : -1] = ["..."]
    screen.say_unbroken("bots.choices", hand=view.hand, moves=", ".join(legal))
    screen.show()


def _show_lines(screen: Screen, lines: Iterable[str]) -> None:
    for line in lines:
        screen.errors.print(f"  {screen.quote(str(line).expandtabs())}", soft_wrap=True)
