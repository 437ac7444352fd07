"""The routes by which the organiser runs a room. See `docs/tournaments.md`."""

from contextlib import suppress
from functools import partial
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    Empty,
    FinishRequest,
    NewPlayerRequest,
    OrganiserReport,
    Passcode,
    PasscodeRequest,
    PlayerChange,
    ResultRequest,
    RoomChange,
    RoomNewsRequest,
)
from binary_matchbox.server.infra.http.requests import Token
from binary_matchbox.server.infra.identifiers import hashed, random_text
from binary_matchbox.tournament import organising, people
from binary_matchbox.tournament.codes import ALPHABET, PASSCODE_LENGTH
from binary_matchbox.tournament.reports import Reports
from binary_matchbox.tournament.room import Player, Room

from .dependencies import MAY_CONFLICT, NewPlayerAllowed, Rooms, check_organiser
from .director import Edit
from .queries import NoRoomError
from .service import RoomService, token_from

PREFIX = "/api/v1/rooms/{room_id}/organiser"

router = APIRouter(prefix=PREFIX)
_command = partial(router.post, response_model=OrganiserReport, responses=MAY_CONFLICT)


class Office(NamedTuple):
    """A room as somebody asks for it who claims to be its organiser."""

    rooms: RoomService
    room_id: str
    token: str

    async def ask(self, edit: Edit | None = None) -> Reports:
        def checked(room: Room, now: float) -> Room:
            check_organiser(room, self.token)
            return edit(room, now) if edit else room

        return await self.rooms.ask(self.room_id, checked)

    async def answer(self, edit: Edit) -> JSONResponse:
        return JSONResponse((await self.ask(edit)).for_organiser(self.rooms.now()))


async def _office(rooms: Rooms, room_id: str, token: Token) -> Office:
    return Office(rooms, room_id, token)


Organiser = Annotated[Office, Depends(_office)]


@router.post("/news", response_model=OrganiserReport)
async def organiser_news(office: Organiser, sent: RoomNewsRequest | None = None) -> JSONResponse:
    """The organiser's report, once it differs from the tag's, or after 5 seconds."""
    rooms, room_id, token = office
    tag = sent.get("tag") if sent else None
    reports = await rooms.news(room_id, tag, partial(check_organiser, token=token))
    return JSONResponse(reports.for_organiser(rooms.now()))


@_command("")
async def change_room(office: Organiser, sent: RoomChange) -> JSONResponse:
    """Lock the room, pause it, hide its rankings, or change another choice."""
    return await office.answer(lambda room, now: organising.with_choices(room, sent, now))


@_command("/start")
async def start_room(office: Organiser) -> JSONResponse:
    """Pair the first matches. People can still join afterwards."""
    return await office.answer(organising.started)


@_command("/finish")
async def finish_room(office: Organiser, sent: FinishRequest | None = None) -> JSONResponse:
    """Pair nobody else. The room ends when the matches in play have."""
    calls_off = bool(sent and sent.get("call_off"))
    return await office.answer(lambda room, now: organising.finished(room, calls_off, now))


@_command("/players", dependencies=[NewPlayerAllowed])
async def add_player(office: Organiser, sent: NewPlayerRequest) -> JSONResponse:
    """Add somebody who has no device, and plays with real cards."""
    mark = hashed(token_from(sent.get("key"), f"{office.room_id}/adding"))
    player = Player(sent["name"], f"-{mark}", has_device=False)  # which is no token's hash
    return await office.answer(lambda room, now: people.joined(room, player, now))


@_command("/players/{number}")
async def change_player(office: Organiser, number: int, sent: PlayerChange) -> JSONResponse:
    """Rename a player, mark them as away or back, remove them, or undo that."""
    return await office.answer(lambda room, now: people.changed(room, number, sent, now))


@_command("/matches/{number}")
async def enter_result(office: Organiser, number: int, sent: ResultRequest) -> JSONResponse:
    """Enter the result of a match with real cards, settle one that is stuck, or correct any."""
    winner = sent["winner"]
    return await office.answer(lambda room, now: organising.with_result(room, number, winner, now))


@_command("/passcodes", response_model=Passcode)
async def make_passcode(office: Organiser, sent: PasscodeRequest) -> JSONResponse:
    """Get a short code that lets one device in, as a player or as the organiser."""
    player, code = sent["player"], random_text(PASSCODE_LENGTH, ALPHABET)

    def edit(room: Room, now: float) -> Room:
        nonlocal code
        code = people.passcode_for(room, player, now) or code
        return people.with_pass(room, player, code, now)

    await office.ask(edit)
    return JSONResponse(Passcode(passcode=code, seconds_left=people.PASSCODE_SECONDS))


@router.post("/delete", response_model=Empty)
async def delete_room(office: Organiser) -> JSONResponse:
    """Delete the room, with its names, results, readings and matches."""
    with suppress(NoRoomError):
        await office.ask()
        await office.rooms.delete(office.room_id)
        await office.ask()  # so that its followers hear at once
    return JSONResponse(Empty())
