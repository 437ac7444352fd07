"""The lessons, the designer's example and the pictures of the rules page."""

from binary_matchbox.rules import End

from .fields import Shape
from .frames import Choices, Frame, Move
from .records import Replay


class Lesson(Shape):
    """A lesson is a position in which A has something to find."""

    name: str
    frame: Frame
    choices: Choices
    answers: dict[str, Frame]
    """The frame after each right move, by its notation."""


class ScoredRow(Shape):
    """This is a row of cards with the number that it makes."""

    row: str
    score: int


class Extension(ScoredRow):
    """An extension is the row that one more card would make."""

    end: End
    digit: str
    allowed: bool


class Extensions(ScoredRow):
    """This is a row with every way to add a card to it."""

    moves: list[Extension]


class SwapPicture(Shape):
    """This shows what one special does."""

    move: Move
    before: list[str]
    """The two rows, B's first."""
    after: list[str]


class Pictures(Shape):
    """These are the examples of the rules page."""

    reading: ScoredRow
    placing: Extensions
    restriction: Extensions
    specials: list[SwapPicture]


class Teaching(Shape):
    """This is all that a client needs in order to teach the game."""

    lessons: list[Lesson]
    example: Replay
    """The designer's own round."""
    pictures: Pictures
    """Under the house rules that were asked about. The rest is always the standard game."""
