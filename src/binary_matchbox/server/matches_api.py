"""The routes of a match, and what is needed to start one. `docs/api.md` describes them."""

from http import HTTPStatus
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import Field

from binary_matchbox.players import Level
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.table import teaching_report
from binary_matchbox.table.hosting import levels_on_offer

from .limits import NewMatchAllowed
from .refusals import wording_for
from .requests import AnyToken, Body, Command, Names, Short, TheHost, Token

MOST_TOKENS = 500


class NewMatch(Body):
    level: Level | None = Field(default=Level.CASUAL, description="null for two people")
    rules: Short = Field(default="", description="as on a record's Rules line")
    leader: Literal["A", "B"] | None = None
    names: Names = Names()


class Tokens(Body):
    tokens: list[Short] = Field(max_length=MOST_TOKENS)


router = APIRouter(prefix="/api/v1")


@router.post("/matches", status_code=HTTPStatus.CREATED, dependencies=[NewMatchAllowed])
async def start_match(host: TheHost, wanted: NewMatch | None = None) -> JSONResponse:
    """Start a match. The answer has its id, and a token for each seat that a person takes."""
    wanted = wanted or NewMatch()
    leader = Seat[wanted.leader] if wanted.leader else None
    names = wanted.names.A, wanted.names.B
    started = await host.start(wanted.level, read_rules(wanted.rules), leader, names)
    return JSONResponse(started, HTTPStatus.CREATED)


@router.get("/matches/{match_id}")
async def get_report(host: TheHost, match_id: str, token: AnyToken) -> JSONResponse:
    """The match as the token's seat sees it; with no token, as an onlooker does."""
    return JSONResponse(await host.report(match_id, token))


@router.post("/matches/{match_id}/commands")
async def send_command(host: TheHost, match_id: str, token: Token, sent: Command) -> JSONResponse:
    """Act for the token's seat. The answer is its new report, with the computer's replies."""
    hosted = await host.command(match_id, token, sent.command, sent.version)
    return JSONResponse(hosted.report(hosted.seat_of(token)))


@router.get("/matches/{match_id}/record", response_class=PlainTextResponse)
async def get_record(host: TheHost, match_id: str, token: AnyToken) -> str:
    """The record, without the deal of an unfinished round."""
    return await host.record(match_id, token)


@router.post("/summaries")
async def list_matches(host: TheHost, held: Tokens) -> JSONResponse:
    """How each match stands that these tokens have a seat at. It changes nothing."""
    return JSONResponse({"matches": await host.summaries(held.tokens)})


@router.get("/levels")
def list_levels(request: Request, host: TheHost, rules: Short = "") -> JSONResponse:
    """The levels that can play under these house rules, and why the others cannot."""
    levels, obstacle = levels_on_offer(read_rules(rules), host.strategy_for)
    message = obstacle and wording_for(request).tell(obstacle)
    return JSONResponse({"levels": levels, "message": message})


@router.get("/teaching")
def get_teaching() -> JSONResponse:
    """The lessons, the designer's example round, and the examples of the rules page."""
    return JSONResponse(teaching_report())
