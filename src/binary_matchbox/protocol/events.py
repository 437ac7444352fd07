"""What can happen in a match. A save is a list of these, so a released one never changes.

They hold every card, and are never sent to a client.
"""

from typing import Literal, TypeAlias, TypedDict

from .fields import SeatName


class _Timed(TypedDict):
    at: int | None
    """Milliseconds since 1970 in UTC, or None if it comes from a save that kept no times."""


class Setup(_Timed):
    """This is what a match's first event has, of any kind."""

    rules: str
    names: list[str]
    date: str | None
    leader: SeatName
    deal: str
    """A's two cards, then B's two, then the deck from the top."""


class Started(Setup):
    """The match was set up, and its first round dealt."""

    type: Literal["started"]


class TakenUp(Setup):
    """The match was set up at a moment of another. It is the first event, in place of `Started`."""

    type: Literal["taken_up"]
    round: int
    totals: list[int]
    """From before that round."""
    moves: list[str]
    """Those of the round so far. They were copied, and not played at this table."""


class SetRound(Setup):
    """A single round was set up with given cards. It is the first event, in place of `Started`."""

    type: Literal["set_round"]
    day: str | None
    to_beat: int | None
    challenger: str
    is_practice: bool
    utc_offset: int
    """In minutes, by the clock that started it. A terminal's is its player's."""


class Dealt(_Timed):
    """The next round was dealt."""

    type: Literal["dealt"]
    deal: str


class Moved(_Timed):
    """A seat made a move, which is in record notation."""

    type: Literal["moved"]
    seat: SeatName
    move: str


class Helped(_Timed):
    """A seat took the coach's help for the first time."""

    type: Literal["helped"]
    seat: SeatName


class Named(_Timed):
    """A seat was given its player's name."""

    type: Literal["named"]
    seat: SeatName
    name: str


class Ended(_Timed):
    """The match ended, by the rules or for a reason from outside them."""

    type: Literal["ended"]
    winner: SeatName
    reason: str
    """A value of `rules.Ending`."""


class CalledOff(_Timed):
    """The match ended with no winner."""

    type: Literal["called_off"]
    absent: SeatName | None
    """The seat that never made its first move, if that is why."""


class ClockSet(_Timed):
    """The match was put on a clock, in seconds, before any move."""

    type: Literal["clock_set"]
    initial: int
    increment: int


class Arranged(_Timed):
    """The match was made by the queue or a room, and not by its players."""

    type: Literal["arranged"]
    organiser: str


class BotSeated(_Timed):
    """A seat's player said that it is a program."""

    type: Literal["bot_seated"]
    seat: SeatName


class Ready(_Timed):
    """A seat asked for the next round, which on a clock waits for the other seat too."""

    type: Literal["ready"]
    seat: SeatName


class Paused(_Timed):
    """The organiser stopped play, and with it the time."""

    type: Literal["paused"]


class Resumed(_Timed):
    """The organiser let play go on."""

    type: Literal["resumed"]


class Interrupted(_Timed):
    """The server was down from `at`, so the time up to `until` is not counted."""

    type: Literal["interrupted"]
    until: int


Event: TypeAlias = (
    Started | TakenUp | SetRound | Dealt | Moved | Helped | Named | Ended
    | CalledOff | ClockSet | Arranged | BotSeated | Ready | Paused | Resumed | Interrupted
)  # fmt: skip
