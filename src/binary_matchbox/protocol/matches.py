"""Starting a match, playing it, and how it stands."""

from typing import Annotated, Literal, NotRequired

from binary_matchbox.players import Level
from binary_matchbox.rules import Ending

from .clocks import Clock, Wait
from .daily import ChallengeCode, SingleRound
from .fields import BySeat, Closed, Date, Limit, Names, SeatName, Shape, ShortText
from .frames import Choices, Frame
from .phrases import Said
from .rules import Geometry, RulesRequest

MOST_TOKENS = 500


class LevelsRequest(RulesRequest):
    """This asks which levels can play under some house rules."""


class Levels(Shape):
    """These are the levels that can play under the house rules that were asked about."""

    levels: list[Level]
    message: str | None
    """Why the others cannot, in the reader's language."""


class SetupRequest(Closed, total=False):
    """This holds the choices that every kind of new match has."""

    rules: ShortText
    """House rules, as on a record's Rules line (`target=500`), or a preset's name."""
    leader: SeatName | None
    """Who leads the first round. Without one, chance picks."""
    date: Date | None
    """Today, where the player is."""


class MomentRequest(Closed):
    """This names a moment of a record, from which to play on."""

    record: str
    round: int
    move: int
    """How many of that round's moves had been played."""
    seat: SeatName
    """Whose cards and points seat A takes."""
    hand: NotRequired[ShortText | None]
    """The mover's, if the round has no deal. The other cards are chosen to fit the moves."""


class MatchRequest(SetupRequest, total=False):
    """This asks for a match at one device. The computer, if it plays, is B."""

    level: Level | None
    """`casual` if it is left out, and null for two people."""
    names: Names
    moment: MomentRequest | None
    """Where to start, in place of `rules` and `leader`. The people in the match count as helped."""
    daily: Date | None
    """Plays that date's deal, which brings its own `rules`, `leader` and `level`."""
    challenge: ChallengeCode | None
    """The same for a challenge."""
    is_practice: bool
    """Allows hints in either of those."""


class Tokens(Shape, total=False):
    """These are the secrets that hold seats. Each is sent as `Authorization: Bearer`."""

    A: str
    B: str


class Ticket(Shape):
    """A ticket names a match, and has a token for each seat that the asker has taken."""

    id: str
    tokens: Tokens


class CommandRequest(Closed):
    """This asks to act for a seat. It is safe to send again, since it acts at most once."""

    command: ShortText
    """A move in record notation, `next_round`, `resign`, `claim` for an abandoned match, or `help`,
    which marks the seat as helped and is refused between people."""
    version: Annotated[int, Limit(strict=True)]
    """Of the report that this answers."""


class Result(Shape):
    """A result says how a finished round ended."""

    number: int
    rows: BySeat[str]
    scores: BySeat[int]
    points: BySeat[int]
    """What the round adds to the totals."""
    winner: SeatName | None


class Outcome(Shape):
    """An outcome says who won the match, and how."""

    winner: SeatName
    reason: Ending


class Standing(Shape):
    """A standing says how any match stands: a live one, a record's or a score sheet's."""

    names: BySeat[str]
    date: Date | None
    helped: list[SeatName]
    """The seats that have taken the coach's help."""
    rules: str
    """Only the house rules, as on a record's Rules line."""
    geometry: Geometry
    target: int
    round: int
    """The number of the latest round."""
    totals: BySeat[int]
    results: list[Result]
    outcome: Outcome | None


class Online(Shape):
    """This is what only a match between two devices has."""

    waiting: bool
    """Whether seat B is still open."""
    rematch_by: SeatName | None
    """The seat that asked first for a rematch."""
    rematch: str | None
    """The rematch's id, once both have asked. The same tokens hold its seats."""
    organiser: NotRequired[str]
    """`queue` or `room`, only if one of them arranged the match."""
    bots: NotRequired[list[SeatName]]
    """The seats that are played by programs, if any are."""
    paused: NotRequired[bool]
    """Only while the organiser has stopped play."""
    absent: NotRequired[SeatName]
    """Only if the match was called off because this seat never moved."""
    phrases: NotRequired[list[Said]]
    """The latest that the players have sent, from the oldest, if there are any."""


class PlayedOn(Shape):
    """This says where a match took up another."""

    round: int
    move: int
    """How many of that round's moves were copied."""


class Summary(Standing):
    """A summary says how a live match stands. It is all public."""

    version: int
    """Goes up with everything that happens in the match."""
    status: Literal["waiting", "playing", "ended", "called_off"]
    """A match that is called off has no `outcome`, and nobody to move."""
    level: Level | None
    """The computer's, or null between people."""
    to_move: SeatName | None
    online: Online | None
    """Null unless the match is between two devices."""
    played_on: NotRequired[PlayedOn]
    """Only if the match started from a moment of a record."""
    single_round: NotRequired[SingleRound]
    """Only in a daily deal or a challenge."""
    clock: NotRequired[Clock]
    """Only in a match on a clock."""
    wait: NotRequired[Wait]
    """Only while the server is counting down to something."""


class RoundReport(Shape):
    """This is the round in play, as one seat or an onlooker may see it."""

    seat: SeatName | None
    """The reader's, or null for an onlooker."""
    frames: list[Frame]
    """The round's opening, and then one for each move."""
    choices: Choices


class Report(Summary, RoundReport):
    """A report has all that one seat, or an onlooker, may know of a match."""


class SummariesRequest(Closed):
    """This asks about the matches that some tokens have a seat at."""

    tokens: Annotated[list[ShortText], Limit(max_length=MOST_TOKENS)]


class ListedMatch(Summary):
    """A listed match is a summary with the match's id."""

    id: str


class Summaries(Shape):
    """These are the matches that were asked about."""

    matches: list[ListedMatch]
    """From the one that was played last."""
