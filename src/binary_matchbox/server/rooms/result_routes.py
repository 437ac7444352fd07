"""The routes that give the organiser a room's results. See `docs/tournaments.md`."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from binary_matchbox.locale import Language
from binary_matchbox.protocol import RoomMatches, RoomReadings
from binary_matchbox.protocol.encoding import encode
from binary_matchbox.server.infra.http.computing import compute
from binary_matchbox.server.infra.http.refusals import wording_for
from binary_matchbox.server.infra.workers.pool import SLOW
from binary_matchbox.spreadsheets import SEPARATORS
from binary_matchbox.tournament.readings import class_readings
from binary_matchbox.tournament.reports import Reports
from binary_matchbox.tournament.spreadsheets import matches_csv, standings_csv
from binary_matchbox.tournament.takeaway import records_zip

from .organiser_routes import PREFIX, Office, Organiser

router = APIRouter(prefix=PREFIX)

_CSV, _ZIP = "text/csv", "application/zip"


async def _dialect(
    request: Request, lang: Language | None = None, separator: Literal[",", ";"] | None = None
) -> tuple[str, str]:
    language = lang or wording_for(request).language
    return language, separator or SEPARATORS[language]


_Dialect = Annotated[tuple[str, str], Depends(_dialect)]


def _a_file(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def _download(body: bytes, media_type: str, reports: Reports, name: str) -> Response:
    disposition = f'attachment; filename="{reports.room.code}-{name}"'
    return Response(body, headers={"Content-Disposition": disposition}, media_type=media_type)


async def _readings(office: Office, reports: Reports) -> RoomReadings:
    tallies = office.rooms.queries.tallies
    return await asyncio.to_thread(lambda: class_readings(reports.room, tallies(office.room_id)))


@router.get("/matches", response_model=RoomMatches)
async def list_room_matches(office: Organiser) -> Response:
    """Every pairing so far, with its result."""
    reports = await office.ask()
    body = await asyncio.to_thread(lambda: encode(RoomMatches(matches=reports.every_match())))
    return Response(body, media_type=JSONResponse.media_type)


@router.get("/readings", response_model=RoomReadings)
async def room_readings(office: Organiser) -> JSONResponse:
    """Who reads their rows well, and which place values trip the class."""
    return JSONResponse(await _readings(office, await office.ask()))


@router.get("/standings.csv", **_a_file(_CSV))
async def download_standings(office: Organiser, dialect: _Dialect) -> Response:
    """The standings and the readings. The language gives the separator, unless one is named."""
    reports = await office.ask()
    body = standings_csv(reports, await _readings(office, reports), *dialect)
    return _download(body, _CSV, reports, "standings.csv")


@router.get("/matches.csv", **_a_file(_CSV))
async def download_results(office: Organiser, dialect: _Dialect) -> Response:
    """Every pairing and its result. The language gives the separator, unless one is named."""
    reports = await office.ask()
    body = await asyncio.to_thread(matches_csv, reports, *dialect)
    return _download(body, _CSV, reports, "matches.csv")


@router.get("/records.zip", **_a_file(_ZIP))
async def download_records(request: Request, office: Organiser) -> Response:
    """The record of each match that was played on devices, without the deal of a round in play."""
    reports = await office.ask()
    ids = [game.match_id for game in reports.room.games.values() if game.match_id]
    saves = await asyncio.to_thread(office.rooms.queries.saves, ids)
    body = await compute(request, SLOW, records_zip, reports.room, saves)
    return _download(body, _ZIP, reports, "records.zip")
