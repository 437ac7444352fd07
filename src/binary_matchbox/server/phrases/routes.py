"""A phrase is kept in its match's row, so it travels as news, and all processes share its limit."""

from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from math import ceil

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import Empty, PhraseRequest, Said
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.http.requests import Token
from binary_matchbox.server.infra.limits import LimitError, address_of
from binary_matchbox.server.matches.dependencies import Matches
from binary_matchbox.server.matches.queries import Change
from binary_matchbox.server.matches.stored_match import Person, StoredMatch
from binary_matchbox.table.events import milliseconds
from binary_matchbox.table.frames import name_of

MOST_A_MINUTE = 4  # from each seat
MINUTE = 60_000

router = APIRouter(prefix="/api/v1")


@router.post(
    "/matches/{match_id}/phrases", response_model=Empty, responses=refuses(HTTPStatus.CONFLICT)
)
async def say(
    request: Request, matches: Matches, match_id: str, token: Token, sent: PhraseRequest
) -> JSONResponse:
    """Send a fixed phrase. It reaches everyone as news, in the report's `online.phrases`."""

    def edit(old: StoredMatch, now: datetime) -> Change:
        seat, at = name_of(old.seat_of(token)), milliseconds(now)
        if not (old.online and all(isinstance(who, Person) for who in old.occupants)):
            raise MatchboxError("phrase.not_here")
        recent = [said for said in old.phrases if said["at"] > at - MINUTE]
        own = [said["at"] for said in recent if said["seat"] == seat]
        if len(own) >= MOST_A_MINUTE:
            seconds = ceil((own[0] + MINUTE - at) / 1000)
            raise LimitError("limit.phrases", address_of(request.client), seconds)
        said = Said(number=old.revision, seat=seat, phrase=sent["phrase"], at=at)
        return Change(old, replace(old, phrases=(*recent, said)))

    await matches.cache.change(match_id, edit)
    return JSONResponse(Empty())
