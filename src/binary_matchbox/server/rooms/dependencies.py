"""What the routes of rooms ask FastAPI to hand them, and whose token a request has."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.server.infra.limits import Usage, address_of
from binary_matchbox.tournament.room import Room

from .service import RoomService

MAY_CONFLICT = refuses(HTTPStatus.CONFLICT)


async def _service(request: Request) -> RoomService:
    rooms: RoomService = request.app.state.rooms
    return rooms


async def _allow_new_room(request: Request) -> None:
    usage: Usage = request.app.state.usage
    usage.new_rooms.take(address_of(request.client))


async def _allow_new_player(request: Request) -> None:
    usage: Usage = request.app.state.usage
    usage.new_players.take(address_of(request.client))


Rooms = Annotated[RoomService, Depends(_service)]
NewRoomAllowed = Depends(_allow_new_room)
NewPlayerAllowed = Depends(_allow_new_player)


@contextmanager
def guessing(request: Request) -> Iterator[None]:
    """Only wrong guesses count. Past the limit a right one is refused too, lest it stand out."""
    usage: Usage = request.app.state.usage
    address = address_of(request.client)
    usage.guesses.check(address)
    try:
        yield
    except MatchboxError as error:
        if error.code in ("room.unknown", "room.bad_passcode"):
            usage.guesses.spend(address)
        raise


def player_in(room: Room, token: str) -> int:
    if (number := room.by_token_hash.get(hashed(token))) is None:
        raise MatchboxError("room.not_yours")
    return number


def check_organiser(room: Room, token: str) -> None:
    if hashed(token) not in room.organisers:
        raise MatchboxError("room.not_yours")
