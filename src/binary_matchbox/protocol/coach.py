"""Questions for the coach, and its answers.

The questions are not closed: they once shared one shape, so a client may send another's keys.
"""

from typing import NotRequired

from binary_matchbox.coach import Grade
from binary_matchbox.coach.puzzles import Difficulty, Theme

from .fields import BySeat, Date, SeatName, Shape, ShortText
from .frames import Choices, Frame, Params
from .records import Replay, Skipped
from .rules import Geometry


class HintRequest(Shape):
    """This asks for advice at the end of a record, or at an earlier moment of it."""

    record: str
    hand: NotRequired[ShortText | None]
    """The mover's, if the record has no deal."""
    round: NotRequired[int | None]
    """For an earlier moment: its round."""
    move: NotRequired[int | None]
    """For an earlier moment: how many of that round's moves had been played."""


class Reason(Shape):
    """A reason explains a move, as a message of the catalogue."""

    code: str
    params: Params
    tells_answer: bool
    """Whether it gives the better move away."""


class Hint(Shape):
    """A hint says what one option is worth, and why."""

    moves: list[str]
    """The moves that all leave the same position."""
    expected_margin: float
    """The mover's, in points, at the end of the round."""
    loss: float
    """The points that it gives up beside the best option."""
    grade: Grade | None
    is_best: bool
    """Whether it is the best, or as good."""
    reason: Reason | None
    line: list[Frame]
    """The move, and any that follow it to show the reason."""


class Advice(Shape):
    """Advice has the mover's view of the table, and a hint for every option."""

    geometry: Geometry
    is_exact: bool
    """Whether both hands can be worked out, so that the margins are certain."""
    ignores_match: bool
    """Whether the match could end in this round, and the margins take no account of that."""
    frame: Frame
    choices: Choices
    hints: list[Hint]
    """From the best."""


class RecordAdvice(Advice, Skipped):
    """This is advice on a moment of a record."""


class ReviewRequest(Shape):
    """This asks for a verdict on every move of a record."""

    record: str
    finished_only: NotRequired[bool]
    """Whether to leave out a round that is still in play."""


class ReviewedMove(Shape):
    """This is the verdict on one move. Its value, luck and swing are null without a deal."""

    turn: int
    seat: SeatName
    move: str
    hand: str
    """The mover's; or of those that are possible, the one with which the move loses least."""
    is_certain: bool
    """Whether the hand is known."""
    is_forced: bool
    error: float
    """The points of expected margin that the move gave up."""
    grade: Grade | None
    better: str | None
    fault: Reason | None
    merit: Reason | None
    """Of the better move."""
    value: float | None
    """The open-hand value to A after the move."""
    luck: float | None
    """Of the next draw, to A."""
    swing: float | None
    """To A: the change in value that comes from neither luck nor an error."""


class Account(Shape):
    """An account explains a seat's margin: start + luck + swing + rival_errors - errors."""

    start: float
    luck: float
    swing: float
    errors: float
    rival_errors: float
    result: float


class Performance(Shape):
    """A performance says how well one seat played."""

    errors: float
    """The points that its moves gave up."""
    marks: dict[Grade, int]
    """How many of its moves got each grade."""
    account: Account | None
    """Null without a deal."""


class ReviewedDeal(Shape):
    """This says what a deal was worth to A."""

    value: float
    """The open-hand value before it."""
    luck: float


class ReviewedRound(Shape):
    """This is the review of one round."""

    number: int
    is_over: bool
    deal: ReviewedDeal | None
    moves: list[ReviewedMove]
    players: BySeat[Performance]


class Verdicts(Shape):
    """These are the verdicts on a match's moves, and what they add up to."""

    thresholds: dict[Grade, float]
    """The points that a move must lose to get each grade."""
    players: BySeat[Performance]
    rounds: list[ReviewedRound]


class Review(Verdicts, Skipped):
    """A review has the verdicts on a record, and its replay to show them with."""

    replay: Replay


class PuzzlesRequest(Shape):
    """This asks for the list of puzzles."""

    date: Date
    """Today, where the player is."""


class ListedPuzzle(Shape):
    """This names a puzzle, and says what kind it is."""

    name: str
    difficulty: Difficulty
    theme: Theme


class Puzzles(Shape):
    """These are all the puzzles."""

    today: str
    """The name of the puzzle of the day."""
    puzzles: list[ListedPuzzle]


class PuzzleRequest(Shape):
    """This asks for one puzzle. The best hints of its advice are the answers."""

    name: ShortText
