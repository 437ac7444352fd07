"""The journey's lessons: before each rival, the idea that beats it, and positions that show it.

The words are in the catalogue: `idea.<idea>.title` and `.text`, and for each position
`idea.<idea>.<number>.task` and `.done`.
"""

from typing import NamedTuple

from binary_matchbox.players import Level

from .lessons import Lesson

_ALL = "delta,sigma,phi,omega"


class RivalLesson(NamedTuple):
    idea: str
    positions: tuple[Lesson, ...]


def _lesson(idea: str, *positions: tuple[str, str, str]) -> RivalLesson:
    """A position is the turns so far, the learner's hand, and the answer."""
    numbered = enumerate(positions, 1)
    return RivalLesson(idea, tuple(Lesson(f"{idea}.{n}", _ALL, *one) for n, one in numbered))


RIVAL_LESSONS = {
    Level.TINDER: _lesson(
        "steal",
        ("B R1 A R0 A pass / B R0 A R1 A pass / B R0 A R1 A pass / B R1 A R0", "1", "phi 8"),
    ),
    Level.CASUAL: _lesson(
        "duck",
        ("B R1 A R1 / B R0 A R0 / B R0 A R0 / B R0", "01", "L0"),
        ("B R1 A R1 / B R0 A R0 / B R1 A R1 / B R0", "01", "L0"),
    ),
}
