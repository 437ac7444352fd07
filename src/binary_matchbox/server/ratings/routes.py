"""The routes of the queue and the ratings. `docs/api.md` describes them."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    HidingRequest,
    Leaderboard,
    MatchRatings,
    OwnRating,
    Queue,
    QueueRequest,
)
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.limits import Usage, address_of
from binary_matchbox.server.matches.dependencies import Matches
from binary_matchbox.server.profiles.dependencies import (
    NEEDS_PROFILE,
    ChangeAllowed,
    MaybeSignedIn,
    Profiles,
    SignedIn,
)

from . import ledger, reports
from .queue import QueueService

_MAY_BE_OFF = refuses(HTTPStatus.NOT_FOUND)

router = APIRouter(prefix="/api/v1")


async def _queue(request: Request) -> QueueService:
    if not request.app.state.offers_ratings:
        raise MatchboxError("rating.off")
    queue: QueueService = request.app.state.queue
    return queue


OpenQueue = Annotated[QueueService, Depends(_queue)]


@router.post("/queue", response_model=Queue, responses=NEEDS_PROFILE | _MAY_BE_OFF)
async def seek_rival(
    request: Request, queue: OpenQueue, visitor: SignedIn, sent: QueueRequest | None = None
) -> JSONResponse:
    """Join the queue for a rated match. Ask again after each answer, until one has the match."""
    usage: Usage = request.app.state.usage
    address = address_of(request.client)
    with usage.seekers.holding_one(address):
        if not await queue.has_place(visitor):
            usage.queue_joins.take(address)
        return JSONResponse(await queue.attend(visitor, (sent or {}).get("wait", False)))


@router.post("/queue/leave", response_model=Queue, responses=NEEDS_PROFILE | _MAY_BE_OFF)
async def leave_queue(queue: OpenQueue, visitor: SignedIn) -> JSONResponse:
    """Leave the queue. If a match has been made already, the answer has it."""
    return JSONResponse(await queue.leave(visitor))


@router.get(
    "/leaderboard",
    response_model=Leaderboard,
    responses=_MAY_BE_OFF,
    dependencies=[Depends(_queue)],
)
async def leaderboard(request: Request, profiles: Profiles, visitor: MaybeSignedIn) -> JSONResponse:
    """The best ratings on this server."""
    viewer, now = visitor.id if visitor else None, request.app.state.services.clock()
    return JSONResponse(await profiles.store.read(reports.leaderboard, viewer, now))


@router.get("/rating", response_model=OwnRating, responses=NEEDS_PROFILE)
async def own_rating(request: Request, profiles: Profiles, visitor: SignedIn) -> JSONResponse:
    """The asker's rating, with its history."""
    state = request.app.state
    now, ranks = state.services.clock(), state.offers_ratings
    return JSONResponse(await profiles.store.read(reports.own_rating, visitor.id, now, ranks))


@router.post(
    "/rating/hiding",
    response_model=OwnRating,
    responses=NEEDS_PROFILE,
    dependencies=[ChangeAllowed],
)
async def hide_ratings(
    request: Request, profiles: Profiles, visitor: SignedIn, sent: HidingRequest
) -> JSONResponse:
    """Hide all ratings from the asker, and theirs from everyone; or show them again."""
    now = request.app.state.services.clock()
    await profiles.store.write(ledger.hide, visitor.id, sent["hidden"], now)
    return await own_rating(request, profiles, visitor)


@router.get("/matches/{match_id}/ratings", response_model=MatchRatings)
async def match_ratings(
    matches: Matches, profiles: Profiles, visitor: MaybeSignedIn, match_id: str
) -> JSONResponse:
    """The players' ratings before a rated match, and after it."""
    (await matches.cache.recall(match_id)).admit(None)
    viewer = visitor.id if visitor else None
    return JSONResponse(await profiles.store.read(reports.at_match, match_id, viewer))
