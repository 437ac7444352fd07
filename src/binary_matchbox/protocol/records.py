"""Matches that are not played here: a record to replay, and the score of one with real cards."""

from typing import Annotated, Literal, NotRequired

from .fields import Closed, Date, Limit, Names, SeatName, Shape, ShortText
from .frames import Choices, Frame
from .matches import Standing

MOST_ROUNDS = 100
"""In a record that is sent: more than any match takes, and few enough to review in seconds."""


class Skipped(Shape):
    """Every answer about a record has this, so that no line of it is passed over in silence."""

    skipped: list[str]
    """The lines around the record that were not read as part of it."""


class ReplayedRound(Shape):
    """This is one round of a record, with the hands if it has a deal."""

    number: int
    frames: list[Frame]
    """The round's opening, and then one for each move."""


class Replay(Standing, Skipped):
    """A replay has every move of a record."""

    rounds: list[ReplayedRound]
    record: str
    """In its canonical form."""
    status: NotRequired[Literal["called_off"]]
    """Only if the match was."""


class TranslationRequest(Shape):
    """This asks for a record in the reader's language."""

    record: str


class Translation(Skipped):
    """A translation reads back as the same match."""

    record: str
    """In English, this is the canonical form."""


class ScoreRequest(Closed, total=False):
    """This is the score sheet of a match that is played with real cards."""

    rules: ShortText
    """House rules, as on a record's Rules line (`target=500`), or a preset's name."""
    names: Names
    date: Date | None
    entries: Annotated[list[ShortText], Limit(max_length=5000)]
    """Each is `leads A`, `rows 10101110 11000001` (a round's final rows, A's first), a move in
    record notation, `resign B`, or `correct 1 10101110 11000001` (new final rows for a finished
    round, even after the match has ended)."""


class WrittenRounds(Shape):
    """This is the record of a stretch of rounds that were entered move by move."""

    first: int
    last: int
    text: str


class Score(Standing):
    """A score says how a match with real cards stands, and what may be entered next."""

    leader: SeatName | None
    """Of this round's first turn, or null until that is entered."""
    ones: int
    """How many 1s two final rows must hold."""
    frames: list[Frame]
    """Of the round in play. Whoever is to place holds one of each card that is left."""
    choices: Choices
    records: list[WrittenRounds]
    uncounted: int
    """How many finished rounds lie after the match's end, since a correction moved that."""
