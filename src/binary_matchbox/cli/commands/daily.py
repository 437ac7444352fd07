"""`daily`: plays the daily deal, and shows the days so far."""

import calendar
import datetime
from typing import Annotated

import typer
from rich.table import Column, Table

from binary_matchbox.cli.attempts import Attempt, Attempts, attempts, first_open_day, streak_of
from binary_matchbox.cli.results import against_par
from binary_matchbox.cli.saves import Slot
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.cli.terminal import Game
from binary_matchbox.daily import Day, day_on
from binary_matchbox.locale import Message
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import MatchOptions, SingleRound, new_table
from binary_matchbox.table.computer import computer_player

from .options import seed_or_new


def daily(
    context: typer.Context,
    date: Annotated[str | None, typer.Argument(metavar="DATE", help="cli.daily.date")] = None,
    practice: Annotated[bool, typer.Option("--practice", help="cli.daily.practice")] = False,
    month: Annotated[bool, typer.Option("--calendar", help="cli.daily.calendar")] = False,
) -> None:
    screen: Screen = context.obj
    if practice and month:
        raise MatchboxError("cli.either", one="--practice", other="--calendar")
    now, made = local_time(), attempts()
    open_day = first_open_day(made, now)
    day = day_on(open_day if date is None else _read_date(date))
    attempt = made.get(day.date)
    if month:
        _show_month(screen, day.date, made)
    elif day.date > now.date() and not attempt:
        raise MatchboxError("daily.not_yet")
    elif practice and not (attempt and attempt.table.is_over):
        raise MatchboxError("daily.practice_later")
    elif practice:
        _start(screen, day, now.date(), now, is_practice=True)
        return
    else:
        screen.say("daily.heading", "bold", number=day.number, date=day.date)
        if attempt is None:
            # A day that is open is today for this player, whatever the zone says.
            today = open_day if day.date == open_day else now.date()
            screen.say("daily.explained")
            screen.say("daily.par_explained", "dim")
            screen.say("daily.one_try" if today == day.date else "daily.is_late")
            _start(screen, day, today, now)
        elif not attempt.table.is_over:
            player = computer_player(attempt.table, library(screen))
            Game(screen, attempt.table, attempt.slot, player).run()
        else:
            screen.say_unbroken("daily.played", program=PROGRAM, date=day.date)
        now, made = local_time(), attempts()
        if (attempt := made.get(day.date)) and attempt.score is not None:
            _show_text_to_share(screen, day, attempt)
    screen.say("daily.streaks", "", **streak_of(made, now)._asdict())


def local_time() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def _read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise MatchboxError("daily.bad_date", text=text) from None


def _start(
    screen: Screen,
    day: Day,
    today: datetime.date,
    now: datetime.datetime,
    is_practice: bool = False,
) -> None:
    names = "", screen.words("game.computer_at", level=day.level)
    options = MatchOptions.of_round(SingleRound.of_day(day.date, is_practice), names, today)
    table = new_table(str(seed_or_new(None)), options, library(screen), now)
    Game(screen, table, Slot(), computer_player(table, library(screen))).run()


def _show_text_to_share(screen: Screen, day: Day, attempt: Attempt) -> None:
    assert attempt.score is not None
    screen.show()
    screen.say("daily.to_share", "dim")
    result = against_par(attempt.score)
    if attempt.is_late:
        result = Message("daily.marked_late", result=result)
    screen.say_unbroken("daily.share", number=day.number, result=result)
    screen.show()


def _show_month(screen: Screen, date: datetime.date, made: Attempts) -> None:
    def cell(day: int) -> str:
        if not day:
            return ""
        one = date.replace(day=day)
        if (attempt := made.get(one)) is None:
            return f"{one.day}\n"
        if attempt.score is None:
            return f"{one.day}\n{'x' if attempt.table.is_over else '...'}"
        return f"{one.day}\n{attempt.score:+}{'*' * attempt.is_late}"

    columns = (Column(name, justify="right") for name in screen.words("daily.weekdays").split())
    grid = Table(*columns, box=None, padding=(0, 1, 0, 0), title=f"{date:%Y-%m}")
    for week in calendar.Calendar().monthdayscalendar(date.year, date.month):
        grid.add_row(*map(cell, week))
    screen.show(grid)
    screen.say("daily.legend", "dim")
