"""One client's following of a match, by WebSocket or by polling: what it has yet to be told."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field

from binary_matchbox.protocol import News, SeatName
from binary_matchbox.protocol.encoding import encode, merged
from binary_matchbox.rules import Seat
from binary_matchbox.server.infra.presence import Member
from binary_matchbox.table.frames import name_of

from .service import MatchService
from .stored_match import StoredMatch, topic_of

_SEATS = [name_of(seat) for seat in Seat]


@dataclass
class Follower:
    """`revision` and `present` are what the client has. It is told whenever either differs."""

    matches: MatchService
    match_id: str
    token: str | None
    wake_up: asyncio.Event
    revision: int = 0
    present: list[SeatName] | None = None
    _told: StoredMatch | None = field(default=None, init=False)
    _seat: Seat | None = field(default=None, init=False)
    _abandoned: SeatName | None = field(default=None, init=False)

    async def news(self) -> str:
        """Waits until the client is out of date, and says how: it gives `News`, as JSON."""
        here, topic = self.matches.services.presence, topic_of(self.match_id)
        while True:
            self.wake_up.clear()
            match = await self.matches.cache.recall(self.match_id)
            present = [seat for seat in _SEATS if Member(topic, seat) in here]
            # After a restore, the revision may be lower, or the same for another state.
            told = self._told
            has_changed = match.stamp != told.stamp if told else match.revision != self.revision
            seconds = self.matches.timekeeper.seconds_until_abandoned(match)
            was_abandoned = self._abandoned
            self._abandoned = name_of(match.table.to_move) if seconds == 0 else None
            # One that polls is a new follower each time, and hears of this when its wait is over.
            is_left = told is not None and self._abandoned != was_abandoned
            if has_changed or is_left or present != self.present:
                break
            if self.matches.services.pubsub.is_closed:
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds or None):
                    await self.wake_up.wait()
        self.revision, self.present = match.revision, present
        if not has_changed:
            return encode(self.standing())
        self._told = match
        skip = _frames_in_common(told, match) if told else 0
        if not (told and told.occupants is match.occupants):  # a restore can undo a joining
            self._seat = match.admit(self.token)
        report = match.report_as_json(self._seat, skip)
        return merged(encode(self.standing()), f'{{"skipped":{skip},"report":{report}}}')

    def standing(self) -> News:
        news: News = {"revision": self.revision, "present": self.present or []}
        if self._abandoned:
            news["abandoned"] = self._abandoned
        return news


def _frames_in_common(told: StoredMatch, match: StoredMatch) -> int:
    before, now = told.table.match, match.table.match
    moves = before.round.history
    if told.is_waiting or match.is_waiting or before.round_number != now.round_number:
        return 0
    goes_on = now.round.history[: len(moves)] == moves
    return len(moves) + 1 if goes_on and now.round.first_leader is before.round.first_leader else 0


@asynccontextmanager
async def following(
    matches: MatchService, match_id: str, token: str | None
) -> AsyncIterator[Follower]:
    # The subscription comes before the read, so that no change can fall between the two.
    with matches.services.pubsub.subscribe(topic := topic_of(match_id)) as wake_up:
        seat = (await matches.cache.read(match_id)).admit(token)
        with (
            matches.services.presence.attending(Member(topic, seat.name)) if seat else nullcontext()
        ):
            yield Follower(matches, match_id, token, wake_up)
