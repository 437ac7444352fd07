"""Questions for the coach, and its answers, as plain data. `docs/coach.md` lists the keys."""

import datetime
from dataclasses import replace
from typing import TypeVar

from binary_matchbox.coach import review_match
from binary_matchbox.coach.moments import finished_rounds, view_to_advise
from binary_matchbox.coach.puzzles import puzzle_named, puzzle_of_the_day, puzzles
from binary_matchbox.records import RecordError, read_record
from binary_matchbox.rules import STANDARD, MatchboxError

from .coach_reports import advice_report, review_report
from .computer import Strategies
from .frames import Json
from .reports import replay_report, skipped

T = TypeVar("T")

MOST_ROUNDS = 100  # more than any match takes, and few enough to review in seconds


def ask_coach(question: str, about: Json, strategy_for: Strategies) -> Json:
    """The coach keeps nothing: a question brings its own record, so it can see no live hand."""
    match question:
        case "hint":
            return _hint(about, strategy_for)
        case "review":
            return _review(about, strategy_for)
        case "puzzles":
            return _puzzles(_needed(about, "date", str))
        case "puzzle":
            puzzle = puzzle_named(_needed(about, "name", str))
            return advice_report(puzzle.view, strategy_for(STANDARD))
    raise MatchboxError("server.no_route")


def _hint(about: Json, strategy_for: Strategies) -> Json:
    record = read_record(_needed(about, "record", str), most_rounds=MOST_ROUNDS)
    moment = _given(about, "round", int), _given(about, "move", int)
    view = view_to_advise(record.match, _given(about, "hand", str), *moment)
    return advice_report(view, strategy_for(record.match.rules)) | skipped(record)


def _review(about: Json, strategy_for: Strategies) -> Json:
    try:
        record = read_record(_needed(about, "record", str), most_rounds=MOST_ROUNDS)
    except RecordError as error:
        if error.cause.code == "record.too_many_rounds":
            raise MatchboxError("review.too_long", most=MOST_ROUNDS) from None
        raise
    if _given(about, "finished_only", bool):
        record = replace(record, match=finished_rounds(record.match))
    rounds = review_match(record.match, strategy_for(record.match.rules))
    return review_report(rounds) | skipped(record) | {"replay": replay_report(record)}


def _puzzles(date: str) -> Json:
    try:
        today = puzzle_of_the_day(datetime.date.fromisoformat(date))
    except ValueError:
        raise MatchboxError("server.bad_field", field="date") from None
    listed = [
        {"name": one.name, "difficulty": one.difficulty, "theme": one.theme}
        for one in puzzles().values()
    ]
    return {"today": today.name, "puzzles": listed}


def _given(about: Json, key: str, kind: type[T]) -> T | None:
    return None if about.get(key) is None else _needed(about, key, kind)


def _needed(about: Json, key: str, kind: type[T]) -> T:
    value = about.get(key)
    if not isinstance(value, kind):
        raise MatchboxError("server.bad_field", field=key)
    return value
