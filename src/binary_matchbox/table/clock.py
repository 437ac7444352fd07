"""A game clock, as values. They are told the time, in milliseconds, and never read it."""

from __future__ import annotations

from dataclasses import dataclass

from binary_matchbox.rules import Pair, Seat, TimeControl


@dataclass(frozen=True, slots=True)
class Stopwatch:
    """Measures one wait, such as that for a move, leaving out the times when it was stopped."""

    since: int | None
    """When it starts or started counting again, or None while it is stopped."""
    banked: int = 0
    """What it had counted before that."""

    def reading(self, now: int) -> int:
        return self.banked + (0 if self.since is None else max(0, now - self.since))

    def reaches(self, reading: int) -> int | None:
        """When, if it is not stopped."""
        return None if self.since is None else self.since + reading - self.banked

    def stopped(self, now: int) -> Stopwatch:
        return Stopwatch(None, self.reading(now))

    def started(self, now: int) -> Stopwatch:
        return Stopwatch(now, self.banked) if self.since is None else self

    def skipping(self, start: int, end: int) -> Stopwatch:
        """The same without that stretch. Skipping it again changes nothing."""
        if self.since is None or self.since >= end:
            return self
        return Stopwatch(end, self.reading(start))


@dataclass(frozen=True, slots=True)
class Clock:
    """The time that each seat has, not counting the move that is being thought about."""

    control: TimeControl
    left: Pair[int]

    @staticmethod
    def of(control: TimeControl) -> Clock:
        return Clock(control, (1000 * control.initial, 1000 * control.initial))

    def charged(self, seat: Seat, spent: int) -> Clock:
        return self._with(seat, max(0, self.left[seat] - spent))

    def after_move(self, seat: Seat, spent: int) -> Clock:
        return self._with(seat, max(0, self.left[seat] - spent) + 1000 * self.control.increment)

    def _with(self, seat: Seat, left: int) -> Clock:
        return Clock(self.control, seat.pair(left, self.left[seat.rival]))
