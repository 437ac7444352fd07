"""The rivals that are made of habits. `docs/rivals.md` has how each does against the one below.

Saves and the daily deal replay their moves, so a rival's habits may never change.
"""

from .habits import (
    STEALERS,
    Character,
    burns,
    counts,
    ducks,
    forgets,
    needs,
    passes,
    plays,
    slips_behind,
    until,
)

DELTA, PHI = STEALERS

waits = until(2, passes)
"""Uses no special but the round's last."""
stays_low = ducks(*STEALERS)

TINDER = Character(forgets(*STEALERS), needs(24))
STRAW = Character(needs(16), plays("1"), until(4, slips_behind))
TWIG = Character(until(2, needs(32)), until(2, stays_low))
PINECONE = Character(waits, plays("0"))
EMBER = Character(needs(16), ducks(DELTA))
COAL = Character(until(2, needs(32)), stays_low)
TORCH = Character(waits, forgets(DELTA), ducks(PHI))
ROCKET = Character(until(5, burns(PHI)), until(4, burns(DELTA)), waits, plays("0"), stays_low)
BONFIRE = Character(waits, plays("0"), stays_low, counts)
