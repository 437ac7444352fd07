"""What a round can be played for, other than its margin."""

import struct
from functools import partial
from hashlib import sha256
from itertools import product
from math import isfinite

from binary_matchbox.rules import HouseRules

from .endgame import Payoff

__all__ = ["Payoff", "fingerprint", "mirrored", "payoff_table"]


def mirrored(payoff: Payoff) -> Payoff:
    """The rival's payoff in the same game, with the rival's own row first."""
    return partial(_to_the_rival, payoff)  # which can be sent to another process, as no lambda can


def _to_the_rival(payoff: Payoff, own: int, rival: int) -> float:
    return -payoff(rival, own)


def payoff_table(rules: HouseRules, payoff: Payoff) -> dict[tuple[int, int], float]:
    """The payoff of each pair of final rows that the cards can make."""
    table = {}
    for own, rival in product(range(rules.full_row + 1), repeat=2):
        if own.bit_count() + rival.bit_count() == rules.ones:
            table[own, rival] = payoff(own, rival)
            if not isfinite(table[own, rival]):
                raise ValueError(f"the payoff of {own} against {rival} is not a finite number")
    return table


def fingerprint(rules: HouseRules, payoff: Payoff) -> str:
    """The same for any two functions that pay the same."""
    values = [worth or 0 for worth in payoff_table(rules, payoff).values()]  # -0.0 is 0 too
    return sha256(struct.pack(f"<{len(values)}d", *values)).hexdigest()
