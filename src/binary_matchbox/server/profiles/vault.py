"""What a profile holds, sealed: its seats and its progress. Each change is a compare-and-swap."""

import json
from collections.abc import Callable

from sqlalchemy import RowMapping

from binary_matchbox.protocol import HeldProgress, HeldSeat, HeldSeats
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.identifiers import hashed, new_id

from . import queries
from .sealing import opened, sealed
from .seats import with_seats
from .store import Store
from .visitor import NoProfileError, Visitor


def vault_row(link: str, seats: str = "", progress: str = "") -> queries.Row:
    return (
        {"link_hash": hashed(link)}
        | _columns("seats", seats, link)
        | _columns("progress", progress, link)
    )


def _columns(part: str, text: str, link: str) -> dict[str, object]:
    return {part: sealed(text, link), f"{part}_stamp": new_id()}


class Vault:
    """One profile's vault, opened by a visitor. `allow_growth` may refuse a number of bytes."""

    def __init__(self, store: Store, visitor: Visitor, allow_growth: Callable[[int], None]) -> None:
        self._store, self._allow_growth = store, allow_growth
        self._id, self._link = visitor.id, visitor.link

    async def read(self, part: str) -> tuple[str, str]:
        """The text of "seats" or "progress", and its stamp."""
        row = await self._row(part)
        return self._text(row, part), row[f"{part}_stamp"]

    async def progress(self) -> HeldProgress:
        progress, stamp = await self.read("progress")
        return HeldProgress(progress=progress, stamp=stamp)

    async def replace_progress(self, progress: str, replaces: str) -> str:
        row = await self._row("progress")
        if row["progress_stamp"] != replaces or not (
            stamp := await self._swap(row, "progress", progress)
        ):
            raise MatchboxError("profile.stale")
        return stamp

    async def add_seats(self, sent: list[HeldSeat], known: str | None = None) -> HeldSeats:
        while True:
            row = await self._row("seats")
            held: list[HeldSeat] = json.loads(self._text(row, "seats") or "[]")
            seats, stamp = with_seats(held, sent), row["seats_stamp"]
            if seats == held or (stamp := await self._swap(row, "seats", json.dumps(seats))):
                return HeldSeats(stamp=stamp, seats=None if known == row["seats_stamp"] else seats)

    async def _row(self, part: str) -> RowMapping:
        row = await self._store.read(queries.by_link, hashed(self._link), part, f"{part}_stamp")
        if row is None:
            raise NoProfileError
        return row

    def _text(self, row: RowMapping, part: str) -> str:
        """A damaged part is empty, and so the devices fill it again."""
        return opened(row[part], self._link) or ""

    async def _swap(self, row: RowMapping, part: str, text: str) -> str | None:
        """The new stamp, or None if another change came first. Renewing changes both stamps."""
        stamp, values = f"{part}_stamp", _columns(part, text, self._link)
        self._allow_growth(max(0, len(text.encode(errors="replace")) - len(row[part])))
        is_made = await self._store.write(queries.swap_vault, self._id, {stamp: row[stamp]}, values)
        return str(values[stamp]) if is_made else None
