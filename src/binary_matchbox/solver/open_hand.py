"""Solves the game in which both held cards are face up, for all pairs of rows at once.

In the last two turns that is the real game, since the cards can be counted. The two players need
not be bound by the same rules, which lets the lab measure a handicap. `strategy/induction.py` does
the plain case without numpy, and takes seconds.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import DIGITS, HouseRules, Place
from binary_matchbox.strategy.move_tables import (
    SETS_OF_SPECIALS,
    SPECIAL_BITS,
    bits_of,
    flips,
    place_moves,
)

Table: TypeAlias = NDArray[Any]
"""One player's payoffs, added up over every deck.

It goes by their row, the rival's, the specials left, their held card and the rival's.
"""

_SETS = np.arange(SETS_OF_SPECIALS)
_BARRED = -(2**30)
_PREFERRED = np.int32(2**26)  # added to a move so that it beats any other, and then taken off again


class Placing(NamedTuple):
    """A placing describes a placement for a habit to judge.

    The last two fields are flags, or flag arrays.
    """

    turn: int
    turns: int
    digit: str
    ends_behind: Any
    """Whether both have now placed, and this player's row is the lower."""
    specials_left: Any


Habit: TypeAlias = Callable[[Placing], Any]


class Side(NamedTuple):
    """A side binds one player to some rules, and to a habit that they keep whenever they can."""

    rules: HouseRules
    habit: Habit | None = None


class Turn(NamedTuple):
    """A turn holds its leader's table before each of its three steps."""

    lead: Table
    follow: Table
    decide: Table


def leaders_layers(rules: HouseRules, endings: Table) -> Iterator[tuple[int, Table]]:
    """Each turn from the last but one, with its leader's table for each side of the `endings`."""
    tables, side = [at_the_end(paid) for paid in endings], Side(rules)
    for turn in range(rules.turns, 0, -1):
        pairs = zip(tables, reversed(tables), strict=True)
        tables = [earlier_turn(turn, own, rivals, side, side).lead for own, rivals in pairs]
        if turn < rules.turns:
            yield turn, np.stack(tables)


def at_the_end(paid: Table) -> Table:
    """From the payoffs by both rows. No special is of use by then, so one set stands for all."""
    return np.broadcast_to(paid[..., None, None, None], (*paid.shape, 1, 2, 2))


def turned(table: Table) -> Table:
    """The same table, as the rival sees it."""
    return -table.transpose(1, 0, 2, 4, 3)


def _lower(table: Table) -> NDArray[np.bool_]:
    rows = np.arange(len(table))
    return (rows[:, None] < rows)[..., None, None, None]


def earlier_turn(
    turn: int, if_i_lead: Table, if_rival_leads: Table, leader: Side, follower: Side
) -> Turn:
    """It is worked out from both players' tables at the start of the next."""
    lower = _lower(if_i_lead)
    decide = np.where(lower, turned(if_rival_leads), if_i_lead)
    if turn < leader.rules.turns:
        rivals_choice = turned(_special(turned(decide), turn, follower.rules))
        decide = np.where(lower, _special(decide, turn, leader.rules), rivals_choice)
    follow = turned(_place(turned(decide), turn, follower, follows=True))
    return Turn(_place(follow, turn, leader, follows=False), follow, decide)


def _special(table: Table, turn: int, rules: HouseRules) -> Table:
    """The table before this player, wherever their row is the lower, uses a special or passes."""
    mine, theirs = np.nonzero(_lower(table))[:2]
    result = np.broadcast_to(table, (*table.shape[:2], len(_SETS), 2, 2)).copy()
    best = result[mine, theirs]
    for special in rules.specials:
        having = _SETS[_SETS & SPECIAL_BITS[special] > 0]
        # The last turn's table has one entry for all the sets, since none is of any use there.
        spent = table if table.shape[2] == 1 else table[:, :, having ^ SPECIAL_BITS[special]]
        used = np.full((len(mine), *spent.shape[2:]), _BARRED, table.dtype)
        for _, own, rivals in flips(turn, special):
            differ = np.bitwise_count(mine & own) + np.bitwise_count(theirs & rivals) == 1
            after = spent[mine ^ differ * own, theirs ^ differ * rivals]
            after[~(differ | rules.burns)] = _BARRED
            np.maximum(used, after, out=used)
        best[:, having] = np.maximum(best[:, having], used)
    result[mine, theirs] = best
    return result


def _place(table: Table, turn: int, side: Side, follows: bool) -> Table:
    """The table before this player draws and places."""
    options = [place_moves(turn - 1, row, side.rules.placement) for row in range(len(table) // 2)]
    theirs = np.arange(table.shape[1])[:, None]
    specials_left = _SETS[: table.shape[2]] & bits_of(side.rules.specials) > 0

    def after(move: Place) -> Table:
        rows = np.array([found.get(move, -1) for found in options])
        values: Table = table[rows]
        if side.habit:
            behind = follows & (rows[:, None, None] < theirs)
            obeys = side.habit(Placing(turn, side.rules.turns, move.digit, behind, specials_left))
            values += _PREFERRED * np.asarray(obeys)[..., None, None]
        values[rows < 0] = _BARRED
        return values

    zero, one = (reduce(np.maximum, (after(m) for m in Place if m.digit == d)) for d in DIGITS)
    if turn == side.rules.turns:  # there is no draw, so the held card is played
        return np.stack([_plain(zero[..., 0, :]), _plain(one[..., 1, :])], axis=3)
    mixed = _plain(np.maximum(zero[..., 1, :], one[..., 0, :]))
    return np.stack([_plain(zero[..., 0, :]) + mixed, _plain(one[..., 1, :]) + mixed], axis=3)


def _plain(values: Table) -> Table:
    return values - _PREFERRED * (values > _PREFERRED // 2)
