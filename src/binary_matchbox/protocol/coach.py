"""Questions for the coach about hints and puzzles, and its answers.

The questions are not closed: they once shared one shape, so a client may send another's keys.
"""

from typing import NotRequired

from binary_matchbox.coach import Grade
from binary_matchbox.coach.puzzles import Difficulty, Theme

from .fields import BySeat, Date, Shape, ShortText
from .frames import Choices, Frame, Params
from .records import Skipped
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


class Supposed(Shape):
    """These are the unseen cards that a line takes for granted."""

    rival_hand: str
    """What the mover's rival holds when the line starts."""
    draws: BySeat[str]
    """The cards that each seat draws in it, in order."""


class Hint(Shape):
    """A hint says what one option is worth, and why."""

    moves: list[str]
    """The moves that all leave the same position."""
    win_chance: float
    """The mover's chance of winning the match after it, with best play, from 0 to 1."""
    is_sure: bool
    """Whether that chance is a certain 0 or 1 with best play, and no estimate."""
    chance_lost: float
    """How much of that chance it gives up beside the best option."""
    expected_margin: float
    """The mover's, in points, at the end of the round."""
    loss: float
    """The points that it gives up beside the best option."""
    grade: Grade | None
    is_best: bool
    """Whether it is the best, or as good."""
    reason: Reason | None
    line: list[Frame]
    """The move, and a typical way for play to go on from it."""
    supposes: Supposed | None
    """Null in the last two turns, when the cards can be counted."""


class Advice(Shape):
    """Advice has the mover's view of the table, and a hint for every option."""

    geometry: Geometry
    is_exact: bool
    """Whether both hands can be worked out, so that the margins are certain."""
    is_for_the_match: bool
    """Whether the hints are ranked and graded by the chance of winning, and not by points."""
    is_decided: bool
    """Whether the match is as good as over after any move, so that only points tell them apart."""
    ignores_match: bool
    """Whether they are ranked by points although this round might, just, end the match."""
    frame: Frame
    choices: Choices
    hints: list[Hint]
    """From the best."""


class RecordAdvice(Advice, Skipped):
    """This is advice on a moment of a record."""


class PuzzlesRequest(Shape):
    """This asks for the list of puzzles."""

    date: Date
    """Today, where the player is."""


class Stakes(Shape):
    """The stakes say how the match stands in a puzzle of its last round."""

    totals: BySeat[int]
    target: int
    lead_needed: int
    """By how much A must win the round, to win the match."""


class ListedPuzzle(Shape):
    """This names a puzzle, and says what kind it is."""

    name: str
    difficulty: Difficulty
    theme: Theme
    stakes: Stakes | None


class Puzzles(Shape):
    """These are all the puzzles."""

    today: str
    """The name of the puzzle of the day."""
    puzzles: list[ListedPuzzle]


class PuzzleRequest(Shape):
    """This asks for one puzzle. The best hints of its advice are the answers."""

    name: ShortText
