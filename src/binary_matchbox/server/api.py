"""Version 1 of the JSON API. `docs/api.md` describes it."""

from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from binary_matchbox.players import Level
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.strategy import StrategyError
from binary_matchbox.table import teaching_report
from binary_matchbox.wording import LONGEST_NAME

from .host import Host
from .limits import NewMatchAllowed
from .refusals import wording_for

MOST_TOKENS = 500

Short = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Names(Body):
    A: Name = ""
    B: Name = ""


class NewMatch(Body):
    level: Level | None = Field(default=Level.CASUAL, description="null for two people")
    rules: Short = Field(default="", description="as on a record's Rules line")
    leader: Literal["A", "B"] | None = None
    names: Names = Names()


class Command(Body):
    command: Short = Field(description="a move in record notation, next_round or resign")
    version: int = Field(description="of the report that this answers", strict=True)


class Tokens(Body):
    tokens: list[Short] = Field(max_length=MOST_TOKENS)


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


async def _any_token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHost = Annotated[Host, Depends(_host)]
AnyToken = Annotated[str | None, Depends(_any_token)]


async def _token(token: AnyToken) -> str:
    if token is None:
        raise HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return token


Token = Annotated[str, Depends(_token)]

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
    try:
        host.strategy_for(read_rules(rules))
    except StrategyError as error:
        levels = [level for level in Level if not level.needs_strategy]
        return JSONResponse({"levels": levels, "message": wording_for(request).tell(error)})
    return JSONResponse({"levels": list(Level), "message": None})


@router.get("/teaching")
def get_teaching() -> JSONResponse:
    """The lessons, the designer's example round, and the examples of the rules page."""
    return JSONResponse(teaching_report())
