"""The open-hand game when the two players are not bound by the same rules."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.solver.open_hand import Side, Table, Turn, at_the_end, earlier_turn, turned
from binary_matchbox.strategy.move_tables import bits_of

WholePayoff: TypeAlias = Callable[[int, int], int]
"""What a player gets for two final rows, their own first. It is no larger than a full row."""


def open_values(one: Side, other: Side, payoff: WholePayoff | None = None) -> tuple[float, float]:
    """The first player's payoff with best play: when leading turn 1, and when following.

    It is the margin, unless one is given. The rival gets the opposite.
    """
    mine = _endings(one.rules, payoff or one.rules.margin)
    theirs = turned(mine)  # each has their own table, for a turn that they lead
    for turn in range(one.rules.turns, 0, -1):
        mine, theirs = (
            earlier_turn(turn, mine, theirs, one, other).lead,
            earlier_turn(turn, theirs, mine, other, one).lead,
        )
    start = 0, 0, bits_of(one.rules.specials) | bits_of(other.rules.specials)
    return int(mine[start].sum()) / one.rules.orders, -int(theirs[start].sum()) / one.rules.orders


def even_turns(rules: HouseRules) -> Iterator[Turn]:
    """Each turn from the last, played for the margin with no handicap."""
    table = _endings(rules, rules.margin)
    for number in range(rules.turns, 0, -1):
        turn = earlier_turn(number, table, table, Side(rules), Side(rules))
        table = turn.lead
        yield turn


def _endings(rules: HouseRules, payoff: WholePayoff) -> Table:
    rows = range(rules.full_row + 1)
    paid = np.zeros((len(rows), len(rows)), np.int32)  # twice as quick as floats
    for a in rows:
        possible = [b for b in rows if a.bit_count() + b.bit_count() == rules.ones]
        paid[a, possible] = [payoff(a, b) for b in possible]
    return at_the_end(paid)
