"""Solves the open-hand game when the two players are not bound by the same rules.

The solver cannot, since it forgets who sits where. A table here holds one player's payoffs, added
up over every deck, by own row, rival's row, specials left, own held card and rival's held card.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple, TypeAlias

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

from .advice import Habit, Placing

Table: TypeAlias = NDArray[np.int32]
WholePayoff: TypeAlias = Callable[[int, int], int]
"""What a player gets for two final rows, their own first. It is no larger than a full row."""

_SETS = np.arange(SETS_OF_SPECIALS)
_BARRED = -(2**30)
_PREFERRED = np.int32(2**26)  # added to a move so that it beats any other, and then taken off again


class Side(NamedTuple):
    """A side binds one player to some rules, and to a habit that they keep whenever they can."""

    rules: HouseRules
    habit: Habit | None = None


class Turn(NamedTuple):
    """A turn holds its leader's table before each of its three steps."""

    lead: Table
    follow: Table
    decide: Table


def open_values(one: Side, other: Side, payoff: WholePayoff | None = None) -> tuple[float, float]:
    """The first player's payoff with best play: when leading turn 1, and when following.

    It is the margin, unless one is given. The rival gets the opposite.
    """
    mine = _endings(one.rules, payoff or one.rules.margin)
    theirs = _turned(mine)  # each has their own table, for a turn that they lead
    for turn in range(one.rules.turns, 0, -1):
        mine, theirs = (
            _turn(turn, mine, theirs, one, other).lead,
            _turn(turn, theirs, mine, other, one).lead,
        )
    start = 0, 0, bits_of(one.rules.specials) | bits_of(other.rules.specials)
    return int(mine[start].sum()) / one.rules.orders, -int(theirs[start].sum()) / one.rules.orders


def even_turns(rules: HouseRules) -> Iterator[Turn]:
    """Each turn from the last, played for the margin with no handicap."""
    table = _endings(rules, rules.margin)
    for number in range(rules.turns, 0, -1):
        turn = _turn(number, table, table, Side(rules), Side(rules))
        table = turn.lead
        yield turn


def _endings(rules: HouseRules, payoff: WholePayoff) -> Table:
    rows = range(rules.full_row + 1)
    table = np.zeros((len(rows), len(rows), 1, 2, 2), np.int32)
    for a in rows:
        possible = [b for b in rows if a.bit_count() + b.bit_count() == rules.ones]
        table[a, possible] = np.reshape([payoff(a, b) for b in possible], (-1, 1, 1, 1))
    return table


def _turned(table: Table) -> Table:
    """The same table, as the rival sees it."""
    return -table.transpose(1, 0, 2, 4, 3)


def _lower(table: Table) -> NDArray[np.bool_]:
    rows = np.arange(len(table))
    return (rows[:, None] < rows)[..., None, None, None]


def _turn(turn: int, if_i_lead: Table, if_rival_leads: Table, leader: Side, follower: Side) -> Turn:
    """It is worked out from both players' tables at the start of the next."""
    lower = _lower(if_i_lead)
    decide = np.where(lower, _turned(if_rival_leads), if_i_lead)
    if turn < leader.rules.turns:
        rivals_choice = _turned(_special(_turned(decide), turn, follower.rules))
        decide = np.where(lower, _special(decide, turn, leader.rules), rivals_choice)
    follow = _turned(_place(_turned(decide), turn, follower, follows=True))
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
        used = np.full((len(mine), *spent.shape[2:]), _BARRED, np.int32)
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
