"""The coach at a match in the terminal."""

from binary_matchbox.cli.hinting import show_hints
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.coach import Grade
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.reasons import fault
from binary_matchbox.rules import Move, View
from binary_matchbox.table import Table
from binary_matchbox.table.commands import check_help_is_fair


def show_hint(screen: Screen, table: Table, view: View) -> None:
    check_help_is_fair(table)
    show_hints(screen, view, library(screen)(table.match.rules))


def objection(screen: Screen, view: View, move: Move) -> str | None:
    """What to ask before this move is played, if it is a blunder."""
    decision = Decision.of(view, library(screen)(view.position.rules))
    option = decision.option(move)
    if option.grade_beside(decision.best) is not Grade.BLUNDER:
        return None
    screen.say("warning.title", "bold yellow")
    if (reason := fault(decision, option, decision.best)) and not reason.tells_answer:
        screen.show(screen.tell(reason))
    return screen.words("warning.confirm")
