"""`perft`: counts move sequences, to compare this rule book with another program's."""

from typing import Annotated

import typer

from binary_matchbox import rules
from binary_matchbox.cli.screen import Screen
from binary_matchbox.table.reports import skipped

from .options import AsJson, RecordFile, open_record


def perft(
    context: typer.Context,
    file: RecordFile,
    depth: Annotated[int, typer.Option(min=0, metavar="N", help="cli.perft.depth")],
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    record = open_record(file, screen, as_json=as_json)
    match = record.match
    with screen.errors.status(screen.words("perft.counting")):
        count = 0 if match.outcome and depth else rules.perft(match.round, depth)
    if as_json:
        screen.show_json({"depth": depth, "count": count} | skipped(record))
    else:
        screen.say("perft.count", count=count, depth=depth)
