"""The coach at a match in the terminal."""

from binary_matchbox.cli.hinting import show_hints
from binary_matchbox.cli.reviewing import show_accounts, show_round
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.coach import Grade, review_match
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.moments import finished_rounds
from binary_matchbox.coach.reasons import fault
from binary_matchbox.rules import MatchboxError, Move, View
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


def show_review(screen: Screen, table: Table) -> None:
    """Of the last round that was finished."""
    try:
        if table.computer is None:
            raise MatchboxError("hint.between_people")
        match = finished_rounds(table.match)
        last = review_match(match, library(screen)(match.rules))[-1]
    except MatchboxError as error:
        screen.warn(error)
        return
    show_round(screen, last, match.rules)
    show_accounts(screen, [last], match.rules)
