"""Clocks, and what a match between two devices is waiting for.

Lengths of time are in milliseconds unless they say otherwise, and moments are milliseconds since
1970 by the server's clock.
"""

from typing import Annotated, Literal, TypeAlias

from binary_matchbox.rules import TimeControl
from binary_matchbox.rules.time_control import LEAST_INITIAL, MOST_INCREMENT, MOST_INITIAL

from .fields import BySeat, Closed, Limit, SeatName, Shape


class ClockSetting(Closed):
    """This is each player's time for a match, in seconds."""

    initial: Annotated[int, Limit(strict=True, ge=LEAST_INITIAL, le=MOST_INITIAL)]
    increment: Annotated[int, Limit(strict=True, ge=0, le=MOST_INCREMENT)]
    """What each move adds."""


class ClockPreset(Shape):
    """A preset is a clock that forms offer."""

    name: str
    clock: ClockSetting


class Time(Shape):
    """This is the server's time, by which a client counts down."""

    now: int


class Clock(Shape):
    """A clock says how much time each player has."""

    initial: int
    """In seconds, as is `increment`."""
    increment: int
    left: BySeat[int]
    running: SeatName | None
    """This seat has had its `left` since the wait's `since`, and is using it up."""


Awaited: TypeAlias = Literal["first_move", "move", "next_round"]


class Wait(Shape):
    """A wait says what happens if nobody acts, and when."""

    kind: Awaited
    """At `until`, the match is called off (`first_move`), is lost on time (`move`), or goes on
    (`next_round`)."""
    since: int
    """From when time is counted. It may be a little in the future."""
    until: int
    ready: list[SeatName]
    """The seats that have asked for the next round."""


def time_control_of(setting: ClockSetting | None) -> TimeControl | None:
    return TimeControl(setting["initial"], setting["increment"]) if setting else None


def setting_of(control: TimeControl) -> ClockSetting:
    return {"initial": control.initial, "increment": control.increment}
