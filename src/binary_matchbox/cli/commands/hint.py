"""`hint`: ranks the moves at the end of a record."""

from typing import Annotated

import typer

from binary_matchbox.cli.board import show_rows
from binary_matchbox.cli.hinting import show_hints
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.coach import hints
from binary_matchbox.coach.moments import view_to_advise
from binary_matchbox.rules import A, View
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.spots import hands_are_known
from binary_matchbox.table.coach_reports import supposed_report
from binary_matchbox.table.reports import skipped

from .options import AsJson, RecordFile, open_record


def hint(
    context: typer.Context,
    file: RecordFile,
    hand: Annotated[str | None, typer.Option(metavar="01", help="cli.hint.hand")] = None,
    every: Annotated[bool, typer.Option("--all", help="cli.hint.all")] = False,
    as_json: AsJson = False,
) -> None:
    record = open_record(file, context.obj, as_json=as_json)
    view = view_to_advise(record.match, hand)
    strategy = library(context.obj)(record.match.rules)
    screen: Screen = context.obj.for_players(record.names, you=view.seat)
    if as_json:
        screen.show_json(_report(screen, view, strategy) | skipped(record))
        return
    screen.say("hint.heading", "bold", name=view.seat, turn=view.position.turn, hand=view.hand)
    show_rows(screen, view.position, top=A)
    show_hints(screen, view, strategy, every=every)


def _report(screen: Screen, view: View, strategy: Knowledge) -> dict[str, object]:
    ranked = hints(view, strategy)
    moves = [
        {
            "move": str(move),
            "win_chance": one.win_chance,
            "expected_margin": one.expected_margin,
            "loss": one.loss,
            "grade": one.grade,
            "reason": one.reason and screen.tell(one.reason),
            "line": [str(step.move) for step in one.line[1:]],
            "supposes": supposed_report(one.supposes),
        }
        for one in ranked
        for move in one.moves
    ]
    return {
        "to_move": view.seat.name,
        "hand": view.hand,
        "is_exact": hands_are_known(view.position),
        "is_for_the_match": ranked[0].is_for_the_match,
        "moves": moves,
    }
