"""The kit's pictures of rows and moves. The rule book works them all out."""

from itertools import groupby
from typing import TypedDict

from binary_matchbox import protocol
from binary_matchbox.coach import examples
from binary_matchbox.rules import HouseRules, Place, Row, Step
from binary_matchbox.table.frames import described, scored
from binary_matchbox.table.teaching import extensions

from .sample_play import example_round


class Turn(TypedDict):
    """A turn of the example has its moves, and the rows that they leave."""

    moves: list[protocol.Move]
    rows: list[protocol.ScoredRow]


def example_steps(rules: HouseRules) -> list[list[Step]]:
    """The example round, turn by turn."""
    history = example_round(rules).history
    return [list(steps) for _, steps in groupby(history, key=lambda step: step.before.turn)]


def example_turns(rules: HouseRules) -> list[Turn]:
    return [
        {
            "moves": [described(step.before, step.move) for step in steps],
            "rows": [scored(row) for row in steps[-1].after.rows],
        }
        for steps in example_steps(rules)
    ]


def restrictions(rules: HouseRules) -> list[protocol.Extensions]:
    """Between them they show every ban. If there is none, a row that takes any card."""
    rows = examples.restricted_rows(rules) or [examples.RESTRICTED_ROW]
    return [extensions(row, rules) for row in rows]


def helper_moves(rules: HouseRules) -> list[protocol.Extension]:
    """Each banned move; a lone one has beside it the same move where it is allowed."""

    def made(row: Row, place: Place) -> protocol.Extension:
        return extensions(row, rules)["moves"][list(Place).index(place)]

    rows = examples.restricted_rows(rules)
    barred = [(row, ban.place) for row, bans in rows.items() for ban in bans]
    if len(barred) == 1:
        barred.insert(0, (examples.row_to_extend(rules), barred[0][1]))
    free = [(examples.RESTRICTED_ROW, place) for place in Place if place.digit == "1"]
    return [made(row, place) for row, place in barred or free]
