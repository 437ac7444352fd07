"""The exercises. The rule book works out every answer."""

from collections.abc import Callable
from itertools import cycle, product
from typing import TypedDict

from binary_matchbox import protocol
from binary_matchbox.coach import examples
from binary_matchbox.rules import DIGITS, STANDARD, Ban, End, HouseRules, Row
from binary_matchbox.rules.luck import Luck, Seeded
from binary_matchbox.table.frames import scored

_VERSIONS = "AB"  # so that neighbours have different worksheets
# The exercises get harder down the page. By turns, these are each row's length, and how it starts.
_AFTER_THE_EXAMPLE = {
    4: ((4, "001"), (4, "10"), (4, "10"), (4, "11"), (4, "11")),
    5: ((4, "1"), (5, "01"), (5, "01"), (5, "1"), (5, "1")),
    6: ((4, "1"), (5, "01"), (5, "1"), (6, "01"), (6, "1")),
    7: ((4, "1"), (6, "01"), (6, "1"), (7, "01"), (7, "1")),
    8: ((4, "1"), (6, "01"), (6, "1"), (8, "01"), (8, "1")),
}
# The card to add, how the row starts, and whether it should meet a ban.
_TO_ADD = (("0", "1", False), ("1", "0", False), ("1", "1", True))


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


def worksheets(seed: int, rules: HouseRules = STANDARD) -> list[Worksheet]:
    """Each version's exercises, with their answers. A row is set twice only when they run out."""
    luck = Luck(Seeded(f"{seed}/worksheets"))
    piles: dict[tuple[int, str], list[Row]] = {}

    def take(length: int, start: str, suits: Callable[[Row], bool] = bool) -> Row:
        pile = piles.setdefault((length, start), [])
        if not any(map(suits, pile)):
            ends = product(DIGITS, repeat=length - len(start))
            pile[:] = luck.drawn(row for end in ends if (row := Row(start + "".join(end))).score)
        row = next(filter(suits, reversed(pile)))
        pile.remove(row)
        return row

    def numbers(example: str, used: set[int]) -> list[protocol.ScoredRow]:
        """`used` has the sheet's numbers so far. Two rows may make the same: 1011 and 01011."""
        exercises = []
        for length, start in ((4, example), *_AFTER_THE_EXAMPLE[rules.turns]):
            row = take(length, start, lambda row: row.score not in used)
            used.add(row.score)
            exercises.append(scored(row))
        return exercises

    def choice(length: int, digit: str, start: str, ban: Ban | None) -> EndExercise:
        if ban:
            digit, start = ban.place.digit, ban.beside if ban.place.end is End.LEFT else start

        def suits(row: Row) -> bool:
            has_a_best_end = len(set(_ends(row, digit, rules).values())) > 1
            return has_a_best_end and (not ban or ban.applies_to(row))

        row = take(length, start, suits)
        ends = _ends(row, digit, rules)
        best = max(ends, key=lambda end: ends[end] or 0)
        return {**scored(row), "digit": digit, "ends": ends, "best": best}

    def choices() -> list[EndExercise]:
        lengths = min(3, rules.turns - 2), min(5, rules.turns - 1)
        bans = cycle(rules.placement.bans)
        return [
            choice(length, digit, start, next(bans, None) if is_barred else None)
            for length in lengths
            for digit, start, is_barred in luck.drawn(_TO_ADD)
        ]

    def worksheet(version: str) -> Worksheet:
        used: set[int] = set()
        return {
            "name": f"{seed}-{version}",
            "read": numbers("011", used),  # two 1s at least, so that the example shows a sum
            "make": numbers("010", used),
            "choose": choices(),
        }

    return [*map(worksheet, _VERSIONS)]


def _ends(row: Row, digit: str, rules: HouseRules) -> dict[End, int | None]:
    return {
        place.end: after.score if allowed else None
        for place, after, allowed in examples.placements(row, rules)
        if place.digit == digit
    }
