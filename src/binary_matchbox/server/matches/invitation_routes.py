"""The routes for a match between two devices. `docs/api.md` describes them."""

import asyncio
import datetime
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.server.infra.http.requests import AnyToken, Body, Name, Short, Token
from binary_matchbox.table import MatchOptions

from .dependencies import Matches, NewMatchAllowed
from .following import following

HOLD_SECONDS = 5.0  # a poll's longest wait, well inside any proxy's patience

router = APIRouter(prefix="/api/v1")


class Dated(Body):
    date: datetime.date | None = Field(default=None, description="today, where the player is")


class Invitation(Dated):
    name: Name = ""
    rules: Short = Field(default="", description="as on a record's Rules line")
    leader: Literal["A", "B"] | None = None


class Guest(Body):
    name: Name = ""
    key: Annotated[str, Field(min_length=16, max_length=200)] | None = Field(
        default=None, description="a random secret, which makes it safe to ask again"
    )


class Known(Body):
    revision: int = 0
    present: list[Literal["A", "B"]] | None = Field(default=None, max_length=2)


@router.post("/invitations", status_code=HTTPStatus.CREATED, dependencies=[NewMatchAllowed])
async def invite(matches: Matches, wanted: Invitation | None = None) -> JSONResponse:
    """Start a match whose seat B is open to whoever has its id."""
    wanted = wanted or Invitation()
    leader = Seat[wanted.leader] if wanted.leader else None
    rules, names = read_rules(wanted.rules), (wanted.name, "")
    started = await matches.start(
        MatchOptions(None, rules, leader, names, wanted.date), online=True
    )
    return JSONResponse(started, HTTPStatus.CREATED)


@router.post("/matches/{match_id}/join")
async def join(matches: Matches, match_id: str, guest: Guest | None = None) -> JSONResponse:
    """Take the open seat."""
    guest = guest or Guest()
    token = await matches.join(match_id, guest.name, guest.key)
    return JSONResponse({"id": match_id, "tokens": {"B": token}})


@router.post("/matches/{match_id}/withdraw")
async def withdraw(matches: Matches, match_id: str, token: Token) -> JSONResponse:
    """Delete an invitation that nobody has taken."""
    await matches.withdraw(match_id, token)
    return JSONResponse({})


@router.post("/matches/{match_id}/rematch", dependencies=[NewMatchAllowed])
async def rematch(
    matches: Matches, match_id: str, token: Token, asked: Dated | None = None
) -> JSONResponse:
    """Ask for a rematch, or accept the rival's."""
    match = await matches.rematch(match_id, token, asked.date if asked else None)
    return JSONResponse(match.report(match.seat_of(token)))


@router.post("/matches/{match_id}/news")
async def poll(
    matches: Matches, match_id: str, token: AnyToken, known: Known | None = None
) -> JSONResponse:
    """Answers when the match or who is present differs from what is known, or after 5 seconds."""
    known = known or Known()
    async with following(matches, match_id, token) as follower:
        follower.revision = known.revision
        follower.present = None if known.present is None else list(known.present)
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                return JSONResponse(await follower.news())
        return JSONResponse(follower.standing())
