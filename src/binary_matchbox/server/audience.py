"""Who is following each match, here or through another process."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from binary_matchbox.rules import Seat

LINGER_SECONDS = 3.0  # so that a reload, or the gap between two polls, is not an absence

SeatAt = tuple[str, str]
"""A match's id, and the name of a seat at it."""


class Audience:
    def __init__(self) -> None:
        self.is_dismissed = False
        self.on_presence: Callable[[SeatAt, bool], None] = lambda _seat_at, _is_here: None
        self._bells: dict[str, set[asyncio.Event]] = {}
        self._here: Counter[SeatAt] = Counter()
        self._elsewhere: dict[SeatAt, dict[str, float]] = {}  # by process, until when

    @property
    def matches(self) -> list[str]:
        return list(self._bells)

    @property
    def seats(self) -> list[SeatAt]:
        return list(self._here)

    def is_following(self, match_id: str) -> bool:
        return match_id in self._bells

    @contextmanager
    def following(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever there may be news of the match."""
        bell = asyncio.Event()
        self._bells.setdefault(match_id, set()).add(bell)
        try:
            yield bell
        finally:
            self._bells[match_id].remove(bell)
            if not self._bells[match_id]:
                del self._bells[match_id]

    def ring(self, match_id: str) -> None:
        for bell in self._bells.get(match_id, ()):
            bell.set()

    def dismiss(self) -> None:
        """Ends every poll that is being held, since the server is stopping."""
        self.is_dismissed = True
        for match_id in self._bells:
            self.ring(match_id)

    @contextmanager
    def seated(self, match_id: str, seat: Seat | None) -> Iterator[None]:
        if seat:
            self._count((match_id, seat.name), 1)
        try:
            yield
        finally:
            if seat:
                loop = asyncio.get_running_loop()
                loop.call_later(LINGER_SECONDS, self._count, (match_id, seat.name), -1)

    def present(self, match_id: str) -> list[str]:
        seats = ((match_id, seat.name) for seat in Seat)
        return [
            seat_at[1] for seat_at in seats if seat_at in self._here or seat_at in self._elsewhere
        ]

    def heard(self, process: str, seats: Iterable[SeatAt], seconds: float) -> None:
        """Another process has these players, for this much longer unless it says so again."""
        for seat_at in seats:
            leases = self._elsewhere.pop(seat_at, {})
            was_there = bool(leases)
            leases[process] = monotonic() + seconds
            self._keep(seat_at, leases, was_there)

    def forget_the_silent(self) -> None:
        for seat_at in list(self._elsewhere):
            self._keep(seat_at, self._elsewhere.pop(seat_at), was_there=True)

    def _keep(self, seat_at: SeatAt, leases: dict[str, float], was_there: bool) -> None:
        now = monotonic()
        if current := {process: until for process, until in leases.items() if until > now}:
            self._elsewhere[seat_at] = current
        if bool(current) != was_there:
            self.ring(seat_at[0])

    def _count(self, seat_at: SeatAt, change: int) -> None:
        was_here = seat_at in self._here
        self._here[seat_at] += change
        if not self._here[seat_at]:
            del self._here[seat_at]
        if was_here != (seat_at in self._here):
            self.ring(seat_at[0])
            self.on_presence(seat_at, not was_here)
