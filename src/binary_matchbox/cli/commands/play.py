"""`play`: starts a match in the terminal, or takes a saved one up again."""

import datetime
from dataclasses import replace
from typing import Annotated

import typer

from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.shelf import Slot, saved_numbers
from binary_matchbox.cli.terminal import Game
from binary_matchbox.players import Level
from binary_matchbox.rules import MatchboxError, Seat
from binary_matchbox.table import Table

from .options import LEVELS, Rules, Seed, house_rules, level_named, seed_or_new

DEFAULT_LEVEL = Level.CASUAL


def play(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(metavar="NUMBER", help="cli.play.number")] = None,
    level: Annotated[str | None, typer.Option(metavar=LEVELS, help="cli.play.level")] = None,
    two_players: Annotated[bool, typer.Option("--two-players", help="cli.play.two")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="cli.play.resume")] = False,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="cli.play.name")
    ] = None,
    leader: Annotated[str | None, typer.Option(metavar="A|B", help="cli.play.leader")] = None,
    rules: Rules = None,
    seed: Seed = None,
) -> None:
    screen: Screen = context.obj
    if resume or number is not None:
        if two_players or any(value is not None for value in (level, names, leader, rules, seed)):
            raise MatchboxError("cli.play.resume_alone")
        slot = _last_unfinished(screen) if number is None else Slot(number)
        Game(screen, slot.load(), slot).run()
        return

    if two_players and level:
        raise MatchboxError("cli.either", one="--level", other="--two-players")
    opponent = None if two_players else level_named(level or DEFAULT_LEVEL)
    table = Table.open(
        str(seed_or_new(seed)),
        level=opponent,
        rules=house_rules(rules),
        leader=None if leader is None else _seat_named(leader),
        names=_names(screen, names or [], opponent),
    )
    dated = replace(table, record=replace(table.record, date=datetime.date.today()))
    Game(screen, dated, Slot()).run()


def _last_unfinished(screen: Screen) -> Slot:
    for slot in map(Slot, saved_numbers()):
        try:
            if not slot.load().match.outcome:
                return slot
        except MatchboxError as error:
            screen.warn(error)
    raise MatchboxError("saved.none_unfinished")


def _seat_named(name: str) -> Seat:
    if name.upper() not in Seat.__members__:
        raise MatchboxError("cli.play.bad_leader", text=name)
    return Seat[name.upper()]


def _names(screen: Screen, given: list[str], opponent: Level | None) -> tuple[str, str]:
    if len(given) > (1 if opponent else 2):
        raise MatchboxError("cli.play.too_many_names")
    a, b, *_ = *given, "", ""
    return a, screen.words("game.computer_at", level=opponent) if opponent else b
