"""Small games that between them use every key."""

from functools import cache

from binary_matchbox.records import read_rules
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy

SHAPES = (
    "turns=4 specials=none rounds=3",
    "turns=4 ones=3 placement=mirror burns=no",
    "turns=5 ones=7 placement=strict scoring=winner specials=phi,omega",
)


@cache
def solved(text):
    return Strategy(solve(read_rules(text)))
