"""A room, in which a class or a club plays a tournament. `docs/tournaments.md` has its routes."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from binary_matchbox.players import Level

from .clocks import ClockSetting
from .fields import BySeat, Closed, Limit, Name, SeatName, Shape, ShortText
from .matches import Ticket

MOST_PLAYERS = 200
MOST_ROUNDS = 20
MOST_MINUTES = 180

Key: TypeAlias = Annotated[str, Limit(min_length=16, max_length=200)]
Typed: TypeAlias = Annotated[str, Limit(max_length=40)]
RoomFormat: TypeAlias = Literal["swiss", "everyone", "continuous"]
RoomPhase: TypeAlias = Literal["lobby", "playing", "finishing", "ended"]
Opinion: TypeAlias = Literal["yes", "partly", "no"]
Slip: TypeAlias = Literal[
    "copied", "backwards", "counted", "missed", "extra", "doubled", "zeros", "other", "skipped"
]
Decision: TypeAlias = Literal["played", "forfeit", "no_show", "bye", "organiser"]
RoomWait: TypeAlias = Literal[
    "players", "start", "resume", "matches", "results", "next_round", "nothing"
]
PlayerWait: TypeAlias = Literal[
    "start", "match", "cards", "rival", "others", "next_round", "resume", "return", "readmission",
    "nothing",
]  # fmt: skip


class RoomChoices(Closed, total=False):
    """These are the organiser's choices. The first six are fixed once play has begun."""

    rules: ShortText
    """A preset's name, or house rules. The standard game if it is left out."""
    clock: ClockSetting | None
    level: Level
    """Of the computer that an odd player meets: `casual` unless given. Not `strong` or
    `perfect`."""
    format: RoomFormat
    """`swiss` unless given. In `everyone`, everyone meets everyone."""
    rounds: Annotated[int, Limit(ge=1, le=MOST_ROUNDS)]
    """For `swiss`: 4 unless given."""
    minutes: Annotated[int, Limit(ge=1, le=MOST_MINUTES)]
    """For `continuous`: 20 unless given."""
    reads_rows: bool
    """Whether players are asked to read their own rows."""
    hides_rankings: bool
    """Whether only the organiser is sent the standings and the podium."""
    asks_opinions: bool
    """Whether players are asked at the end if it was fun, and if it was clear."""


class RoomRequest(RoomChoices, total=False):
    """This asks to open a room."""

    key: Key | None
    """A random secret. Asking again with the same key gives the same room and token."""


class RoomChange(RoomChoices, total=False):
    """This changes the choices that it names, and leaves the others."""

    is_locked: bool
    """Nobody new can join a locked room. A passcode still works."""
    is_paused: bool
    """Stops the room's time, its pairing, and every match and clock in it."""


class RoomCodeRequest(Closed):
    """This asks which room has a code."""

    code: Typed
    """Case, spaces and hyphens make no difference."""


class RoomJoinRequest(Closed):
    """This asks to join a room."""

    name: Name
    key: NotRequired[Key | None]
    """A random secret. Asking again with the same key gives the same player and token."""
    bot: NotRequired[bool]
    """Marks the player as a bot."""


class RoomEntryRequest(Closed):
    """This asks to be let in as the player, or the organiser, for whom a passcode was made."""

    passcode: Typed
    key: NotRequired[Key | None]
    """A random secret. Asking again with the same key gives the same token."""


class RoomTicket(Shape):
    """This is what a client keeps in order to come back to a room."""

    id: str
    code: str
    token: str
    """Sent as `Authorization: Bearer`. A player's also holds their seat at each of their
    matches."""
    player: int | None
    """The player's number, or null for the organiser."""


class RoomNewsRequest(Closed, total=False):
    """This says what the client knows already. Without a tag, it is answered at once."""

    tag: ShortText | None
    """That of the last report."""


class RoomState(Shape):
    """This is what every reader is told of a room."""

    id: str
    code: str
    rules: str
    """As on a record's Rules line."""
    preset: str | None
    """The name of those rules, if they have one."""
    clock: ClockSetting | None
    level: Level
    format: RoomFormat
    rounds: int | None
    """Null in `continuous`. In `everyone`, it changes as people come and go."""
    minutes: int | None
    """Only in `continuous`."""
    reads_rows: bool
    hides_rankings: bool
    asks_opinions: bool
    is_locked: bool
    is_paused: bool
    phase: RoomPhase
    """While it is `finishing`, nobody is paired, and the matches in play still count."""
    round: int
    """The latest that was paired. It is 0 in the lobby, and in `continuous`."""
    seconds_left: float | None
    """Of a `continuous` room's time. It runs down only while `playing` and not paused."""
    next_round_in: float | None
    """The seconds that are left of the break between two rounds, unless it is paused."""
    player_count: int
    """Those who have joined, and are neither away nor removed."""
    matches_in_play: int


class RoomSide(Shape):
    """This is who sits on one side of a match."""

    player: int | None
    """The player's number, or null for the computer, whose level is the room's."""
    name: str
    """Empty for the computer. Only the organiser is told that of a removed player."""
    is_bot: bool


class RoomScore(Shape):
    """This is the public part of a match that is played on devices. It never has a hand."""

    round: int
    totals: BySeat[int]
    rows: BySeat[str]
    to_move: SeatName | None


class RoomMatch(Shape):
    """This is one pairing of a room, and what came of it."""

    number: int
    """Counts the room's matches from 1. The organiser enters a result by it."""
    round: int
    table: int
    """Where to sit. No two matches in play have the same, and it says nothing of rank."""
    sides: BySeat[RoomSide]
    match: str | None
    """The id by which anyone can watch it, or null if it is played with real cards."""
    counts: bool
    """False for a match against the computer in `everyone`."""
    decided: Decision | None
    """How it was decided, or null while it is in play. A `bye` is for an odd player with no
    device, and `no_show` means that somebody never made a move."""
    winner: SeatName | None
    """Null while it is in play, and if nobody won."""
    score: NotRequired[RoomScore]
    """Only among a report's `tables`, while it is in play on devices."""


class RoomPlace(Shape):
    """This is one line of the standings."""

    place: int
    """From 1. Those whom no tie-break parts have the same."""
    player: int
    name: str
    is_bot: bool
    points: int
    """One for each win."""
    played: int
    rivals_points: int
    """The first tie-break: the points of everyone whom they met."""
    beaten_points: int
    """The second: the points of those whom they beat."""


class RoomPlayer(Shape):
    """This is somebody who has joined a room."""

    player: int
    """Their number, which never changes."""
    name: str
    is_bot: bool
    has_device: bool
    status: Literal["waiting", "playing", "away", "removed"]
    """Only the organiser is told of those who are removed."""


class RoomReport(Shape):
    """This is what an onlooker, such as the projector, may know of a room."""

    tag: str
    room: RoomState
    waiting_for: RoomWait
    """`players` until two are there, then the organiser's `start`. `results` means that every
    match in play has real cards. After the end it is `nothing`."""
    players: list[RoomPlayer]
    """In the order that they joined."""
    tables: list[RoomMatch]
    """By table: the latest round's matches, or in `continuous` those in play."""
    standings: list[RoomPlace] | None
    """Null if rankings are hidden from this reader."""
    podium: list[RoomPlace] | None
    """Those with a win in the first three places, after the end, unless rankings are hidden."""


class OpinionCounts(Shape):
    """These are how many gave each answer to one question."""

    yes: int
    partly: int
    no: int


class RoomOpinions(Shape):
    """These are the answers to "Was it fun?" and "Was it clear?"."""

    fun: OpinionCounts
    clear: OpinionCounts


class OrganiserReport(RoomReport):
    """This is what the organiser knows, who is always sent the standings."""

    opinions: RoomOpinions
    passcodes: list[str]
    """Those that can still be used."""
    deletes_in: float
    """The seconds until the room deletes itself, if nothing more happens in it."""


class PlayerReport(Shape):
    """This is what one player knows of a room."""

    tag: str
    room: RoomState
    you: RoomPlayer
    waiting_for: PlayerWait
    """`match`: go and play `tickets[0]`. `cards`: play `table` with real cards. `rival`: to be
    paired, within `paired_in`. `others`: the matches in play. `return`: you are away.
    `readmission`: you were removed. `nothing`: the room has ended."""
    paired_in: float | None
    """With `rival`: the most seconds that it can take, if that is known."""
    tickets: list[Ticket]
    """Every match that you have in play on a device, however it was made."""
    table: RoomMatch | None
    """Your match in play."""
    history: list[RoomMatch]
    """Your last five that are decided, from the latest."""
    points: int
    played: int
    place: int | None
    """Null if rankings are hidden."""
    standings: list[RoomPlace] | None
    """The first ten lines, or null if rankings are hidden."""
    podium: list[RoomPlace] | None
    fun: Opinion | None
    clear: Opinion | None


class PlayerRequest(Closed, total=False):
    """This is what a player says of themselves."""

    is_away: bool
    """True leaves the room, and loses a match that is in play. False comes back."""
    fun: Opinion
    clear: Opinion


class NewPlayerRequest(Closed):
    """This adds somebody who has no device, and plays with real cards."""

    name: Name
    key: NotRequired[Key | None]
    """A random secret. Asking again with the same key adds nobody."""


class PlayerChange(Closed, total=False):
    """This is what the organiser changes about a player."""

    name: Name
    is_away: bool
    is_removed: bool


class PasscodeRequest(Closed):
    """This asks for a passcode, which lets one device in."""

    player: int | None
    """As that player, in place of their old device; or with null as the organiser."""


class Passcode(Shape):
    """A passcode works once, and for a short time."""

    passcode: str
    seconds_left: float


class FinishRequest(Closed, total=False):
    """This stops the pairing. The room ends when its matches have."""

    call_off: bool
    """Also ends the matches in play, with no winner."""


class ResultRequest(Closed):
    """This enters a result, settles a match that is stuck, or corrects one that is over."""

    winner: SeatName | None
    """With null, nobody wins, and the match does not count."""


class RoomMatches(Shape):
    """These are all of a room's matches, from the first."""

    matches: list[RoomMatch]


class RowReadingRequest(Closed):
    """This is a player's answer when asked to read their row. Only the first for a row counts."""

    match: ShortText
    round: int
    row: Annotated[str, Limit(pattern="^[01]{1,8}$")]
    """It must have been the player's row in that round of that match."""
    answer: Annotated[int, Limit(ge=0, le=99_999_999)] | None
    """Null if the player skipped the question."""


class RowReading(Shape):
    """This is the server's judgement of the first answer for a row."""

    is_right: bool


class Reader(Shape):
    """This says how well one player reads rows."""

    player: int
    name: str
    asked: int
    right: int
    slip: Slip | None
    """Their commonest kind of wrong answer."""


class PlaceValue(Shape):
    """This says how often one place value tripped the class."""

    value: int
    asked: int
    """The answers for rows that were long enough to have it."""
    tripped: int
    """Those that were wrong by just this value: it was left out, or added for a 0."""


class SlipCount(Shape):
    """This says how often the class gave one kind of wrong answer."""

    slip: Slip
    count: int


class RoomReadings(Shape):
    """This is how a class reads its rows, for the organiser alone."""

    readers: list[Reader]
    """From the highest share of right answers. Those who were asked nothing come last."""
    places: list[PlaceValue]
    """From the highest value."""
    slips: list[SlipCount]
    """From the commonest."""
