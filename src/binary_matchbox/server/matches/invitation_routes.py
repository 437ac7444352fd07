"""The routes for a match between two devices. `docs/api.md` describes them."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    Empty,
    InvitationRequest,
    JoinRequest,
    News,
    NewsRequest,
    RematchRequest,
    Report,
    Ticket,
    Time,
)
from binary_matchbox.protocol.reading import date_of
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.http.requests import OptionalToken, Token
from binary_matchbox.table.events import milliseconds
from binary_matchbox.table.requests import invitation_options

from .dependencies import Matches, NewMatchAllowed
from .following import following

HOLD_SECONDS = 5.0  # a poll's longest wait, well inside any proxy's patience

_MAY_CONFLICT = refuses(HTTPStatus.CONFLICT)

router = APIRouter(prefix="/api/v1")


@router.post(
    "/invitations",
    status_code=HTTPStatus.CREATED,
    response_model=Ticket,
    dependencies=[NewMatchAllowed],
)
async def invite(matches: Matches, sent: InvitationRequest | None = None) -> JSONResponse:
    """Start a match whose seat B is open to whoever has its id."""
    ticket = await matches.start(invitation_options(sent or {}), online=True)
    return JSONResponse(ticket, HTTPStatus.CREATED)


@router.post("/matches/{match_id}/join", response_model=Ticket, responses=_MAY_CONFLICT)
async def join(matches: Matches, match_id: str, sent: JoinRequest | None = None) -> JSONResponse:
    """Take the open seat."""
    sent = sent or {}
    token = await matches.join(
        match_id, sent.get("name", ""), sent.get("key"), sent.get("bot", False)
    )
    return JSONResponse(Ticket(id=match_id, tokens={"B": token}))


@router.post("/matches/{match_id}/withdraw", response_model=Empty, responses=_MAY_CONFLICT)
async def withdraw(matches: Matches, match_id: str, token: Token) -> JSONResponse:
    """Delete an invitation that nobody has taken."""
    await matches.withdraw(match_id, token)
    return JSONResponse(Empty())


@router.post(
    "/matches/{match_id}/rematch",
    response_model=Report,
    responses=_MAY_CONFLICT,
    dependencies=[NewMatchAllowed],
)
async def rematch(
    matches: Matches, match_id: str, token: Token, sent: RematchRequest | None = None
) -> JSONResponse:
    """Ask for a rematch, or accept the rival's."""
    match = await matches.rematch(match_id, token, date_of(sent) if sent else None)
    return JSONResponse(match.report(match.seat_of(token)))


@router.get("/time", response_model=Time)
async def tell_time(matches: Matches) -> JSONResponse:
    """The server's time, which a report's `wait` goes by."""
    return JSONResponse(Time(now=milliseconds(matches.services.clock())))


@router.post("/matches/{match_id}/news", response_model=News)
async def poll(
    matches: Matches, match_id: str, token: OptionalToken, sent: NewsRequest | None = None
) -> Response:
    """Answers when the match or who is present differs from what is known, or after 5 seconds.

    A WebSocket at this path brings the same news. It takes a `ClientMessage`, and sends a
    `ServerMessage`.
    """
    sent = sent or {}
    async with following(matches, match_id, token) as follower:
        follower.revision, follower.present = sent.get("revision", 0), sent.get("present")
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                return Response(await follower.news(), media_type=JSONResponse.media_type)
        return JSONResponse(follower.standing())
