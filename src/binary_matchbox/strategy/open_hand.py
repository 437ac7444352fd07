"""What a position is worth with both held cards face up, the deck unknown, and best play."""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import comb
from typing import Self, TypeAlias

from binary_matchbox.rules import HouseRules, Move, Place, View

from .file import Layout
from .induction import entry, leaders_layers
from .move_tables import SETS_OF_SPECIALS
from .spots import DECIDE, LEAD, Branch, Spot, branches, by_digit

Sums: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
"""By one player's held card and then the other's: the first's margins over every deck, added up."""

Likelihood: TypeAlias = tuple[float, float]
"""How well a player's moves so far fit with holding a 0, and a 1. Only the ratio matters."""

UNREAD: Likelihood = (1, 1)


def decks(spot: Spot, held: int, rival_held: int, rules: HouseRules) -> int:
    """In how many orders the deck can lie, before the mover's draw, given both held cards."""
    zeros, ones = spot.unplayed(rules)
    zeros, ones = zeros - (2 - held - rival_held), ones - held - rival_held
    return comb(zeros + ones, ones) if min(zeros, ones) >= 0 else 0


class OpenHand:
    """This looks up a position's open-hand value.

    The start of each turn is stored. Every other position is at most two moves from one.
    """

    def __init__(self, rules: HouseRules, stored: Sequence[int]) -> None:
        self.rules = rules
        self.stored = stored
        """As the strategy file's `open_sums`."""
        self._layout = Layout.of(rules)
        self.sums = lru_cache(maxsize=4096)(self._sums)

    @classmethod
    def worked_out(
        cls, rules: HouseRules, progress: Callable[[float], object] = lambda done: None
    ) -> Self:
        layout = Layout.of(rules)
        stored = array("I", [0]) * (4 * layout.open_slots)
        sets = range(SETS_OF_SPECIALS)
        order = [entry(a, b, bits) for bits, a, b in product(sets, (0, 1), (0, 1))]
        for turn, layer, _ in leaders_layers(rules, progress=progress):
            for rows, sums in layer.items() if turn < rules.turns else ():
                start = 4 * layout.open_slot(Spot(3 * (turn - 1), *rows, specials=0))
                signed = (2 * abs(int(sums[index])) + (sums[index] < 0) for index in order)
                stored[start : start + len(order)] = array("I", signed)
        return cls(rules, stored)

    def __reduce__(self) -> tuple[type[Self], tuple[HouseRules, Sequence[int]]]:
        return type(self), (self.rules, self.stored)

    def value(self, spot: Spot, held: int, rival_held: int) -> float:
        """The mover's expected margin, before any draw, up to the start of the last two turns."""
        return self.sums(spot)[held][rival_held] / decks(spot, held, rival_held, self.rules)

    def move_values(self, view: View) -> dict[Move, float]:
        """Each different move's expected margin, reading nothing into the rival's play.

        It is for the moves before the last two turns; `Endgame` has those exactly.
        """
        assert view.hand is not None
        return self.estimates(Spot.of(view.position), view.hand.count("1"))

    def estimates(self, spot: Spot, ones: int, rival: Likelihood = UNREAD) -> dict[Move, float]:
        """The same for a hand with this many 1s. It is empty if no deal gives that hand."""
        values = {}
        for branch in branches(spot, self.rules):
            move = branch.move
            kept = ones - int(move.digit) if isinstance(move, Place) else ones
            if kept in (0, 1) and (
                ways := sum(
                    rival[card] * decks(branch.spot, kept, card, self.rules) for card in (0, 1)
                )
            ):
                if_zero, if_one = self._after(branch)[kept]
                values[move] = (rival[0] * if_zero + rival[1] * if_one) / ways
        return values

    def _sums(self, spot: Spot) -> Sums:
        if min(spot.unplayed(self.rules)) < 0:
            return (0, 0), (0, 0)
        if spot.stage % 3 != LEAD:
            return self.from_moves(spot)
        start = 4 * self._layout.open_slot(spot)
        a, b, c, d = (-(n >> 1) if n & 1 else n >> 1 for n in self.stored[start : start + 4])
        return (a, b), (c, d)

    def from_moves(self, spot: Spot) -> Sums:
        """The mover's sums, from those of the spots that the moves lead to."""
        found = branches(spot, self.rules)
        if spot.stage % 3 == DECIDE:
            return self._best(found)
        zero, one = map(self._best, by_digit(found))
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
