"""`play`: starts a match in the terminal, or takes a saved one up again."""

from contextlib import suppress
from typing import Annotated

import typer

from binary_matchbox.bots.player import SECONDS_TO_MOVE
from binary_matchbox.cli.entrants import MoveTime, entrant_named
from binary_matchbox.cli.opponents import opponent_at, table_against
from binary_matchbox.cli.saves import Slot, saved_numbers
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.cli.terminal import Game
from binary_matchbox.locale import Message
from binary_matchbox.players import Level
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import MatchOptions, Table
from binary_matchbox.table.commands import check_help_is_fair
from binary_matchbox.table.computer import versions_at

from .options import Rules, Seed, house_rules, seat_named, seed_or_new

DEFAULT_LEVEL = Level.CASUAL


def play(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(metavar="NUMBER", help="cli.play.number")] = None,
    level: Annotated[str | None, typer.Option(metavar="LEVEL", help="cli.play.level")] = None,
    two_players: Annotated[bool, typer.Option("--two-players", help="cli.play.two")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="cli.play.resume")] = False,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="cli.play.name")
    ] = None,
    leader: Annotated[str | None, typer.Option(metavar="A|B", help="cli.play.leader")] = None,
    warn: Annotated[bool, typer.Option("--warn", help="cli.play.warn")] = False,
    rules_text: Rules = None,
    seed: Seed = None,
    seconds: MoveTime = SECONDS_TO_MOVE,
) -> None:
    screen: Screen = context.obj
    if resume or number is not None:
        if two_players or any(
            value is not None for value in (level, names, leader, rules_text, seed)
        ):
            raise MatchboxError("cli.play.resume_alone")
        slot = _last_unfinished(screen) if number is None else Slot(number)
        _run(screen, slot.load(), slot, warn, seconds)
        return

    if two_players and level:
        raise MatchboxError("cli.either", one="--level", other="--two-players")
    opponent = None if two_players else entrant_named(level or DEFAULT_LEVEL)
    options = MatchOptions(
        rules=house_rules(rules_text),
        leader=None if leader is None else seat_named(leader, "--leader"),
        names=_names(names or [], most=1 if opponent else 2),
    )
    table = table_against(screen, opponent, seed_or_new(seed), options)
    _mention_the_last_match(screen)
    _run(screen, table, Slot(), warn, seconds)


def _run(screen: Screen, table: Table, slot: Slot, warn: bool, seconds: float) -> None:
    rules = table.match.rules
    if not table.is_over:
        if warn:  # refused now, rather than at the first move
            check_help_is_fair(table)
        if (computer := table.computer) and computer.strategy_version:
            began = computer.strategy_version, computer.family_version
            now = versions_at(computer.level, library(screen)(rules))
            if any(old and new and old != new for old, new in zip(began, now, strict=True)):
                screen.warn(Message("game.new_strategy"))
    with opponent_at(screen, table, seconds) as player:
        Game(screen, table, slot, player, warn).run()


def _is_under_way(table: Table) -> bool:
    """Whether it is unfinished, and a person has made a move in it."""
    match, computer = table.match, table.computer and table.computer.seat
    played = match.round.history[len(table.origin.moves) if table.origin else 0 :]
    moved = match.earlier_rounds or any(step.seat is not computer for step in played)
    return bool(moved) and not table.is_over


def _mention_the_last_match(screen: Screen) -> None:
    with suppress(MatchboxError):
        for number in saved_numbers()[:1]:
            if _is_under_way(Slot(number).load()):
                screen.warn(Message("game.waiting", program=PROGRAM, number=number))


def _last_unfinished(screen: Screen) -> Slot:
    """A match that was opened and left untouched does not hide one that was being played."""
    untouched = []
    for slot in map(Slot, saved_numbers()):
        try:
            table = slot.load()
        except MatchboxError as error:
            screen.warn(error)
            continue
        if _is_under_way(table):
            return slot
        if not table.is_over:
            untouched.append(slot)
    if untouched:
        return untouched[0]
    raise MatchboxError("saved.none_unfinished")


def _names(given: list[str], most: int) -> tuple[str, str]:
    if len(given) > most:
        raise MatchboxError("cli.play.too_many_names")
    a, b, *_ = *given, "", ""
    return a, b
