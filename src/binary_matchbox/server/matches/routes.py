"""The routes of a match. `docs/api.md` describes them."""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from binary_matchbox.operations import MATCH_ACTIONS, MATCH_QUERIES, MatchAction, MatchQuery
from binary_matchbox.protocol import (
    MatchRequest,
    Report,
    Summaries,
    SummariesRequest,
    Ticket,
)
from binary_matchbox.server.infra.http.computing import compute, prepare_values, with_values
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.http.requests import OptionalToken, Token
from binary_matchbox.server.infra.workers.pool import QUICK
from binary_matchbox.table.requests import match_options

from .dependencies import Matches, NewMatchAllowed

router = APIRouter(prefix="/api/v1")


@router.post(
    "/matches",
    status_code=HTTPStatus.CREATED,
    response_model=Ticket,
    dependencies=[NewMatchAllowed],
)
async def start_match(
    request: Request, matches: Matches, sent: MatchRequest | None = None
) -> JSONResponse:
    """Start a match. The answer has its id, and a token for each seat that a person takes."""
    if sent and sent.get("moment"):  # reading a record is a worker's job
        options = await compute(request, QUICK, match_options, sent)
    else:
        options = match_options(sent or {})
    ticket = await with_values(request, lambda _: matches.start(options))
    if options.level and options.level.needs_strategy:
        prepare_values(request, options.rules)
    return JSONResponse(ticket, HTTPStatus.CREATED)


def _add_query(query: MatchQuery[Any]) -> None:
    is_text = query.answer is str
    response = PlainTextResponse if is_text else JSONResponse

    @router.get(
        f"/matches/{{match_id}}{query.path}",
        name=query.name,
        description=query.function.__doc__,
        response_class=response,
        response_model=None if is_text else query.answer,
    )
    async def endpoint(matches: Matches, match_id: str, token: OptionalToken) -> Response:
        match = await matches.cache.read(match_id)
        return response(query.function(match, match.admit(token)))


def _add_action(action: MatchAction[Any]) -> None:
    async def endpoint(
        request: Request, matches: Matches, match_id: str, token: Token, sent: object
    ) -> Response:
        match = await with_values(
            request, lambda _: matches.act(match_id, token, action.function, sent)
        )
        return JSONResponse(match.report(match.seat_of(token)))

    endpoint.__annotations__["sent"] = action.request  # which is where FastAPI looks for it
    router.post(
        f"/matches/{{match_id}}{action.path}",
        name=action.name,
        description=action.function.__doc__,
        response_model=Report,
        responses=refuses(HTTPStatus.CONFLICT),
    )(endpoint)


for query in MATCH_QUERIES:
    _add_query(query)
for action in MATCH_ACTIONS:
    _add_action(action)


@router.post("/summaries", response_model=Summaries)
async def list_matches(matches: Matches, sent: SummariesRequest) -> JSONResponse:
    """How each match stands that these tokens have a seat at. It changes nothing."""
    return JSONResponse({"matches": await matches.summaries(sent["tokens"])})
