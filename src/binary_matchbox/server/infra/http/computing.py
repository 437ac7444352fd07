"""How a route has a function run by a worker."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ParamSpec, TypeVar

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from binary_matchbox.rules import HouseRules
from binary_matchbox.server.infra.limits import Usage, address_of
from binary_matchbox.server.infra.studies import Studies
from binary_matchbox.server.infra.workers.encoding import as_json
from binary_matchbox.server.infra.workers.pool import QUICK, SLOW, Lane, Workers
from binary_matchbox.server.infra.workers.studying import knowing
from binary_matchbox.strategy.forecast import Forecast
from binary_matchbox.strategy.library import Unsolved

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_QUICK_BODY = 20_000  # bytes: the record of about fifty rounds


async def compute(
    request: Request, lane: Lane, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """The function's result, in the visitor's turn. If they hang up first, it is not run.

    The function and its arguments are sent to another process, so they must be picklable.
    """
    usage: Usage = request.app.state.usage
    workers: Workers = request.app.state.workers
    address = address_of(request.client)
    if len(await request.body()) > LONGEST_QUICK_BODY and lane is QUICK:
        lane = SLOW
    job = partial(function, *args, **kwargs)
    with usage.computations.holding_one(address):
        return await with_values(
            request, lambda values: workers.run(lane, address, partial(knowing, values, job))
        )


async def with_values(
    request: HTTPConnection, attempt: Callable[[Forecast | None], Awaitable[T]]
) -> T:
    """The attempt's result, once any open-hand values that it needs have been worked out.

    A client that sends `Prefer: wait=1` (RFC 7240) is told of the progress after that many seconds.
    """
    studies: Studies = request.app.state.studies
    wait = re.search(r"\bwait=([0-9]{1,3})\b", request.headers.get("prefer", ""))
    patience = int(wait[1]) if wait else None
    return await studies.supplying(attempt, address_of(request.client), patience)


async def compute_json(
    request: Request, lane: Lane, function: Callable[P, object], *args: P.args, **kwargs: P.kwargs
) -> Response:
    """The same, as an answer. The worker encodes it too, since it may be long."""
    body = await compute(request, lane, as_json, partial(function, *args, **kwargs))
    return Response(body, media_type="application/json")


def prepare_values(request: Request, rules: HouseRules) -> None:
    """Starts on the open-hand values of these rules, if they will have to be worked out."""
    studies: Studies = request.app.state.studies
    if isinstance(known := request.app.state.strategy_for(rules), Unsolved):
        studies.prepare(known.rules, address_of(request.client))
