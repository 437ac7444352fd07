"""Tells a monitor whether a move could be saved just now."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from binary_matchbox.server.infra.database.schema import matches
from binary_matchbox.server.infra.database.writer import Writer
from binary_matchbox.server.infra.http.admission import HEALTH_PATH
from binary_matchbox.server.infra.http.listener import HEALTHY
from binary_matchbox.server.infra.identifiers import new_id

router = APIRouter()


@router.head(HEALTH_PATH, include_in_schema=False)
@router.get(HEALTH_PATH)
async def health(request: Request) -> dict[str, str]:
    """200 while the database can be written to, and 503 while it cannot."""
    writer: Writer = request.app.state.writer
    await writer.write("", _add_a_row_and_delete_it)
    return HEALTHY


def _add_a_row_and_delete_it(connection: Connection) -> bool:
    """Only a write shows a full disk, or a database that has become read-only."""
    probe = new_id()
    blank = {"revision": 0, "online": False, "token_hash_a": "", "summary": "", "saved": ""}
    connection.execute(matches.insert(), blank | {"id": probe, "updated_at": datetime.now(UTC)})
    connection.execute(matches.delete().where(matches.c.id == probe))
    return True
