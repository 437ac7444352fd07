"""How the score sheet's page of totals is divided, to suit the length of a match."""

from math import ceil

from binary_matchbox.rules import HouseRules

from .sample_play import usual_rounds

_TABLES = {5: 6, 11: 4, 30: 2}
"""How many fit on the page, by the most lines that each may have."""
_LEEWAY = 1.4  # a long match, beside a usual one


def score_tables(rules: HouseRules) -> list[list[str]]:
    """The label of each line of each table. One marked + is for the round that breaks a tie."""
    if rules.rounds:
        labels = [*map(str, range(1, rules.rounds + 1)), "+"]
    else:
        labels = [*map(str, range(1, max(ceil(_LEEWAY * usual_rounds(rules)), 10) + 1))]
    for lines, tables in _TABLES.items():
        if len(labels) <= lines:
            return [labels] * tables
    return [[str(table * lines + line + 1) for line in range(lines)] for table in range(tables)]
