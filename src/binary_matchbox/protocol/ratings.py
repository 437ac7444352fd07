"""Rated matches: the queue, a player's rating and its history, and the leaderboard."""

from .clocks import ClockSetting
from .fields import BySeat, Closed, Shape
from .matches import Ticket


class ShownRating(Shape):
    """This is a rating as players see it."""

    points: int
    provisional: bool
    """Whether it is still a rough guess."""


class QueueRequest(Closed, total=False):
    """This joins the queue, or keeps the asker's place in it."""

    wait: bool
    """Hold the answer until there is news, for up to 3 seconds."""


class Queue(Shape):
    """This says how the search for a rival stands."""

    match: Ticket | None
    """The asker's seat, for as long as they have a rated match in play."""
    others: int
    """How many other people are in the queue."""
    playing: int
    """How many are in rated matches."""
    rules: str
    """Those of every rated match, as is the clock."""
    clock: ClockSetting


class RatedSeat(Shape):
    """This is one player's rating, around a match."""

    before: ShownRating
    after: ShownRating | None
    """Null until the result has been counted."""


class MatchRatings(Shape):
    """These are the ratings at one match."""

    seats: BySeat[RatedSeat | None]
    """Null where a rating is hidden, or there is none."""


class RatedResult(Shape):
    """This is one match in the history of a rating."""

    match: str
    started_at: str
    rival: str | None
    """Their name now, or null if their profile has been deleted."""
    won: bool
    before: ShownRating
    after: ShownRating


class OwnRating(Shape):
    """This is the asker's rating, and how it came about."""

    hidden: bool
    """If so, there is no rating, rank or history here."""
    rating: ShownRating | None
    """Null before the first rated match."""
    rank: int | None
    """Null while it is provisional, or where there is no leaderboard."""
    matches: int
    history: list[RatedResult]
    """The last 100 matches, from the latest."""


class HidingRequest(Closed):
    """This hides all ratings from the asker, and theirs from everyone; or shows them again."""

    hidden: bool


class Leader(Shape):
    """This is one line of the leaderboard."""

    rank: int | None
    """Null for a provisional rating."""
    name: str
    rating: ShownRating
    matches: int
    is_you: bool


class Leaderboard(Shape):
    """This lists the best settled ratings, and then provisional ones if there is room."""

    hidden: bool
    """Whether the asker has hidden ratings, and so gets none."""
    leaders: list[Leader]
    """Up to 50, and then the asker if they are not among those."""
