"""The chance of reaching any margin, with both held cards face up: every lead in one table.

A *spread* has a margin for each order of the deck, from the lowest. If n of them are at least m,
then a player who plays only to reach m does so with n of the decks, against the best defence.
The better of two moves has the higher margin at each rank, and a draw merges two spreads.
"""

import struct
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise, product
from math import comb
from operator import itemgetter, neg
from typing import Self, TypeAlias, cast

from binary_matchbox.rules import HouseRules, Move, Place, Position

from .induction import Block, Induction, Layer, highest, leaders_rows
from .move_tables import SETS_OF_SPECIALS, bits_of
from .open_hand import OpenHand
from .spots import DECIDE, LEAD, Branch, Spot, branches, by_digit, endgame_stage

Spread: TypeAlias = Sequence[float]
ByCards: TypeAlias = list[list[Spread]]
"""One player's spreads, by their held card and then the rival's."""

_CARDS = list(product((0, 1), (0, 1)))


class Spreads:
    """This looks up a position's spreads. As in `OpenHand`, the start of each turn is stored."""

    def __init__(self, open_hand: OpenHand, stored: Sequence[int]) -> None:
        self.open_hand, self.stored = open_hand, stored
        self.rules = open_hand.rules
        self.at = lru_cache(maxsize=1024)(self._at)

    def __reduce__(self) -> tuple[type[Self], tuple[OpenHand, Sequence[int]]]:
        return type(self), (self.open_hand, self.stored)

    @classmethod
    def worked_out(
        cls, open_hand: OpenHand, progress: Callable[[float], object] = lambda done: None
    ) -> Self:
        rules = open_hand.rules
        induction, layers = _SpreadInduction(rules), {rules.turns - 1: _last_layer(open_hand)}
        for turn in range(rules.turns - 2, 0, -1):
            layers[turn] = induction.turn(turn, layers[turn + 1], layers[turn + 1])
            progress(1 - (turn - 1) / (rules.turns - 2))  # each turn has about as many margins
        stored = array("h")
        for stage, mine, theirs, specials, _ in _stored_spots(rules):
            stored.extend(
                map(int, layers[stage // 3 + 1][mine, theirs][specials::SETS_OF_SPECIALS])
            )
        return cls(open_hand, stored)

    @classmethod
    def from_bytes(cls, open_hand: OpenHand, data: bytes) -> Self:
        packed = zlib.decompress(data)
        return cls(open_hand, array("h", struct.unpack(f"<{len(packed) // 2}h", packed)))

    def to_bytes(self) -> bytes:
        return zlib.compress(struct.pack(f"<{len(self.stored)}h", *self.stored), level=9)

    def of_a_round(self) -> list[float]:
        """The first leader's, over every order of the cards."""
        return [*chain(*chain(*self.at(Spot.of(Position.opening(rules=self.rules)))))]

    def of_moves(self, spot: Spot, ones: int) -> dict[Move, list[Spread]]:
        """For a hand with this many 1s: each different move's spread, by the rival's held card."""
        spreads = {}
        for branch in branches(spot, self.rules):
            move = branch.move
            kept = ones - int(move.digit) if isinstance(move, Place) else ones
            if kept in (0, 1):
                spreads[move] = self._after(branch)[kept]
        return spreads

    def _at(self, spot: Spot) -> ByCards:
        """The mover's, before any draw, up to the start of the last two turns."""
        unplayed = spot.unplayed(self.rules)
        if min(unplayed) < 0:
            return [[(), ()], [(), ()]]
        if spot.stage % 3 != LEAD:
            return self.from_moves(spot)
        if spot.stage == endgame_stage(self.rules):
            return _by_cards(_last_spreads(self.open_hand, spot), *unplayed)
        start = _starts(self.rules)[spot]
        return _by_cards(self.stored[start : start + sum(_sizes(*unplayed))], *unplayed)

    def from_moves(self, spot: Spot) -> ByCards:
        """The mover's spreads, from those of the spots that the moves lead to."""
        found = branches(spot, self.rules)
        if spot.stage % 3 == DECIDE:
            return self._best(found)
        return _before_drawing(*map(self._best, by_digit(found)))

    def _best(self, found: list[Branch]) -> ByCards:
        results = [self._after(branch) for branch in found]
        return [[highest([r[held][rival] for r in results]) for rival in (0, 1)] for held in (0, 1)]

    def _after(self, branch: Branch) -> ByCards:
        spreads = self.at(branch.spot)
        if branch.again:
            return spreads
        return [[mirrored(spreads[rival][held]) for rival in (0, 1)] for held in (0, 1)]


def mirrored(spread: Spread) -> Spread:
    """The rival's."""
    return [-margin for margin in reversed(spread)]


def _before_drawing(zero: ByCards, one: ByCards) -> ByCards:
    """From the best spreads after placing a 0, and a 1. The hand 01 may place either."""
    mixed = [highest([zero[1][rival], one[0][rival]]) for rival in (0, 1)]
    return [[sorted([*pair[r], *mixed[r]]) for r in (0, 1)] for pair in (zero[0], one[1])]


@lru_cache(maxsize=256)
def _sizes(zeros: int, ones: int) -> list[int]:
    """How many decks there are for each pair of held cards."""
    lefts = ((zeros - 2 + held + rival, ones - held - rival) for held, rival in _CARDS)
    return [comb(sum(left), left[1]) if min(left) >= 0 else 0 for left in lefts]


def _by_cards(block: Sequence[float], zeros: int, ones: int) -> ByCards:
    a, b, c, d = (block[i:j] for i, j in pairwise(accumulate(_sizes(zeros, ones), initial=0)))
    return [[a, b], [c, d]]


def _stored_spots(rules: HouseRules) -> Iterator[Spot]:
    """The start of each turn but the last two, with the specials that may then be left."""
    every = bits_of(rules.specials)
    for turn in range(1, rules.turns - 1):
        left = [s for s in range(every + 1) if s & every == s and (s ^ every).bit_count() < turn]
        for rows, specials in product(leaders_rows(turn, rules), left):
            yield Spot(3 * (turn - 1), *rows, specials)


@lru_cache(maxsize=8)
def _starts(rules: HouseRules) -> dict[Spot, int]:
    spots = list(_stored_spots(rules))
    sizes = (sum(_sizes(*spot.unplayed(rules))) for spot in spots)
    return dict(zip(spots, accumulate(sizes, initial=0), strict=False))


def _last_spreads(open_hand: OpenHand, spot: Spot) -> list[float]:
    """Before the last two draws, the margin with each deck can be read off the sums."""
    zeros, ones = spot.unplayed(open_hand.rules)
    sums, spreads = open_hand.sums(spot), list[float]()
    # These held cards leave just one deck, which gives the leader the hand 01.
    with_01 = sums[ones == 1][ones == 3]
    for (held, rival), decks in zip(_CARDS, _sizes(zeros, ones), strict=True):
        total = sums[held][rival]
        spreads += sorted((with_01, total - with_01)) if decks == 2 else [total] * decks
    return spreads


def _last_layer(open_hand: OpenHand) -> Layer:
    rules, sets = open_hand.rules, range(SETS_OF_SPECIALS)
    return {
        rows: _interleaved(
            [_last_spreads(open_hand, Spot(endgame_stage(rules), *rows, s)) for s in sets]
        )
        for rows in leaders_rows(rules.turns - 1, rules)
    }


def _interleaved(by_specials: Sequence[Sequence[float]]) -> Block:
    return [margin for rank in zip(*by_specials, strict=True) for margin in rank]


class _SpreadInduction(Induction):
    """A block goes by the held cards, then by rank, and then by the specials left."""

    impossible = ()

    def turn_over(self, block: Block, zeros: int, ones: int) -> Block:
        return tuple(map(neg, _exchange(zeros, ones)(block)))

    def before_drawing(self, zero: Block, one: Block, zeros: int, ones: int) -> Block:
        by_specials = []
        for specials in range(SETS_OF_SPECIALS):
            (a, b), (c, d) = _before_drawing(
                _by_cards(zero[specials::SETS_OF_SPECIALS], zeros - 1, ones),
                _by_cards(one[specials::SETS_OF_SPECIALS], zeros, ones - 1),
            )
            by_specials.append([*a, *b, *c, *d])
        return _interleaved(by_specials)


@lru_cache(maxsize=16)
def _exchange(zeros: int, ones: int) -> "itemgetter[Block]":
    """Picks out a block's entries in the rival's order."""
    ranks = cast("list[list[range]]", _by_cards(range(sum(_sizes(zeros, ones))), zeros, ones))
    order = (rank for held, rival in _CARDS for rank in reversed(ranks[rival][held]))
    return itemgetter(
        *(SETS_OF_SPECIALS * rank + s for rank in order for s in range(SETS_OF_SPECIALS))
    )
