"""Answers the page's requests, in a web worker. It keeps nothing: the page stores each match."""

import datetime
import json
from collections.abc import Callable

from binary_matchbox.players import Level
from binary_matchbox.records import read_record, read_rules, write_record
from binary_matchbox.rules import STANDARD, HouseRules, MatchboxError, Seat
from binary_matchbox.strategy import Strategy, StrategyError, shipped
from binary_matchbox.strategy.file import round_rules
from binary_matchbox.table import (
    Json,
    MatchOptions,
    Table,
    ask_coach,
    dumps,
    loads,
    replay_report,
    seat_report,
    start_match,
    submit,
    summary,
    teaching_report,
)
from binary_matchbox.table.computer import levels_on_offer
from binary_matchbox.table.scorekeeping import score_report
from binary_matchbox.wording import Wording


def answer(method: str, arguments: str, language: str) -> str:
    """JSON in and out. The answer is `{"value": ...}`, or `{"refusal": ...}` as the server's is."""
    try:
        return json.dumps({"value": _METHODS[method](**json.loads(arguments))})
    except MatchboxError as error:
        return json.dumps({"refusal": Wording(language).refusal(error)})


def _strategy_for(rules: HouseRules) -> Strategy:
    if round_rules(rules) != STANDARD:
        raise StrategyError("travel.unsolved")
    return shipped()


def _levels(rules: str) -> Json:
    levels, obstacle = levels_on_offer(read_rules(rules), _strategy_for)
    return {"levels": levels, "is_solved": obstacle is None}


def _start(
    seed: str,
    level: str | None,
    rules: str,
    leader: str | None,
    names: Json,
    date: str | None = None,
) -> Json:
    options = MatchOptions(
        level=Level(level) if level else None,
        rules=read_rules(rules),
        leader=Seat[leader] if leader else None,
        names=(names["A"], names["B"]),
        date=datetime.date.fromisoformat(date) if date else None,
    )
    return _to_store(start_match(seed, options, _strategy_for, _now()))


def _command(saved: str, seat: str, command: str, version: int) -> Json:
    table = submit(loads(saved), Seat[seat], command, version, _strategy_for, _now())
    return _to_store(table) | {"report": seat_report(table, Seat[seat])}


def _now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def _to_store(table: Table) -> Json:
    return {"saved": dumps(table), "summary": summary(table)}


def _score(rules: str, names: Json, date: str, entries: list[str]) -> Json:
    day = datetime.date.fromisoformat(date)
    return score_report(entries, read_rules(rules), (names["A"], names["B"]), day)


_METHODS: dict[str, Callable[..., object]] = {
    "levels": _levels,
    "start": _start,
    "report": lambda saved, seat: seat_report(loads(saved), Seat[seat]),
    "command": _command,
    "record": lambda saved: write_record(loads(saved).public_record),
    "replay": lambda record: replay_report(read_record(bytes(record))),
    "teaching": teaching_report,
    "ask": lambda question, about: ask_coach(question, about, _strategy_for),
    "score": _score,
}
