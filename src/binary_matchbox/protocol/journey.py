"""The ladder of rivals, with the lesson that comes before each."""

from binary_matchbox.players import Level

from .fields import Shape
from .teaching import Lesson


class JourneyRequest(Shape):
    """This asks for the journey, which is the same for everybody."""


class RivalLesson(Shape):
    """This teaches the idea that beats a rival. Its words are `idea.<idea>.title` and `.text`."""

    idea: str
    positions: list[Lesson]
    """One or two. The words of each are `idea.<name>.task` and `.done`."""


class Rival(Shape):
    """A rival's words are `rival.<level>`, `rival.<level>.habit` and `rival.<level>.tip`."""

    level: Level
    lesson: RivalLesson | None


class Journey(Shape):
    """A journey is the ladder of rivals, from the gentlest."""

    rivals: list[Rival]
