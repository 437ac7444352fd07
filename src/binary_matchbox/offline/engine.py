"""Answers the page's requests, in a web worker. It keeps nothing: the page stores each match."""

import datetime
import json
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from binary_matchbox.operations import (
    MATCH_ACTIONS,
    MATCH_QUERIES,
    OPERATIONS,
    Context,
    MatchAction,
    MatchQuery,
    Operation,
)
from binary_matchbox.protocol import MatchRequest, Report, Saved, SavedWithReport, SeatName
from binary_matchbox.rules import MatchboxError, Seat
from binary_matchbox.strategy.last_round import FAMILIES
from binary_matchbox.strategy.library import Library, open_hand_for
from binary_matchbox.table import Strategies, Table, dumps, loads, seat_report, start_match, summary
from binary_matchbox.table.requests import match_options
from binary_matchbox.wording import Wording

_BY_PATH: dict[str, Operation[Any, Any]] = {one.path: one for one in OPERATIONS}


def answer(
    name: str, request: str, language: str, progress: Callable[[float], object] = lambda done: None
) -> str:
    """JSON in and out. The answer is `{"value": ...}`, or `{"refusal": ...}` as the server's is.

    `name` is an operation's path, or one of the things to do with a saved match. `progress`
    is called while house rules are studied. The answer `{"needs": NAME}` asks the page to
    `supply` that file of the families, which is missing or damaged, and then to ask again.
    """
    wording = Wording(language)
    library = Library(
        open_hand_for=partial(open_hand_for, progress=progress),
        forecast_meter=lambda rules: nullcontext(progress),
    )
    context = Context(library, wording)
    try:
        return json.dumps({"value": _run(name, json.loads(request), context)})
    except MatchboxError as error:
        if isinstance(file := error.params.get("path"), Path) and file.is_relative_to(FAMILIES):
            return json.dumps({"needs": file.relative_to(FAMILIES).as_posix()})
        return json.dumps({"refusal": wording.refusal(error)})


def _run(name: str, request: Any, context: Context) -> object:  # noqa: ANN401
    if name == "supply":
        return (FAMILIES / request["name"]).write_bytes(bytes(request["contents"]))
    if name in _MATCH_FUNCTIONS:
        return _MATCH_FUNCTIONS[name](context.strategy_for, **request)
    operation = _BY_PATH[name]
    sent = bytes(request) if operation.request is bytes else request
    return operation.function(sent, context)


def _start(strategy_for: Strategies, seed: str, setup: MatchRequest) -> Saved:
    return _to_store(start_match(seed, match_options(setup), strategy_for, _now()))


def _query(query: MatchQuery[Any], _: Strategies, saved: str, seat: SeatName) -> object:
    return query.function(_OpenSave(loads(saved)), Seat[seat])


def _act(
    action: MatchAction[Any],
    strategy_for: Strategies,
    saved: str,
    seat: SeatName,
    **request: object,
) -> SavedWithReport:
    table = action.function(loads(saved), Seat[seat], request, strategy_for, _now())
    return {**_to_store(table), "report": seat_report(table, Seat[seat])}


@dataclass(frozen=True)
class _OpenSave:
    """A match in this browser has a table and nothing more, and no onlookers."""

    table: Table

    def report(self, seat: Seat | None) -> Report:
        assert seat
        return seat_report(self.table, seat)


def _now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def _to_store(table: Table) -> Saved:
    return {"saved": dumps(table), "summary": summary(table)}


_MATCH_FUNCTIONS: dict[str, Callable[..., object]] = {
    "start": _start,
    **{query.name: partial(_query, query) for query in MATCH_QUERIES},
    **{action.name: partial(_act, action) for action in MATCH_ACTIONS},
}
