"""What the players get for each pair of final rows, as a table that suits the solver."""

from math import floor, log2

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.payoffs import Payoff, payoff_table

from .arrays import Floats
from .hull import HIGHEST_PAYOFF


def endings(rules: HouseRules, payoff: Payoff | None) -> tuple[Floats, float]:
    """By side, own row and the rival's; and by how much the payoffs have been multiplied.

    Side 0 is the strategy's player. The rival gets a side only if they play a different game.
    An ending that no deck leads to is worth nothing.
    """
    paid = payoff_table(rules, payoff or rules.margin)
    values, scale = np.array(list(paid.values()), np.float64), 1.0
    if payoff is not None:  # neither adding a constant nor doubling changes how best to play
        values -= values.min() / 2 + values.max() / 2
        scale = 2.0 ** floor(log2(HIGHEST_PAYOFF / (values.max() or HIGHEST_PAYOFF)))
    table = np.zeros((rules.full_row + 1, rules.full_row + 1))
    table[*np.array(list(paid)).T] = values * scale
    return np.array([table] if np.array_equal(table, -table.T) else [table, -table.T]), scale
