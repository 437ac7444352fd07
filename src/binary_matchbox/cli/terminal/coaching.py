"""The coach at a match in the terminal."""

from binary_matchbox.cli.hinting import shortfall, show_hints, without_answer
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.coach import Grade, hints
from binary_matchbox.coach.decision import Decision
from binary_matchbox.rules import Move, View
from binary_matchbox.table import Table
from binary_matchbox.table.commands import check_help_is_fair


def show_hint(screen: Screen, table: Table, view: View) -> None:
    check_help_is_fair(table)
    show_hints(screen, view, library(screen)(table.match.rules))


def objection(screen: Screen, view: View, move: Move) -> str | None:
    """What to ask before this move is played, if it is a blunder."""
    strategy = library(screen)(view.position.rules)
    decision = Decision.of(view, strategy)
    if decision.option(move).grade_beside(decision.best) is not Grade.BLUNDER:
        return None
    ranked = hints(view, strategy)
    stopped = next(hint for hint in ranked if hint.after == view.position.play(move))
    screen.say("warning.stopped", "bold yellow", move=screen.notation(move))
    sentences = without_answer(screen, stopped.reason), shortfall(screen, ranked, stopped)
    screen.show(" ".join(filter(None, sentences)))
    return screen.words("warning.confirm")
