"""What a profile's download has of its rating, and what goes when it is deleted."""

from sqlalchemy import Connection

from binary_matchbox.server.infra.database.schema import rated_seats, ratings
from binary_matchbox.server.profiles.attachments import Attachment

from . import ledger, reports, seekers


def _export(connection: Connection, profile_id: str) -> object:
    if not (row := ledger.row_of(connection, profile_id)):
        return None
    return {key: row[key] for key in ("points", "deviation", "volatility", "matches", "hidden")} | {
        "rated_at": row["rated_at"].isoformat(),
        "history": reports.history(connection, profile_id, most=None),
    }


def _erase(connection: Connection, profile_id: str) -> None:
    seekers.remove(connection, profile_id)
    for table in ratings, rated_seats:
        connection.execute(table.delete().filter_by(profile_id=profile_id))


RATING = Attachment("rating", _export, _erase)
