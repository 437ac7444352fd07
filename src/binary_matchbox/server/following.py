"""One client's following of a match, by WebSocket or by polling: what it has yet to be told."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from binary_matchbox.rules import Seat
from binary_matchbox.table import Json

from .host import Host
from .hosted import Hosted


@dataclass
class Follower:
    host: Host
    match_id: str
    seat: Seat | None
    bell: asyncio.Event
    revision: int = 0
    present: list[str] | None = None
    _told: Hosted | None = field(default=None, init=False)

    async def news(self) -> Json:
        """Waits until the client is out of date, and says how."""
        while True:
            self.bell.clear()
            hosted = await self.host.matches.recall(self.match_id)
            present = self.host.audience.present(self.match_id)
            has_changed = hosted.revision > self.revision
            if has_changed or present != self.present or self.host.audience.is_dismissed:
                break
            await self.bell.wait()
        self.revision, self.present = max(hosted.revision, self.revision), present
        return self.standing() | (self._report(hosted) if has_changed else {})

    def standing(self) -> Json:
        return {"revision": self.revision, "present": self.present}

    def _report(self, hosted: Hosted) -> Json:
        told, self._told = self._told, hosted
        skip = 0
        if told and not told.is_waiting:
            before, now = told.table.match, hosted.table.match
            skip = len(before.round.history) + 1 if before.round_number == now.round_number else 0
        return {"report": hosted.report(self.seat, skip), "skipped": skip}


@asynccontextmanager
async def following(host: Host, match_id: str, token: str | None) -> AsyncIterator[Follower]:
    # The bell comes before the read, so that no change can fall between the two.
    with host.audience.following(match_id) as bell:
        seat = (await host.matches.read(match_id)).admit(token)
        with host.audience.seated(match_id, seat):
            yield Follower(host, match_id, seat, bell)
