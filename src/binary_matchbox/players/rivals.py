"""The rivals that are made of habits. `docs/rivals.md` has how each does against the one below."""

from binary_matchbox.rules import Special

from .habits import character, counts, ducks, forgets, grabs, passes, plays, until

DELTA, SIGMA, PHI, OMEGA = Special

TINDER = character(forgets(DELTA), grabs)
STRAW = character(until(3, passes), grabs)
TWIG = character(until(2, passes), grabs)
PINECONE = character(until(2, passes), plays("0"), grabs)
EMBER = character(plays("0"), ducks(DELTA), grabs)
COAL = character(until(3, passes), plays("0"), ducks(DELTA), grabs)
TORCH = character(forgets(DELTA), until(2, passes), plays("0"), ducks(DELTA, PHI), grabs)
ROCKET = character(until(2, passes), plays("0"), ducks(DELTA, PHI), grabs)
BONFIRE = character(until(2, passes), plays("0"), ducks(DELTA, PHI), counts, grabs)
