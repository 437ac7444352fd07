"""`saved`: lists the matches played in the terminal."""

import typer

from binary_matchbox.cli.folders import data_folder
from binary_matchbox.cli.saves import Slot, saved_numbers
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.terminal import seated
from binary_matchbox.locale import Message
from binary_matchbox.rules import STANDARD, A, B, MatchboxError
from binary_matchbox.table import Table


def saved(context: typer.Context) -> None:
    screen: Screen = context.obj
    numbers = saved_numbers()
    for number in numbers:
        try:
            _show(screen, number, Slot(number).load())
        except MatchboxError as error:
            screen.warn(error)
    if numbers:
        screen.say_unbroken("saved.how", program=PROGRAM, path=data_folder() / "matches")
    else:
        screen.say("saved.none")


def _show(screen: Screen, number: int, table: Table) -> None:
    match = table.match
    state = (
        Message("saved.won", seat=match.outcome.winner)
        if match.outcome
        else Message("saved.in_play", round=match.round_number)
    )
    if terms := table.terms:
        code = "single.listed_practice" if terms.is_practice else "single.listed"
        progress = Message("single.finished" if table.is_over else "single.unfinished")
        state = Message(code, date=terms.day, state=progress)
    a_total, b_total = match.totals
    seated(screen, table).say_unbroken(
        "saved.line",
        number=number,
        date=table.date or "",
        a=A,
        a_total=a_total,
        b=B,
        b_total=b_total,
        state=state,
    )
    if match.rules != STANDARD:
        rules = screen.words("game.house_rules", rules=match.rules)
        screen.console.print(f"     {rules}", soft_wrap=True)  # under the date
