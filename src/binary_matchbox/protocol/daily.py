"""The daily deal, and challenges between friends."""

from typing import Annotated, NotRequired

from binary_matchbox.daily.challenge import LONGEST_CODE
from binary_matchbox.players import Level

from .fields import Closed, Date, Limit, SeatName, Shape, ShortText

ChallengeCode = Annotated[str, Limit(max_length=LONGEST_CODE)]


class DayRequest(Closed):
    """This asks about one date's deal."""

    date: Date


class Day(Shape):
    """This is what may be known of a daily deal before it is played."""

    date: Date
    number: int
    """From 1, which is 2026-12-01."""
    level: Level
    leader: SeatName
    """The person is A."""


class ChallengeRequest(Closed):
    """This asks for a challenge, from a finished round of a record that has its deal."""

    record: str
    round: int
    seat: SeatName
    """Whose cards and score it offers."""
    level: NotRequired[Level | None]
    """The rival's, unless that was a person."""
    name: NotRequired[ShortText]
    """The sender's. Its first 24 characters are kept."""
    day: NotRequired[Date | None]
    """If the round was that date's deal."""


class ChallengeCodeRequest(Closed):
    """This asks what a challenge's code stands for."""

    code: ChallengeCode


class Challenge(Shape):
    """This is what may be known of a challenge before it is played."""

    code: str
    rules: str
    level: Level
    leader: SeatName
    """Whoever takes it on is A."""
    to_beat: int
    """The sender's margin."""
    name: str
    is_stand_in: bool
    """Whether the sender had another rival, such as a person."""
    is_helped: bool
    day: Date | None


class SingleRound(Shape):
    """This is what only a daily deal or a challenge has. It ends with its first round."""

    day: Date | None
    to_beat: int | None
    challenger: str
    is_practice: bool
    """Only practice has hints."""
    is_over: bool
    """The match's `outcome` stays null, short of a resignation or a full row of 1s."""
    margin: int | None
    """A's points less B's, once the round has been played out."""
    par: int | None
    """A daily deal's, once it is over."""
