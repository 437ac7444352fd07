"""Open-hand values that are all worked out at once, since a walk asks for most of them."""

from functools import cache, lru_cache

from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.open_hand import OpenHand, Sums
from binary_matchbox.strategy.spots import LEAD, Spot

from .handicaps import even_turns


@lru_cache(maxsize=1)
def tabled_open_hand(strategy: Strategy) -> OpenHand:
    """It gives what `strategy.open_hand` does, and goes on to the start of the last turn."""
    tables = [table for turn in reversed([*even_turns(strategy.rules)]) for table in turn]

    def sums(spot: Spot) -> Sums:
        stage, mine, theirs, specials, led = spot
        specials %= tables[stage].shape[2]  # the last turn has one entry for all the sets
        if led or stage % 3 == LEAD:
            (a, b), (c, d) = tables[stage][mine, theirs, specials].tolist()
            return (a, b), (c, d)
        (a, b), (c, d) = tables[stage][theirs, mine, specials].tolist()
        return (-a, -c), (-b, -d)

    values = OpenHand(strategy.rules, strategy.open_hand.stored)
    values.sums = cache(sums)
    return values
