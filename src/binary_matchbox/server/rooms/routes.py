"""The routes for coming into a room, watching it and playing in it. See `docs/tournaments.md`."""

import asyncio
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    PlayerReport,
    PlayerRequest,
    RoomCodeRequest,
    RoomEntryRequest,
    RoomJoinRequest,
    RoomNewsRequest,
    RoomReport,
    RoomRequest,
    RoomState,
    RoomTicket,
    RowReading,
    RowReadingRequest,
)
from binary_matchbox.rules import MatchboxError, Row
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.http.requests import Token
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.tournament import people
from binary_matchbox.tournament.codes import as_typed, could_be_a_code
from binary_matchbox.tournament.organising import chosen
from binary_matchbox.tournament.readings import slip_in, was_their_row
from binary_matchbox.tournament.room import Choices, Player, Room

from .dependencies import MAY_CONFLICT, NewPlayerAllowed, NewRoomAllowed, Rooms, guessing, player_in
from .queries import NoRoomError, add_reading
from .service import token_from

router = APIRouter(prefix="/api/v1")


def _ticket(room: Room, token: str) -> RoomTicket:
    player = room.by_token_hash.get(hashed(token))
    return {"id": room.id, "code": room.code, "token": token, "player": player}


@router.post(
    "/rooms",
    status_code=HTTPStatus.CREATED,
    response_model=RoomTicket,
    responses=MAY_CONFLICT,
    dependencies=[NewRoomAllowed],
)
async def open_room(rooms: Rooms, sent: RoomRequest | None = None) -> JSONResponse:
    """Open a room. The answer has its code, and the organiser's token."""
    sent = sent or {}
    token = token_from(sent.get("key"), "opening")
    reports = await rooms.open(chosen(Choices(), sent), token)
    return JSONResponse(_ticket(reports.room, token), HTTPStatus.CREATED)


@router.post("/room-codes", response_model=RoomState, responses=refuses(HTTPStatus.NOT_FOUND))
async def find_room(request: Request, rooms: Rooms, sent: RoomCodeRequest) -> JSONResponse:
    """Find the room that has a code. Wrong codes are limited."""
    if not could_be_a_code(code := as_typed(sent["code"])):
        raise NoRoomError  # a slip that no room could match is not counted as a guess
    with guessing(request):
        if (room_id := await asyncio.to_thread(rooms.queries.id_for, code)) is None:
            raise NoRoomError
        reports = await rooms.ask(room_id)
    return JSONResponse(reports.state(rooms.now()))


@router.post(
    "/rooms/{room_id}/join",
    response_model=RoomTicket,
    responses=MAY_CONFLICT,
    dependencies=[NewPlayerAllowed],
)
async def join_room(rooms: Rooms, room_id: str, sent: RoomJoinRequest) -> JSONResponse:
    """Join a room with a nickname."""
    token = token_from(sent.get("key"), f"{room_id}/joining")
    player = Player(sent["name"], hashed(token), is_bot=sent.get("bot", False))
    reports = await rooms.ask(room_id, lambda room, now: people.joined(room, player, now))
    return JSONResponse(_ticket(reports.room, token))


@router.post("/rooms/{room_id}/enter", response_model=RoomTicket, responses=MAY_CONFLICT)
async def enter_room(
    request: Request, rooms: Rooms, room_id: str, sent: RoomEntryRequest
) -> JSONResponse:
    """Use a passcode from the organiser. Wrong ones are limited, together with wrong codes."""
    code = as_typed(sent["passcode"])
    token = token_from(sent.get("key"), f"{room_id}/entering/{code}")
    with guessing(request):
        reports = await rooms.ask(
            room_id, lambda room, now: people.entered(room, code, hashed(token), now)
        )
    return JSONResponse(_ticket(reports.room, token))


@router.post("/rooms/{room_id}/news", response_model=RoomReport)
async def watch_room(
    rooms: Rooms, room_id: str, sent: RoomNewsRequest | None = None
) -> JSONResponse:
    """What an onlooker may know, once it differs from the tag's report, or after 5 seconds."""
    reports = await rooms.news(room_id, sent.get("tag") if sent else None, lambda _: None)
    return JSONResponse(reports.for_onlooker(rooms.now()))


@router.post("/rooms/{room_id}/player/news", response_model=PlayerReport)
async def player_news(
    rooms: Rooms, room_id: str, token: Token, sent: RoomNewsRequest | None = None
) -> JSONResponse:
    """A player's report, once something that concerns them has changed, or after 5 seconds."""
    tag = sent.get("tag") if sent else None
    reports = await rooms.news(room_id, tag, partial(player_in, token=token))
    return JSONResponse(reports.for_player(player_in(reports.room, token), token, rooms.now()))


@router.post("/rooms/{room_id}/player", response_model=PlayerReport, responses=MAY_CONFLICT)
async def tell_room(rooms: Rooms, room_id: str, token: Token, sent: PlayerRequest) -> JSONResponse:
    """Leave a room, come back to it, or say whether it was fun and clear."""
    reports = await rooms.ask(
        room_id, lambda room, now: people.with_own_word(room, player_in(room, token), sent, now)
    )
    return JSONResponse(reports.for_player(player_in(reports.room, token), token, rooms.now()))


@router.post("/rooms/{room_id}/player/readings", response_model=RowReading, responses=MAY_CONFLICT)
async def read_row(
    rooms: Rooms, room_id: str, token: Token, sent: RowReadingRequest
) -> JSONResponse:
    """Hand in a player's reading of their own row, which the organiser is told of."""
    room = (await rooms.ask(room_id)).room
    player = player_in(room, token)
    if not room.choices.reads_rows:
        raise MatchboxError("room.not_asked")
    if not any(room.games[game].match_id == sent["match"] for game in room.games_of[player]):
        raise MatchboxError("room.no_match")
    match, row = await rooms.matches.cache.read(sent["match"]), Row(sent["row"])
    if not was_their_row(match.table.match, sent["round"], match.seat_of(token), row):
        raise MatchboxError("room.not_your_row")
    question = {"room_id": room_id, "player": player, "match_id": match.id}
    question |= {"round": sent["round"], "length": len(row)}
    slip, place = slip_in(row, sent["answer"])
    add = partial(add_reading, question=question, answer={"slip": slip, "place": place})
    return JSONResponse(
        RowReading(is_right=await rooms.services.writer.write(f"room/{room_id}", add))
    )
