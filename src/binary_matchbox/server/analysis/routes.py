"""A route for each entry in the table of operations."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from inspect import Parameter, Signature
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from binary_matchbox.operations import OPERATIONS, Context, Effort, Operation
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.computing import compute_json
from binary_matchbox.server.infra.http.descriptions import field_descriptions
from binary_matchbox.server.infra.http.refusals import wording_for
from binary_matchbox.server.infra.jobs import logging_failure
from binary_matchbox.server.infra.workers.pool import QUICK, SLOW, Workers
from binary_matchbox.table import Strategies
from binary_matchbox.wording import Wording

from .work import load_the_coach

_LANES = {Effort.QUICK: QUICK, Effort.SLOW: SLOW}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def router_for(*operations: Operation[Any, Any]) -> APIRouter:
    router = APIRouter(prefix="/api/v1")
    for operation in operations:
        takes_file = operation.request is bytes
        router.add_api_route(
            f"/{operation.path}",
            _endpoint(operation),
            methods=[operation.method],
            name=operation.name,
            description=operation.function.__doc__,
            response_model=operation.answer,
            openapi_extra={"requestBody": {"content": _FILE}} if takes_file else None,
        )
    return router


def _endpoint(operation: Operation[Any, Any]) -> Callable[..., Awaitable[Response]]:
    async def endpoint(request: Request, **checked: object) -> Response:
        sent: object
        if operation.method == "GET":
            sent = {name: value for name, value in checked.items() if value is not None}
        else:
            sent = await request.body() if operation.request is bytes else checked["body"]
        context = Context(request.app.state.strategy_for, wording_for(request))
        if lane := _LANES.get(operation.effort):
            return await compute_json(request, lane, operation.function, sent, context)
        return JSONResponse(operation.function(sent, context))

    # FastAPI reads from a function's signature what to check and pass to it.
    parameters = [Parameter("request", Parameter.KEYWORD_ONLY, annotation=Request)]
    vars(endpoint)["__signature__"] = Signature(parameters + _parameters(operation))
    return endpoint


def _parameters(operation: Operation[Any, Any]) -> list[Parameter]:
    shape, parameter = operation.request, partial(Parameter, kind=Parameter.KEYWORD_ONLY)
    if operation.method == "POST":
        return [] if shape is bytes else [parameter("body", annotation=shape)]
    return [
        parameter(
            name,
            annotation=Annotated[kind, Query(description=field_descriptions(shape).get(name))],
            default=Parameter.empty if name in shape.__required_keys__ else None,
        )
        for name, kind in get_type_hints(shape, include_extras=True).items()
    ]


router = router_for(*OPERATIONS)


@router.post("/coach/{question}", include_in_schema=False)
async def refuse_unknown_question(question: str) -> Response:
    """The question was released as a parameter, so a wrong one is a bad field and not a 404."""
    raise MatchboxError("server.bad_field", field="question")


async def warm_up(workers: Workers, strategy_for: Strategies) -> None:
    """Starts the quick worker and loads its strategy, so that the first hint need not wait."""
    context = Context(strategy_for, Wording("en"))
    with logging_failure(), suppress(MatchboxError):
        await workers.run(QUICK, "", partial(load_the_coach, context))
