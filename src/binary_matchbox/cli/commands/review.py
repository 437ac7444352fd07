"""`review`: grades a record, and lets its players try their errors again."""

from contextlib import suppress
from typing import Annotated

import typer

from binary_matchbox import protocol
from binary_matchbox.cli.reviewing import show_accounts, show_mark, show_round
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.cli.terminal import Keyboard, finds_the_best
from binary_matchbox.coach import ReviewedMove, ReviewedRound, review_match
from binary_matchbox.coach.moments import view_to_advise
from binary_matchbox.coach.ranking import for_a_second_try, hints
from binary_matchbox.records import Record
from binary_matchbox.rules import HouseRules, MatchboxError, Seat
from binary_matchbox.table.reports import skipped
from binary_matchbox.table.review_reports import review_report

from .options import AsJson, RecordFile, open_record, seat_named


def review(
    context: typer.Context,
    file: RecordFile,
    number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="cli.review.round")
    ] = None,
    retry: Annotated[str | None, typer.Option(metavar="A|B", help="cli.review.retry")] = None,
    as_json: AsJson = False,
) -> None:
    if retry and (as_json or file == "-"):
        raise MatchboxError("cli.either", one="--retry", other="--json" if as_json else "-")
    record = open_record(file, context.obj, as_json=as_json)
    screen: Screen = context.obj.for_players(record.names)
    rounds = review_match(record.match, library(screen)(record.match.rules))
    rounds = [round for round in rounds if number in (None, round.number)]
    if not rounds:
        raise MatchboxError("review.no_such_round", round=number)
    if as_json:
        screen.show_json(_report(screen, rounds, record.match.rules) | skipped(record))
    elif retry:
        with suppress(EOFError, KeyboardInterrupt):
            _retry(screen, record, rounds, seat_named(retry, "--retry"))
    else:
        for round in rounds:
            show_round(screen, round, record.match.rules)
        show_accounts(screen, rounds, record.match.rules)
        for seat in sorted(record.helped):
            screen.say("review.helped", seat=seat)


def _report(screen: Screen, rounds: list[ReviewedRound], rules: HouseRules) -> dict[str, object]:
    """The server's verdicts, with each reason as a sentence."""

    def told(data: protocol.ReviewedMove, move: ReviewedMove) -> dict[str, object]:
        fault, merit = move.verdict.fault, move.verdict.merit
        return {
            **data,
            "fault": fault and screen.tell(fault),
            "merit": merit and screen.tell(merit),
        }

    report = review_report(rounds, rules)
    worded = [
        {**data, "moves": [*map(told, data["moves"], round.moves)]}
        for data, round in zip(report["rounds"], rounds, strict=True)
    ]
    return {**report, "rounds": worded}


def _retry(screen: Screen, record: Record, rounds: list[ReviewedRound], seat: Seat) -> None:
    screen, match = screen.for_players(record.names, you=seat), record.match
    marked = [
        (round.number, index, move)
        for round in rounds
        for index, move in enumerate(round.moves)
        if move.verdict.grade and move.step.seat is seat
    ]
    keyboard, found = Keyboard(screen), 0
    for number, index, move in marked:
        screen.say("web.round", "bold", round=number)
        show_mark(screen, move)
        view = view_to_advise(match, move.verdict.hand, number, index)
        if not move.verdict.is_certain:
            screen.say("trial.guessed_hand", "dim")
        ranked = for_a_second_try(hints(view, library(screen)(match.rules)), move.verdict)
        found += finds_the_best(screen, keyboard, view, ranked)
        screen.show()
    screen.say("trial.tally" if marked else "review.clean", found=found, total=len(marked))
