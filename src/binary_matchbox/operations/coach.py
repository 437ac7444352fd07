"""The coach's operations. A request brings its own record, so the coach can see no live hand."""

from dataclasses import replace

from binary_matchbox import protocol
from binary_matchbox.coach import review_match
from binary_matchbox.coach.moments import finished_rounds, view_to_advise
from binary_matchbox.coach.puzzles import Puzzle, Theme, puzzle_named, puzzle_of_the_day
from binary_matchbox.coach.puzzles import puzzles as all_puzzles
from binary_matchbox.protocol.reading import read_date
from binary_matchbox.protocol.records import MOST_ROUNDS
from binary_matchbox.records import RecordError, read_record
from binary_matchbox.rules import STANDARD, MatchboxError
from binary_matchbox.table.coach_reports import advice_report
from binary_matchbox.table.frames import by_seat
from binary_matchbox.table.reports import replay_report, skipped
from binary_matchbox.table.review_reports import review_report

from .operation import Context


def hint(request: protocol.HintRequest, context: Context) -> protocol.RecordAdvice:
    """Every option of the seat that is to move, from the best."""
    record = read_record(request["record"], most_rounds=MOST_ROUNDS)
    moment = request.get("round"), request.get("move")
    view = view_to_advise(record.match, request.get("hand"), *moment)
    return {**advice_report(view, context.strategy_for(record.match.rules)), **skipped(record)}


def review(request: protocol.ReviewRequest, context: Context) -> protocol.Review:
    """A verdict on every move of a record."""
    try:
        record = read_record(request["record"], most_rounds=MOST_ROUNDS)
    except RecordError as error:
        if error.cause.code == "record.too_many_rounds":
            raise MatchboxError("review.too_long", most=MOST_ROUNDS) from None
        raise
    if request.get("finished_only"):
        record = replace(record, match=finished_rounds(record.match))
    rounds = review_match(record.match, context.strategy_for(record.match.rules))
    return {
        **review_report(rounds, record.match.rules),
        **skipped(record),
        "replay": replay_report(record),
    }


def puzzles(request: protocol.PuzzlesRequest, context: Context) -> protocol.Puzzles:
    """Every puzzle, and which is that day's."""
    return {
        "today": puzzle_of_the_day(read_date(request["date"])).name,
        "puzzles": [_listed(one) for one in all_puzzles().values()],
    }


def _listed(one: Puzzle) -> protocol.ListedPuzzle:
    stakes: protocol.Stakes | None = None
    if one.theme is Theme.GAMBLE:
        totals = by_seat(one.totals)
        stakes = {"totals": totals, "target": STANDARD.target, "lead_needed": one.lead_needed}
    return {"name": one.name, "difficulty": one.difficulty, "theme": one.theme, "stakes": stakes}


def puzzle(request: protocol.PuzzleRequest, context: Context) -> protocol.Advice:
    """A puzzle's position, with the advice that solves it."""
    return advice_report(puzzle_named(request["name"]).view, context.strategy_for(STANDARD))
