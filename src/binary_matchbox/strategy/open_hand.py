"""What a position is worth with both held cards face up, the deck unknown, and best play."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import TypeAlias

from binary_matchbox.rules import HouseRules, Move, Place, View

from .file import open_slot
from .spots import DECIDE, LEAD, Branch, Spot, branches

Sums: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
"""By one player's held card and then the other's: the first's margins over every deck, added up."""

Likelihood: TypeAlias = tuple[float, float]
"""How well a player's moves so far fit with holding a 0, and a 1. Only the ratio matters."""

UNREAD: Likelihood = (1, 1)


def decks(spot: Spot, held: int, rival_held: int) -> int:
    """In how many orders the deck can lie, before the mover's draw, given both held cards."""
    zeros, ones = spot.unplayed
    zeros, ones = zeros - (2 - held - rival_held), ones - held - rival_held
    return comb(zeros + ones, ones) if min(zeros, ones) >= 0 else 0


class OpenHand:
    """This looks up a position's open-hand value.

    The file holds the start of each turn. Every other position is at most two moves from one.
    """

    def __init__(self, rules: HouseRules, stored: Sequence[int]) -> None:
        self._rules = rules
        self._stored = stored
        self.sums = lru_cache(maxsize=4096)(self._sums)

    def value(self, spot: Spot, held: int, rival_held: int) -> float:
        """The mover's expected margin, before any draw, up to the start of turn 7."""
        return self.sums(spot)[held][rival_held] / decks(spot, held, rival_held)

    def move_values(self, view: View) -> dict[Move, float]:
        """Each different move's expected margin, reading nothing into the rival's play.

        It is for the moves before turn 7; `Endgame` has the later ones exactly.
        """
        assert view.hand is not None
        return self.estimates(Spot.of(view.position), view.hand.count("1"))

    def estimates(self, spot: Spot, ones: int, rival: Likelihood = UNREAD) -> dict[Move, float]:
        """The same for a hand with this many 1s. It is empty if no deal gives that hand."""
        values = {}
        for branch in branches(spot, self._rules):
            move = branch.move
            kept = ones - int(move.digit) if isinstance(move, Place) else ones
            if kept in (0, 1) and (
                ways := sum(rival[card] * decks(branch.spot, kept, card) for card in (0, 1))
            ):
                if_zero, if_one = self._after(branch)[kept]
                values[move] = (rival[0] * if_zero + rival[1] * if_one) / ways
        return values

    def _sums(self, spot: Spot) -> Sums:
        if min(spot.unplayed) < 0:
            return (0, 0), (0, 0)
        if spot.stage % 3 != LEAD:
            return self.from_moves(spot)
        start = 4 * open_slot(spot)
        a, b, c, d = (-(n >> 1) if n & 1 else n >> 1 for n in self._stored[start : start + 4])
        return (a, b), (c, d)

    def from_moves(self, spot: Spot) -> Sums:
        """The mover's sums, from those of the spots that the moves lead to."""
        found = branches(spot, self._rules)
        if spot.stage % 3 == DECIDE:
            return self._best(found)
        zero, one = (
            self._best([b for b in found if isinstance(b.move, Place) and b.move.digit == digit])
            for digit in "01"
        )
        # The hand 01 plays its 0 and keeps the 1, or the other way round.
        mixed = max(zero[1][0], one[0][0]), max(zero[1][1], one[0][1])
        return (
            (zero[0][0] + mixed[0], zero[0][1] + mixed[1]),
            (one[1][0] + mixed[0], one[1][1] + mixed[1]),
        )

    def _best(self, found: list[Branch]) -> Sums:
        results = (kept_0 + kept_1 for kept_0, kept_1 in map(self._after, found))
        a, b, c, d = map(max, zip(*results, strict=True))
        return (a, b), (c, d)

    def _after(self, branch: Branch) -> Sums:
        """The sums of the player who takes this branch."""
        (a, b), (c, d) = self.sums(branch.spot)
        return ((a, b), (c, d)) if branch.again else ((-a, -c), (-b, -d))
