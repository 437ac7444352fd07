"""Tells a monitor whether a move could be saved just now."""

from datetime import datetime
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from binary_matchbox.protocol import Health
from binary_matchbox.server.infra.database.schema import matches
from binary_matchbox.server.infra.http.admission import HEALTH_PATH
from binary_matchbox.server.infra.http.listener import HEALTHY
from binary_matchbox.server.infra.identifiers import new_id
from binary_matchbox.server.infra.services import Services

router = APIRouter()


@router.head(HEALTH_PATH, include_in_schema=False)
@router.get(HEALTH_PATH, response_model=Health)
async def health(request: Request) -> JSONResponse:
    """200 while the database can be written to, and 503 while it cannot."""
    services: Services = request.app.state.services
    await services.writer.write("", partial(_add_a_row_and_delete_it, services.clock()))
    return JSONResponse(HEALTHY)


def _add_a_row_and_delete_it(now: datetime, connection: Connection) -> bool:
    """Only a write shows a full disk, or a database that has become read-only."""
    probe = new_id()
    blank = {"revision": 0, "online": False, "status": "", "summary": "", "saved": ""}
    connection.execute(matches.insert(), blank | {"id": probe, "updated_at": now})
    connection.execute(matches.delete().where(matches.c.id == probe))
    return True
