"""Which cards a kit has, and where each lies on its sheet."""

from itertools import product
from math import ceil, prod
from typing import TypeAlias

from binary_matchbox.rules import HouseRules

from .options import Backs, Options, Size

Sheet: TypeAlias = list[list[str | None]]
"""The faces, row by row."""

_HELPERS = ("helper", "helper")
_TARGET = "target"  # which lines up duplex backs
# Columns and rows. A folded sheet has room for half as many, beside their backs.
_FLAT = {Size.MINI: (4, 3), Size.POCKET: (5, 5)}
_FOLDED = {Size.MINI: (2, 3), Size.POCKET: (2, 4)}


def cards_in_play(rules: HouseRules) -> int:
    return rules.zeros + rules.ones + len(rules.specials)


def deck(rules: HouseRules) -> list[str]:
    """The face of every card in the box."""
    return [*["zero"] * rules.zeros, *["one"] * rules.ones, *rules.specials, *_HELPERS]


def sheets_needed(options: Options) -> int:
    return ceil(len(deck(options.rules)) / prod(_grid(options)))


def sheets(options: Options) -> list[Sheet]:
    """Every sheet, row and column has as many 0s as 1s, as nearly as the cards allow.

    So a slip of the knife or the printer, which marks a whole line of backs, gives nothing away.
    """
    (columns, rows), count = _grid(options), sheets_needed(options)
    pairs, others = _pairs(options.rules), [*options.rules.specials, *_HELPERS]
    across = columns // 2
    share = min(2 * ceil(len(pairs) / count / 2), across * rows)  # even, so that columns balance
    found: list[Sheet] = [[[None] * columns for _ in range(rows)] for _ in range(count)]
    for number, pair in enumerate(pairs):
        sheet, slot = divmod(number, share)
        row, column = divmod(slot, across)
        found[sheet][row][2 * column : 2 * column + 2] = pair[:: -1 if (sheet + row) % 2 else 1]
    for line, column in product((line for sheet in found for line in sheet), range(columns)):
        if others and not line[column]:
            line[column] = others.pop(0)
    if options.backs is Backs.DUPLEX:
        _add_target(found)
    # Full shares lie in the same places from sheet to sheet. Any other sheet loses its empty rows.
    keeps_places = len(pairs) // share if count > 1 else 0
    return found[:keeps_places] + [list(filter(any, sheet)) for sheet in found[keeps_places:]]


def _grid(options: Options) -> tuple[int, int]:
    return (_FOLDED if options.backs is Backs.FOLD else _FLAT)[options.size]


def _pairs(rules: HouseRules) -> list[tuple[str, str]]:
    """A 0 with each 1, and the pairs that are left over spread among those."""
    pairs = [("zero", "one")] * min(rules.zeros, rules.ones)
    spare, face = rules.turns - len(pairs), "one" if rules.ones > rules.zeros else "zero"
    for number in range(spare):
        pairs.insert(number * rules.turns // spare, (face, face))
    return pairs


def _add_target(found: list[Sheet]) -> None:
    """At the end of the first row that has room, or else on a sheet of its own."""
    if line := next((line for line in found[-1] if not line[-1]), None):
        line[-1] = _TARGET
    else:
        found.append([[_TARGET]])
