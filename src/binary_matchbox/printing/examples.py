"""The examples and the exercises. The rule book works out every answer."""

from functools import cache
from itertools import groupby, product
from typing import TypedDict

from binary_matchbox import protocol
from binary_matchbox.coach import examples
from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.records import read_record
from binary_matchbox.rules import DIGITS, End, Row
from binary_matchbox.rules.luck import Luck, Seeded
from binary_matchbox.table.frames import described, scored

_VERSIONS = "AB"  # so that neighbours have different worksheets
# The exercises get harder down the page. These are each row's length, and how it starts.
_AFTER_THE_EXAMPLE = ((4, "1"), (6, "01"), (6, "1"), (8, "01"), (8, "1"))
# The card to add, and how the row starts: a 0, a 1 that may go on the left, and a 1 that may not.
_TO_ADD = (("0", "1"), ("1", "0"), ("1", "1"))


class Turn(TypedDict):
    """A turn of the example has its moves, and the rows that they leave."""

    moves: list[protocol.Move]
    rows: list[protocol.ScoredRow]


class EndExercise(protocol.ScoredRow):
    """This exercise asks at which end of the row a card scores more."""

    digit: str
    ends: dict[End, int | None]
    """The score at each end, or None where the card may not go."""
    best: End


class Worksheet(TypedDict):
    """A worksheet has rows to read, numbers to make and ends to choose, with their answers."""

    name: str
    read: list[protocol.ScoredRow]
    make: list[protocol.ScoredRow]
    choose: list[EndExercise]


def example_turns() -> list[Turn]:
    """The designer's round: each turn's moves, and the rows that it leaves."""
    history = read_record(EXAMPLE_ROUND).match.rounds[1].history
    turns = (list(steps) for _, steps in groupby(history, key=lambda step: step.before.turn))
    return [
        {
            "moves": [described(step.before, step.move) for step in steps],
            "rows": [scored(row) for row in steps[-1].after.rows],
        }
        for steps in turns
    ]


def worksheets(seed: int) -> list[Worksheet]:
    """Each version's exercises, with their answers. No exercise is set twice."""
    luck = Luck(Seeded(f"{seed}/worksheets"))

    @cache
    def pile(length: int, start: str) -> list[Row]:
        ends = product(DIGITS, repeat=length - len(start))
        rows = [row for end in ends if (row := Row(start + "".join(end))).score]
        return luck.drawn(rows)

    def numbers(example: str) -> list[protocol.ScoredRow]:
        kinds = ((4, example), *_AFTER_THE_EXAMPLE)
        return [scored(pile(length, start).pop()) for length, start in kinds]

    def choices() -> list[EndExercise]:
        return [
            _choice(pile(length, start).pop(), digit)
            for length in (3, 5)
            for digit, start in luck.drawn(_TO_ADD)
        ]

    return [
        {
            "name": f"{seed}-{version}",
            "read": numbers(example="011"),  # two 1s at least, so that it shows a sum
            "make": numbers(example="010"),
            "choose": choices(),
        }
        for version in _VERSIONS
    ]


def _choice(row: Row, digit: str) -> EndExercise:
    scores = {
        place.end: after.score if allowed else None
        for place, after, allowed in examples.placements(row)
        if place.digit == digit
    }
    best = max(scores, key=lambda end: scores[end] or 0)
    return {**scored(row), "digit": digit, "ends": scores, "best": best}
