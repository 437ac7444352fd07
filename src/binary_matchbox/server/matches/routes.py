"""The routes of a match, and what is needed to start one. `docs/api.md` describes them."""

import datetime
from http import HTTPStatus
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import Field

from binary_matchbox.players import Level
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.server.infra.http.refusals import wording_for
from binary_matchbox.server.infra.http.requests import AnyToken, Body, Names, Short, Token
from binary_matchbox.table import MatchOptions, teaching_report
from binary_matchbox.table.computer import levels_on_offer

from .dependencies import Matches, NewMatchAllowed

MOST_TOKENS = 500


class NewMatch(Body):
    level: Level | None = Field(default=Level.CASUAL, description="null for two people")
    rules: Short = Field(default="", description="as on a record's Rules line")
    leader: Literal["A", "B"] | None = None
    names: Names = Names()
    date: datetime.date | None = Field(default=None, description="today, where the player is")


class Command(Body):
    command: Short = Field(description="a move in record notation, next_round, help or resign")
    version: int = Field(description="of the report that this answers", strict=True)


class Tokens(Body):
    tokens: list[Short] = Field(max_length=MOST_TOKENS)


router = APIRouter(prefix="/api/v1")


@router.post("/matches", status_code=HTTPStatus.CREATED, dependencies=[NewMatchAllowed])
async def start_match(matches: Matches, wanted: NewMatch | None = None) -> JSONResponse:
    """Start a match. The answer has its id, and a token for each seat that a person takes."""
    wanted = wanted or NewMatch()
    leader = Seat[wanted.leader] if wanted.leader else None
    names = wanted.names.A, wanted.names.B
    started = await matches.start(
        MatchOptions(wanted.level, read_rules(wanted.rules), leader, names, wanted.date)
    )
    return JSONResponse(started, HTTPStatus.CREATED)


@router.get("/matches/{match_id}")
async def get_report(matches: Matches, match_id: str, token: AnyToken) -> JSONResponse:
    """The match as the token's seat sees it; with no token, as an onlooker does."""
    return JSONResponse(await matches.report(match_id, token))


@router.post("/matches/{match_id}/commands")
async def send_command(
    matches: Matches, match_id: str, token: Token, sent: Command
) -> JSONResponse:
    """Act for the token's seat. The answer is its new report, with the computer's replies."""
    match = await matches.command(match_id, token, sent.command, sent.version)
    return JSONResponse(match.report(match.seat_of(token)))


@router.get("/matches/{match_id}/record", response_class=PlainTextResponse)
async def get_record(matches: Matches, match_id: str, token: AnyToken) -> str:
    """The record, without the deal of an unfinished round."""
    return await matches.record(match_id, token)


@router.post("/summaries")
async def list_matches(matches: Matches, held: Tokens) -> JSONResponse:
    """How each match stands that these tokens have a seat at. It changes nothing."""
    return JSONResponse({"matches": await matches.summaries(held.tokens)})


@router.get("/levels")
async def list_levels(request: Request, rules: Short = "") -> JSONResponse:
    """The levels that can play under these house rules, and why the others cannot."""
    levels, obstacle = levels_on_offer(read_rules(rules), request.app.state.strategy_for)
    message = obstacle and wording_for(request).tell(obstacle)
    return JSONResponse({"levels": levels, "message": message})


@router.get("/teaching")
async def get_teaching() -> JSONResponse:
    """The lessons, the designer's example round, and the examples of the rules page."""
    return JSONResponse(teaching_report())
