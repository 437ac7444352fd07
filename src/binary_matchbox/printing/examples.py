"""The examples and the exercises. The rule book works out every answer."""

from itertools import groupby, product
from random import Random

from binary_matchbox.coach import EXAMPLE_ROUND, examples
from binary_matchbox.records import read_record
from binary_matchbox.rules import DIGITS, Row
from binary_matchbox.table.frames import Json, described

# The exercises get harder down the page: each row's length, and for some how it starts.
_TO_READ = ((4, "01"), (4, "1"), (6, "01"), (6, "1"), (8, "01"), (8, "1"))
_TO_EXTEND = (3, 3, 4, 4, 5, 5)


def example_turns() -> list[Json]:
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


def worksheets(seed: int) -> list[Json]:
    """Two versions, so that neighbours have different ones."""
    return [_worksheet(f"{seed}-{version}") for version in "AB"]


def _worksheet(name: str) -> Json:
    random = Random(name)
    # Twice each: a 0, a 1 that may go on the left, and a 1 that may not.
    cases = random.sample([("0", "1"), ("1", "0"), ("1", "1")] * 2, 6)
    taken: set[Row] = set()

    def fresh(length: int, start: str) -> Row:
        rows = (Row(start + "".join(rest)) for rest in product(DIGITS, repeat=length - len(start)))
        row = random.choice([row for row in rows if row.score and row not in taken])
        taken.add(row)
        return row

    return {
        "name": name,
        "read": [scored(fresh(length, start)) for length, start in _TO_READ],
        "make": [scored(fresh(length, start)) for length, start in _TO_READ],
        "choose": [
            _choice(fresh(length, start), digit)
            for length, (digit, start) in zip(_TO_EXTEND, cases, strict=True)
        ],
    }


def _choice(row: Row, digit: str) -> Json:
    scores = {
        place.end: after.score if allowed else None
        for place, after, allowed in examples.placements(row)
        if place.digit == digit
    }
    best = max(scores, key=lambda end: scores[end] or 0)
    return scored(row) | {"digit": digit, "ends": scores, "best": best}


def scored(row: Row) -> Json:
    return {"row": row, "score": row.score}
