"""What the passing of time does to a table, and what a client is told of it."""

import datetime
from collections.abc import Iterable

from binary_matchbox import protocol
from binary_matchbox.protocol.commands import CallOff, Command, Forfeit, NextRound
from binary_matchbox.protocol.events import Interrupted
from binary_matchbox.rules import Ending

from .events import milliseconds
from .frames import by_seat, name_of
from .table import Table


def wait_at(table: Table) -> protocol.Wait | None:
    timing = table.timing
    if table.is_over or timing.watch.since is None:
        return None
    if (awaited := timing.wait_for(table.to_move)) is None:
        return None
    return {
        "kind": awaited[0],
        "since": timing.watch.since,
        "until": timing.watch.reaches(awaited[1]) or 0,
        "ready": [name_of(seat) for seat in sorted(timing.ready)],
    }


def deadline_of(table: Table) -> datetime.datetime | None:
    """When `overdue` will have something to do."""
    if (wait := wait_at(table)) is None:
        return None
    return datetime.datetime.fromtimestamp(wait["until"] / 1000, datetime.UTC)


def overdue(table: Table, now: datetime.datetime) -> Command | None:
    """What has to happen, now that a wait is over."""
    if (wait := wait_at(table)) is None or milliseconds(now) < wait["until"]:
        return None
    seat = table.to_move
    if seat is None:
        return NextRound()
    if wait["kind"] == "first_move":
        return CallOff(seat)
    return Forfeit(seat, Ending.TIMEOUT)


def after_outages(table: Table, outages: Iterable[tuple[int, int]]) -> Table:
    """The table with those stretches of time not counted. They are given from the earliest."""
    for start, end in outages:
        watch = table.timing.watch
        if watch.since is not None and watch.since < end and not table.is_over:
            table = table.after([Interrupted(type="interrupted", at=start, until=end)])
    return table


def clock_report(table: Table) -> protocol.Clock | None:
    timing = table.timing
    if (clock := timing.clock) is None:
        return None
    thinking = table.to_move if timing.has_begun else None
    if thinking is not None:
        clock = clock.charged(thinking, timing.watch.banked)
    return {
        "initial": clock.control.initial,
        "increment": clock.control.increment,
        "left": by_seat(clock.left),
        "running": None if timing.is_paused else name_of(thinking),
    }
