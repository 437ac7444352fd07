"""Version 1 of the JSON API. `docs/api.md` describes it."""

from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from binary_matchbox.players import Level
from binary_matchbox.records import read_record, read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.strategy import StrategyError
from binary_matchbox.table import replay_report, teaching_report
from binary_matchbox.wording import LONGEST_NAME

from .host import Host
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


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if bearer is None:
        raise HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return bearer.credentials


TheHost = Annotated[Host, Depends(_host)]
Token = Annotated[str, Depends(_token)]

router = APIRouter(prefix="/api/v1")


@router.post("/matches", status_code=HTTPStatus.CREATED)
def start_match(host: TheHost, wanted: NewMatch | None = None) -> JSONResponse:
    """Start a match. The answer has its id, and a token for each seat that a person takes."""
    wanted = wanted or NewMatch()
    leader = Seat[wanted.leader] if wanted.leader else None
    names = wanted.names.A, wanted.names.B
    started = host.start(wanted.level, read_rules(wanted.rules), leader, names)
    return JSONResponse(started, HTTPStatus.CREATED)


@router.get("/matches/{match_id}")
def get_report(host: TheHost, match_id: str, token: Token) -> JSONResponse:
    """The match as the token's seat sees it."""
    return JSONResponse(host.report(match_id, token))


@router.post("/matches/{match_id}/commands")
def send_command(host: TheHost, match_id: str, token: Token, sent: Command) -> JSONResponse:
    """Act for the token's seat. The answer is its new report, with the computer's replies."""
    return JSONResponse(host.command(match_id, token, sent.command, sent.version))


@router.get("/matches/{match_id}/record", response_class=PlainTextResponse)
def get_record(host: TheHost, match_id: str, token: Token) -> str:
    """The record, without the deal of an unfinished round."""
    return host.record(match_id, token)


@router.post("/summaries")
def list_matches(host: TheHost, held: Tokens) -> JSONResponse:
    """How each match stands that these tokens have a seat at. It changes nothing."""
    return JSONResponse({"matches": host.store.summaries(held.tokens)})


@router.post("/replays")
async def read_replay(request: Request) -> JSONResponse:
    """Check the record that is the request's body, and give every move of it. Nothing is stored."""
    data = await request.body()
    return await run_in_threadpool(lambda: JSONResponse(replay_report(read_record(data))))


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
