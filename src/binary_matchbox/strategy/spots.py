"""Positions packed into small integers, and seen from the side of whoever is to move.

Forgetting the seats halves the game, and moves with the same result become one branch. The order of
the branches is part of the strategy file's format. The conformance tests hold it to
`rules/`.
"""

from __future__ import annotations

from typing import NamedTuple

from binary_matchbox.rules import PASS, HouseRules, Move, Phase, Place, Position, Special

from .move_tables import SPECIAL_BITS, bits_of, place_results, specials_in, swap_results

LEAD, FOLLOW, DECIDE = range(3)
"""The steps of a turn. A stage is `3 * (turn - 1) + step`."""


class Spot(NamedTuple):
    """A spot is a position packed into integers, and seen from the mover's side."""

    stage: int
    mine: int
    theirs: int
    specials: int
    led: bool = False
    """Whether the mover led this turn. Only at a special does the stage not tell."""

    @staticmethod
    def of(position: Position) -> Spot:
        seat = position.to_move
        assert seat is not None
        leads = seat is position.leader
        step = DECIDE if position.phase is Phase.DECIDE else LEAD if leads else FOLLOW
        return Spot(
            3 * (position.turn - 1) + step,
            position.rows[seat].score,
            position.rows[seat.rival].score,
            bits_of(position.specials),
            leads and step == DECIDE,
        )

    def unplayed(self, rules: HouseRules) -> tuple[int, int]:
        """How many 0s and 1s are off the table. Negative after one more than the game has."""
        ones = self.mine.bit_count() + self.theirs.bit_count()
        return rules.zeros - (sum(row_lengths(self.stage)) - ones), rules.ones - ones

    def is_leaf(self, rules: HouseRules) -> bool:
        """Whether nothing is hidden from here on, or no deck leads here."""
        return self.stage >= endgame_stage(rules) or min(self.unplayed(rules)) < 0

    @property
    def slot(self) -> int:
        """A number of its own among the spots of its stage, below `slots(stage)`."""
        mine_length, theirs_length = row_lengths(self.stage)
        rows = (self.led << mine_length | self.mine) << theirs_length | self.theirs
        return rows << len(SPECIAL_BITS) | self.specials


class Branch(NamedTuple):
    """A branch is a move, and the spot that it leads to."""

    move: Move
    spot: Spot
    again: bool
    """Whether the same player moves next."""


def row_lengths(stage: int) -> tuple[int, int]:
    return (stage + 1) // 3, (stage + 2) // 3


def hands_are_known(position: Position) -> bool:
    return position.turns_left <= 1


def endgame_stage(rules: HouseRules) -> int:
    """The first stage of the last two turns, in which both hands can be counted."""
    return 3 * (rules.turns - 2)


def slots(stage: int) -> int:
    return 1 << (sum(row_lengths(stage)) + len(Special) + (stage % 3 == DECIDE))


def branches(spot: Spot, rules: HouseRules) -> list[Branch]:
    """The different things that the mover can do with some hand, before the last turn."""
    stage, mine, theirs, specials, led = spot
    length = row_lengths(stage)[0]
    if stage % 3 == DECIDE:
        return [_next_turn(PASS, stage + 1, mine, theirs, specials, led)] + [
            _next_turn(swap, stage + 1, *rows, specials ^ SPECIAL_BITS[special], led)
            for special in specials_in(specials)
            for rows, swap in swap_results(length, mine, theirs, special, rules.burns).items()
        ]
    results = place_results(length, mine, rules.placement).items()
    if stage % 3 == LEAD:
        return [
            Branch(move, Spot(stage + 1, theirs, row, specials), False) for row, move in results
        ]
    return [_end_of_placing(move, spot, row, rules) for row, move in results]


def by_digit(found: list[Branch]) -> list[list[Branch]]:
    """Those that place a 0, and those that place a 1."""
    return [[b for b in found if isinstance(b.move, Place) and b.move.digit == d] for d in "01"]


def _end_of_placing(move: Place, spot: Spot, mine: int, rules: HouseRules) -> Branch:
    stage, _, theirs, specials, _ = spot
    length, low, high = row_lengths(stage)[1], min(mine, theirs), max(mine, theirs)
    for special in specials_in(specials):
        if low < high and swap_results(length, low, high, special, rules.burns):
            return Branch(move, Spot(stage + 1, low, high, specials, mine == high), mine == low)
    return _next_turn(move, stage + 2, mine, theirs, specials, led=False)


def _next_turn(move: Move, stage: int, mine: int, theirs: int, specials: int, led: bool) -> Branch:
    if leads_next(mine, theirs, led):
        return Branch(move, Spot(stage, mine, theirs, specials), True)
    return Branch(move, Spot(stage, theirs, mine, specials), False)


def leads_next(mine: int, theirs: int, led: bool) -> bool:
    return mine > theirs or (mine == theirs and led)
