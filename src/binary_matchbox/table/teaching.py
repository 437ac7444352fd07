"""The lessons, the designer's example and the pictures of the rules page, as data for a client."""

from functools import cache

from binary_matchbox import protocol
from binary_matchbox.coach import examples
from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.coach.lessons import LESSONS, Lesson
from binary_matchbox.records import read_record
from binary_matchbox.rules import STANDARD, HouseRules, Move, Row, hand_after

from .frames import choices, described, frame, round_frames, scored
from .reports import replay_report


def teaching_report(rules: HouseRules = STANDARD) -> protocol.Teaching:
    """Only the pictures follow the rules. The lessons and the example are the standard game's."""
    return {**_standard_teaching(), "pictures": pictures(rules)}


@cache
def _standard_teaching() -> protocol.Teaching:
    return {
        "lessons": [lesson_report(lesson) for lesson in LESSONS],
        "example": replay_report(read_record(EXAMPLE_ROUND)),
        "pictures": pictures(STANDARD),
    }


def lesson_report(lesson: Lesson) -> protocol.Lesson:
    view = lesson.view
    rival = round_frames(view, (None, None))[-1]["hands"]["B"]

    def after(move: Move) -> protocol.Frame:
        hand = hand_after(lesson.hand, move)
        ending = frame(view.position.play(move), (hand, rival), described(view.position, move))
        return ending | {"drew": False}  # the lesson stops here

    return {
        "name": lesson.name,
        "frame": frame(view.position, (lesson.hand, rival)),
        "choices": choices(view),
        "answers": {str(move): after(move) for move in lesson.answers},
    }


def pictures(rules: HouseRules) -> protocol.Pictures:
    position, swaps = examples.swap_examples(rules)
    restricted = next(iter(examples.restricted_rows(rules)), examples.RESTRICTED_ROW)
    return {
        "reading": scored(examples.ROW_TO_READ),
        "placing": extensions(examples.row_to_extend(rules), rules),
        "restriction": extensions(restricted, rules),
        "specials": [
            {
                "move": described(position, swap),
                "before": [*reversed(position.rows)],
                "after": [*reversed(position.play(swap).rows)],
            }
            for swap in swaps
        ],
    }


def extensions(row: Row, rules: HouseRules) -> protocol.Extensions:
    moves: list[protocol.Extension] = [
        {"end": place.end, "digit": place.digit, "allowed": allowed, **scored(after)}
        for place, after, allowed in examples.placements(row, rules)
    ]
    return {**scored(row), "moves": moves}
