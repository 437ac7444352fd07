"""The ladder of rivals and their lessons, as data for a client."""

from functools import cache

from binary_matchbox import protocol
from binary_matchbox.coach.journey import rival_lessons
from binary_matchbox.players import LADDER, Level

from .teaching import lesson_report


@cache
def journey_report() -> protocol.Journey:
    return {"rivals": [{"level": level, "lesson": _lesson_before(level)} for level in LADDER]}


def _lesson_before(level: Level) -> protocol.RivalLesson | None:
    if lesson := rival_lessons().get(level):
        return {"idea": lesson.idea, "positions": [lesson_report(one) for one in lesson.positions]}
    return None
