"""Follows a table's events in time: who is kept waiting, and for how long that may go on.

`docs/online.md` and `docs/online-methods.md` state these lengths, which are in milliseconds.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from binary_matchbox.protocol.clocks import Awaited
from binary_matchbox.protocol.events import Event
from binary_matchbox.rules import Seat, TimeControl

from .clock import Clock, Stopwatch

SECOND, MINUTE, HOUR = 1000, 60_000, 3_600_000

ALLOWANCE = SECOND
"""Is not counted after each move or deal, while that reaches the other screen and is shown."""
GRACE = SECOND
"""A move that was sent as the clock ran out has this long to arrive."""
SUMMARY = 12 * SECOND
FIRST_MOVE, FIRST_MOVE_IF_ARRANGED = 5 * MINUTE, MINUTE
ABANDONED, ABANDONED_IF_ARRANGED = 24 * HOUR, 5 * MINUTE


@dataclass(frozen=True, slots=True)
class Timing:
    """All of it follows from the events."""

    watch: Stopwatch = Stopwatch(0)  # noqa: RUF009  (it is frozen)
    """Has run since the last move or deal."""
    clock: Clock | None = None
    organiser: str | None = None
    """Whoever arranged the match, if its players did not."""
    have_moved: frozenset[Seat] = frozenset()
    ready: frozenset[Seat] = frozenset()
    """For the next round."""

    @property
    def has_begun(self) -> bool:
        return len(self.have_moved) == len(Seat)

    @property
    def is_paused(self) -> bool:
        return self.watch.since is None

    def wait_for(self, to_move: Seat | None) -> tuple[Awaited, int] | None:
        """In a match that is in play: what is awaited, and at what reading the wait is over."""
        if to_move is None:
            return ("next_round", SUMMARY) if self.clock else None
        if not self.has_begun and (self.clock or self.organiser):
            return "first_move", FIRST_MOVE_IF_ARRANGED if self.organiser else FIRST_MOVE
        return ("move", self.clock.left[to_move] + GRACE) if self.clock else None

    @property
    def abandoned_at(self) -> int | None:
        """With no clock: from when the seat that is to move counts as having left."""
        if self.clock:
            return None
        return self.watch.reaches(ABANDONED_IF_ARRANGED if self.organiser else ABANDONED)

    def after(self, event: Event, to_move: Seat | None, computer: Seat | None) -> Timing:
        """`to_move` is from before the event."""
        at, watch, clock = event["at"] or 0, self.watch, self.clock
        if event["type"] == "moved":
            seat, have_moved = Seat[event["seat"]], self.have_moved
            if not self.has_begun:
                have_moved |= {seat}
            elif clock:
                clock = clock.after_move(seat, watch.reading(at))
            if seat is computer:  # its moves come all at once, and are shown one by one
                at = max(at, watch.since or 0)
            return Timing(Stopwatch(at + ALLOWANCE), clock, self.organiser, have_moved)
        if event["type"] == "dealt":
            return replace(self, watch=Stopwatch(at + ALLOWANCE), ready=frozenset())
        if event["type"] == "named" and not (self.organiser or self.have_moved):  # a guest joined
            return replace(self, watch=Stopwatch(at + ALLOWANCE))
        if event["type"] == "clock_set":
            return replace(self, clock=Clock.of(TimeControl(event["initial"], event["increment"])))
        if event["type"] == "arranged":
            return replace(self, organiser=event["organiser"])
        if event["type"] == "ready":
            return replace(self, ready=self.ready | {Seat[event["seat"]]})
        if event["type"] == "paused":
            return replace(self, watch=watch.stopped(at))
        if event["type"] == "resumed":
            return replace(self, watch=watch.started(at + ALLOWANCE))
        if event["type"] == "interrupted":
            return replace(self, watch=watch.skipping(at, event["until"]))
        if event["type"] in ("ended", "called_off"):
            if clock and to_move is not None and self.has_begun:
                clock = clock.charged(to_move, watch.reading(at))
            return replace(self, watch=Stopwatch(at), clock=clock)
        return self
