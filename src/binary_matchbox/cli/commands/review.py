"""`review`: grades a record, and lets its players try a move again or play on from one."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

import typer

from binary_matchbox import protocol
from binary_matchbox.bots.bot import Bot
from binary_matchbox.cli.entrants import entrant_named
from binary_matchbox.cli.play_on import play_on
from binary_matchbox.cli.reviewing import (
    show_accounts,
    show_appraisal,
    show_mark,
    show_match_graph,
    show_round,
)
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.cli.terminal import Keyboard, finds_the_best
from binary_matchbox.coach import ReviewedMove, ReviewedRound, review_match
from binary_matchbox.coach.moments import view_to_advise
from binary_matchbox.coach.ranking import for_a_second_try, hints
from binary_matchbox.coach.summary import MoveId, appraise, moves_by_id
from binary_matchbox.players import Level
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
    taken: Annotated[
        str | None, typer.Option("--play-on", metavar="A|B", help="cli.review.play_on")
    ] = None,
    move: Annotated[int | None, typer.Option(metavar="N", help="cli.review.move")] = None,
    level: Annotated[str | None, typer.Option(metavar="LEVEL", help="cli.review.level")] = None,
    as_json: AsJson = False,
) -> None:
    _refuse_together({"--retry": retry, "--play-on": taken, "--json": as_json})
    _refuse_together({"--retry": retry, "--play-on": taken, "-": file == "-"})
    if move is not None and not (retry or taken):
        raise MatchboxError("review.needs", option="--move", other="--retry / --play-on")
    if level and not taken:
        raise MatchboxError("review.needs", option="--level", other="--play-on")
    record = open_record(file, context.obj, as_json=as_json)
    screen: Screen = context.obj.for_players(record.names)
    rounds = review_match(record.match, library(screen)(record.match.rules))
    rounds = [round for round in rounds if number in (None, round.number)]
    if not rounds:
        raise MatchboxError("review.no_such_round", round=number)
    at = None if move is None else _move_numbered(move, rounds)
    if as_json:
        screen.show_json(_report(screen, rounds, record.match.rules) | skipped(record))
    elif retry:
        with suppress(EOFError, KeyboardInterrupt):
            _retry(screen, record, rounds, seat_named(retry, "--retry"), at)
    elif taken:
        seat = seat_named(taken, "--play-on")
        _play_on(context.obj, record, rounds, seat, at, entrant_named(level) if level else None)
    else:
        _show(screen, record, rounds, None if file == "-" else file)


def _refuse_together(options: Mapping[str, object]) -> None:
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise MatchboxError("cli.either", one=given[0], other=given[1])


def _move_numbered(number: int, rounds: list[ReviewedRound]) -> MoveId:
    """They count from 1. A round that stops short also has the move that is still to come."""
    round, *others = rounds
    if others:
        raise MatchboxError("review.which_round")
    if not 1 <= number <= len(round.moves) + (not round.is_over):
        raise MatchboxError("review.no_move_numbered", round=round.number, move=number)
    return MoveId(round.number, number - 1)


def _show(screen: Screen, record: Record, rounds: list[ReviewedRound], file: str | None) -> None:
    for seat in Seat:
        show_appraisal(screen, rounds, seat, file)
    if len(rounds) > 1:
        show_match_graph(screen, rounds)
    for round in rounds:
        show_round(screen, round, record.match.rules)
    show_accounts(screen, rounds, record.match.rules)
    for seat in sorted(record.helped):
        screen.say("review.helped", seat=seat)


def _report(screen: Screen, rounds: list[ReviewedRound], rules: HouseRules) -> dict[str, object]:
    """The server's verdicts, with each reason as a sentence."""

    def told(data: protocol.ReviewedMove, move: ReviewedMove) -> dict[str, object]:
        fault, merit = move.verdict.fault, move.verdict.merit
        praise, why = data["praise"], move.verdict.praise and move.verdict.praise.reason
        return {
            **data,
            "fault": fault and screen.tell(fault),
            "merit": merit and screen.tell(merit),
            "praise": praise and {**praise, "reason": why and screen.tell(why)},
        }

    report = review_report(rounds, rules)
    worded = [
        {**data, "moves": [*map(told, data["moves"], round.moves)]}
        for data, round in zip(report["rounds"], rounds, strict=True)
    ]
    return {**report, "rounds": worded}


def _retry(
    screen: Screen, record: Record, rounds: list[ReviewedRound], seat: Seat, only: MoveId | None
) -> None:
    screen, match = screen.for_players(record.names, you=seat), record.match
    marked = sorted(appraise(rounds, seat).mistakes)
    if only and only not in marked:
        raise MatchboxError("review.not_marked", round=only.round, move=only.move + 1, seat=seat)
    marked, moves = [only] if only else marked, moves_by_id(rounds)
    keyboard, found = Keyboard(screen), 0
    for at in marked:
        verdict = moves[at].verdict
        screen.say("web.round", "bold", round=at.round)
        show_mark(screen, moves[at])
        view = view_to_advise(match, verdict.hand, *at)
        if not verdict.is_certain:
            screen.say("trial.guessed_hand", "dim")
        ranked = for_a_second_try(hints(view, library(screen)(match.rules)), verdict)
        found += finds_the_best(screen, keyboard, view, ranked)
        screen.show()
    screen.say("trial.tally" if marked else "review.clean", found=found, total=len(marked))


def _play_on(
    screen: Screen,
    record: Record,
    rounds: list[ReviewedRound],
    seat: Seat,
    at: MoveId | None,
    level: Level | Bot | None,
) -> None:
    at = at or next(iter(appraise(rounds, seat).mistakes), MoveId(rounds[0].number, 0))
    move = moves_by_id(rounds).get(at)
    play_on(screen, record, at.round, at.move, seat, level, move.verdict.hand if move else None)
