"""The review at a match in the terminal."""

from binary_matchbox.cli.reviewing import (
    show_accounts,
    show_appraisal,
    show_match_graph,
    show_round,
)
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.coach import review_match
from binary_matchbox.coach.moments import finished_rounds
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import Table


def show_review(screen: Screen, table: Table) -> None:
    """Of the last round that was finished."""
    try:
        if table.computer is None:
            raise MatchboxError("hint.between_people")
        match = finished_rounds(table.match)
        rounds = review_match(match, library(screen)(match.rules))
    except MatchboxError as error:
        screen.warn(error)
        return
    last = rounds[-1]
    show_appraisal(screen, [last], table.computer.seat.rival)
    if len(rounds) > 1:
        show_match_graph(screen, rounds)
    show_round(screen, last, match.rules)
    show_accounts(screen, [last], match.rules)
