"""How a route has a function run by a worker."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from fastapi import Request, Response

from binary_matchbox.server.infra.limits import Usage, address_of
from binary_matchbox.server.infra.workers.encoding import as_json
from binary_matchbox.server.infra.workers.pool import QUICK, SLOW, Lane, Workers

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
    with usage.computations.holding_one(address):
        return await workers.run(lane, address, partial(function, *args, **kwargs))


async def compute_json(
    request: Request, lane: Lane, function: Callable[P, object], *args: P.args, **kwargs: P.kwargs
) -> Response:
    """The same, as an answer. The worker encodes it too, since it may be long."""
    body = await compute(request, lane, as_json, partial(function, *args, **kwargs))
    return Response(body, media_type="application/json")
