"""The routes of a match. `docs/api.md` describes them."""

from http import HTTPStatus

from fastapi import APIRouter
from fastapi.responses import JSONResponse, PlainTextResponse

from binary_matchbox.protocol import (
    CommandRequest,
    MatchRequest,
    Report,
    Summaries,
    SummariesRequest,
    Ticket,
)
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.http.requests import OptionalToken, Token
from binary_matchbox.table.requests import match_options

from .dependencies import Matches, NewMatchAllowed

router = APIRouter(prefix="/api/v1")


@router.post(
    "/matches",
    status_code=HTTPStatus.CREATED,
    response_model=Ticket,
    dependencies=[NewMatchAllowed],
)
async def start_match(matches: Matches, sent: MatchRequest | None = None) -> JSONResponse:
    """Start a match. The answer has its id, and a token for each seat that a person takes."""
    return JSONResponse(await matches.start(match_options(sent or {})), HTTPStatus.CREATED)


@router.get("/matches/{match_id}", response_model=Report)
async def get_report(matches: Matches, match_id: str, token: OptionalToken) -> JSONResponse:
    """The match as the token's seat sees it; with no token, as an onlooker does."""
    return JSONResponse(await matches.report(match_id, token))


@router.post(
    "/matches/{match_id}/commands", response_model=Report, responses=refuses(HTTPStatus.CONFLICT)
)
async def send_command(
    matches: Matches, match_id: str, token: Token, sent: CommandRequest
) -> JSONResponse:
    """Act for the token's seat. The answer is its new report, with the computer's replies."""
    match = await matches.command(match_id, token, sent["command"], sent["version"])
    return JSONResponse(match.report(match.seat_of(token)))


@router.get("/matches/{match_id}/record", response_class=PlainTextResponse)
async def get_record(matches: Matches, match_id: str, token: OptionalToken) -> PlainTextResponse:
    """The record, without the deal of an unfinished round."""
    return PlainTextResponse(await matches.record(match_id, token))


@router.post("/summaries", response_model=Summaries)
async def list_matches(matches: Matches, sent: SummariesRequest) -> JSONResponse:
    """How each match stands that these tokens have a seat at. It changes nothing."""
    return JSONResponse({"matches": await matches.summaries(sent["tokens"])})
