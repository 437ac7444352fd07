"""The examples that every explanation of the rules shares. The rule book works them out."""

from collections.abc import Iterator

from binary_matchbox.rules import (
    STANDARD,
    A,
    B,
    Phase,
    Place,
    Position,
    Row,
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


def placements(row: Row) -> Iterator[tuple[Place, Row, bool]]:
    """Each way to add a card to the row, what it makes, and whether the standard rules allow it."""
    allowed = Position.opening()._replace(rows=(row, row)).legal_moves("01")
    for place in Place:
        yield place, row.extended(place.end, place.digit), place in allowed
