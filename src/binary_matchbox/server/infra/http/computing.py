"""How a route has a function run by a worker."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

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
        work = asyncio.create_task(workers.run(lane, address, partial(function, *args, **kwargs)))
        hanging_up = asyncio.ensure_future(request.receive())  # all that can follow a body
        try:
            await asyncio.wait([work, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            hanging_up.cancel()
            is_abandoned = work.cancel()
    if is_abandoned:
        raise ClientDisconnect
    return work.result()


async def compute_json(
    request: Request, lane: Lane, function: Callable[P, object], *args: P.args, **kwargs: P.kwargs
) -> Response:
    """The same, as an answer. The worker encodes it too, since it may be long."""
    body = await compute(request, lane, as_json, partial(function, *args, **kwargs))
    return Response(body, media_type="application/json")
