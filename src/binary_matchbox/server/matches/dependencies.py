"""What the routes of matches ask FastAPI to hand them."""

from typing import Annotated

from fastapi import Depends, Request

from binary_matchbox.server.infra.limits import Usage, address_of

from .service import MatchService


async def _service(request: Request) -> MatchService:
    matches: MatchService = request.app.state.matches
    return matches


async def _allow_new_match(request: Request) -> None:
    usage: Usage = request.app.state.usage
    usage.new_matches.take(address_of(request.client))


Matches = Annotated[MatchService, Depends(_service)]
NewMatchAllowed = Depends(_allow_new_match)
