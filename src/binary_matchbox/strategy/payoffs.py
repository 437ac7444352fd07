"""What a round can be played for, other than its margin."""

from itertools import product
from math import isfinite

from binary_matchbox.rules import HouseRules

from .endgame import Payoff

__all__ = ["Payoff", "mirrored", "payoff_table"]


def mirrored(payoff: Payoff) -> Payoff:
    """The rival's payoff in the same game, with the rival's own row first."""
    return lambda own, rival: -payoff(rival, own)


def payoff_table(rules: HouseRules, payoff: Payoff | None) -> dict[tuple[int, int], float]:
    """The payoff, or else the margin, of each pair of final rows that the cards can make."""
    table = {}
    for own, rival in product(range(rules.full_row + 1), repeat=2):
        if own.bit_count() + rival.bit_count() == rules.ones:
            table[own, rival] = worth = (payoff or rules.margin)(own, rival)
            if not isfinite(worth):
                raise ValueError(f"the payoff of {own} against {rival} is not a finite number")
    return table
