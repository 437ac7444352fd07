"""The journey's lessons: before each rival, the idea that beats it, and positions that show it.

The words are in the catalogue: `idea.<idea>.title` and `.text`, and for each position
`idea.<idea>.<number>.task` and `.done`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from binary_matchbox.players import Level
from binary_matchbox.rules import Special

from .lessons import Lesson

POSITIONS_FILE = Path(__file__).with_name("journey.tsv")


class RivalLesson(NamedTuple):
    """A rival's lesson has one idea, and positions of the standard game in which it is best."""

    idea: str
    positions: list[Lesson]


@cache
def rival_lessons() -> Mapping[Level, RivalLesson]:
    lessons: dict[Level, RivalLesson] = {}
    _heading, *lines = POSITIONS_FILE.read_text("utf-8").splitlines()
    for rival, idea, hand, answer, turns in (line.split("\t") for line in lines):
        positions = lessons.setdefault(Level(rival), RivalLesson(idea, [])).positions
        name = f"{idea}.{len(positions) + 1}"
        positions.append(Lesson(name, ",".join(Special), turns, hand, answer))
    return lessons
