"""The examples that every explanation of the rules shares. The rule book works them out."""

from collections.abc import Iterator

from binary_matchbox.rules import (
    DIGITS,
    STANDARD,
    A,
    B,
    Ban,
    HouseRules,
    Phase,
    Place,
    Position,
    Row,
    Swap,
    delta,
    omega,
    phi,
    sigma,
)

ROW_TO_READ = Row("1011")
ROW_TO_EXTEND = Row("011")
RESTRICTED_ROW = Row("101")
BEFORE_A_SPECIAL = Position(
    (Row("0011"), Row("1100")), STANDARD.specials, 4, B, Phase.DECIDE, A, STANDARD
)
SWAPS = (delta(4, 8), sigma(8, 1), phi(8), omega(4, 2))

_SHORT_ROWS = [Row.scoring(score, 3) for score in reversed(range(8))]
# Each game takes the first that its turns and its cards allow.
_BEFORE_SWAPS = {
    BEFORE_A_SPECIAL.rows: SWAPS,
    (Row("001"), Row("110")): (delta(2, 4), sigma(4, 1), phi(4), omega(2, 1)),
    (Row("011"), Row("110")): (delta(4, 2), sigma(4, 1), phi(4), omega(4, 2)),
}

EXAMPLE_ROUND = """
Round 1, A leads  # Sr. Cataplana's own example, with one deal that fits it
Deal A 10, B 00, deck 111101001010
1. A R1, B R0, B pass
2. A L0, B R0, B delta 2 1
3. B R1, A L1, A pass
4. B R1, A R1, A phi 2
5. A R1, B L0, B omega 16 8
6. A L0, B L0, B sigma 32 1
7. B R0, A L1
8. B R1, A R0
"""


def placements(row: Row, rules: HouseRules = STANDARD) -> Iterator[tuple[Place, Row, bool]]:
    """Each way to add a card to the row, what it makes, and whether the rules allow it."""
    for place in Place:
        yield place, row.extended(place.end, place.digit), not rules.placement.ban_on(place, row)


def row_to_extend(rules: HouseRules) -> Row:
    """One that takes any card at either end, or as nearly as the rules allow."""

    def flaws(row: Row) -> tuple[bool, int]:
        lacks_cards = not all(_has_cards_for(row + digit, rules) for digit in DIGITS)
        return lacks_cards, sum(ban.applies_to(row) for ban in rules.placement.bans)

    return min([ROW_TO_EXTEND, *_SHORT_ROWS], key=flaws)


def restricted_rows(rules: HouseRules) -> dict[Row, list[Ban]]:
    """A few rows that between them meet every ban, each with the bans that it is there to show."""
    rows: dict[Row, list[Ban]] = {}
    for ban in rules.placement.bans:
        row = next(filter(ban.applies_to, [*rows, RESTRICTED_ROW, *_SHORT_ROWS]))
        rows.setdefault(row, []).append(ban)
    return rows


def swap_examples(rules: HouseRules) -> tuple[Position, list[Swap]]:
    """A position in which A is behind, and a use of each special in play."""
    rows = next(
        (mine, theirs)
        for mine, theirs in _BEFORE_SWAPS
        if len(mine) < rules.turns and _has_cards_for(mine + theirs, rules)
    )
    position = Position(rows, rules.specials, len(rows[A]), B, Phase.DECIDE, A, rules)
    return position, [swap for swap in _BEFORE_SWAPS[rows] if swap.special in rules.specials]


def _has_cards_for(cards: str, rules: HouseRules) -> bool:
    return all(cards.count(digit) <= rules.copies(digit) for digit in DIGITS)
