"""Solves the open-hand game when the two players are not bound by the same rules.

The solver cannot, since it forgets who sits where. A table here holds one player's margins, added
up over every deck, by own row, rival's row, specials left, own held card and rival's held card.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from binary_matchbox.rules import (
    COPIES,
    DIGITS,
    ORDERS,
    PERFECT_SCORE,
    TURNS,
    HouseRules,
    Place,
    Row,
    Special,
    swaps,
)
from binary_matchbox.solver.arrays import Flags, Ints
from binary_matchbox.strategy.move_tables import SPECIAL_BITS, place_results

from .advice import Habit, Placing

_SETS = np.arange(1 << len(Special))  # of specials
_BARRED = -(2**50)
_PREFERRED = 2**40  # added to a move so that it beats any other, and then taken off again


class Side(NamedTuple):
    """A side binds one player to some rules, and to a habit that they keep whenever they can."""

    rules: HouseRules
    habit: Habit | None = None

    @property
    def specials(self) -> int:
        return sum(SPECIAL_BITS[special] for special in self.rules.specials)


def open_values(one: Side, other: Side) -> tuple[float, float]:
    """The first player's margin with best play: when leading turn 1, and when following."""
    mine = theirs = _endings(one.rules)  # each one's own table, at a turn that they lead
    for turn in range(TURNS, 0, -1):
        mine, theirs = _turn(turn, mine, theirs, one, other), _turn(turn, theirs, mine, other, one)
    start, decks = (0, 0, one.specials | other.specials), ORDERS
    return int(mine[start].sum()) / decks, -int(theirs[start].sum()) / decks


def _endings(rules: HouseRules) -> Ints:
    rows = range(PERFECT_SCORE + 1)
    table = np.zeros((len(rows), len(rows), 1, 2, 2), np.int64)
    for a in rows:
        possible = [b for b in rows if a.bit_count() + b.bit_count() == COPIES]
        table[a, possible] = np.reshape([rules.margin(a, b) for b in possible], (-1, 1, 1, 1))
    return table


def _turned(table: Ints) -> Ints:
    """The same table, as the rival sees it."""
    return -table.transpose(1, 0, 2, 4, 3)


def _lower(table: Ints) -> Flags:
    rows = np.arange(len(table))
    return (rows[:, None] < rows)[..., None, None, None]


def _turn(turn: int, if_i_lead: Ints, if_rival_leads: Ints, leader: Side, follower: Side) -> Ints:
    """The leader's table at the start of this turn, from both players' tables at the next."""
    lower = _lower(if_i_lead)
    table = np.where(lower, _turned(if_rival_leads), if_i_lead)
    if turn < TURNS:
        rivals_choice = _turned(_special(_turned(table), turn, follower.rules))
        table = np.where(lower, _special(table, turn, leader.rules), rivals_choice)
    table = _turned(_place(_turned(table), turn, follower, follows=True))
    return _place(table, turn, leader, follows=False)


def _special(table: Ints, turn: int, rules: HouseRules) -> Ints:
    """The table before this player, wherever their row is the lower, uses a special or passes."""
    mine, theirs = np.nonzero(_lower(table))[:2]
    result = np.broadcast_to(table, (*table.shape[:2], len(_SETS), 2, 2)).copy()
    best = result[mine, theirs]
    for special in rules.specials:
        used = np.full((len(mine), *table.shape[2:]), _BARRED)
        for swap in swaps((special,), Row("0" * turn).places):
            other = theirs if special.crosses else mine
            differ = (mine & swap.first > 0) != (other & swap.second > 0)
            own, rivals = (0, swap.second) if special.crosses else (swap.second, 0)
            after = table[mine ^ differ * (swap.first | own), theirs ^ differ * rivals]
            allowed = (differ | rules.burns)[:, None, None, None]
            np.maximum(used, after, out=used, where=allowed)
        having = _SETS[_SETS & SPECIAL_BITS[special] > 0]
        spent = np.broadcast_to(used, best.shape)[:, having ^ SPECIAL_BITS[special]]
        best[:, having] = np.maximum(best[:, having], spent)
    result[mine, theirs] = best
    return result


def _place(table: Ints, turn: int, side: Side, follows: bool) -> Ints:
    """The table before this player draws and places."""
    options = [place_results(turn - 1, row, side.rules.placement) for row in range(len(table) // 2)]
    theirs = np.arange(table.shape[1])[:, None]
    specials_left = _SETS[: table.shape[2]] & side.specials > 0

    def after(move: Place) -> Ints:
        rows = np.array([{m: row for row, m in found.items()}.get(move, -1) for found in options])
        values: Ints = table[rows]
        if side.habit:
            behind = follows & (rows[:, None, None] < theirs)
            obeys = side.habit(Placing(turn, move.digit, behind, specials_left))
            values += _PREFERRED * np.asarray(obeys)[..., None, None]
        values[rows < 0] = _BARRED
        return values

    zero, one = (reduce(np.maximum, (after(m) for m in Place if m.digit == d)) for d in DIGITS)
    if turn == TURNS:  # there is no draw, so the held card is played
        return np.stack([_plain(zero[..., 0, :]), _plain(one[..., 1, :])], axis=3)
    mixed = _plain(np.maximum(zero[..., 1, :], one[..., 0, :]))
    return np.stack([_plain(zero[..., 0, :]) + mixed, _plain(one[..., 1, :]) + mixed], axis=3)


def _plain(values: Ints) -> Ints:
    return values - _PREFERRED * (values > _PREFERRED // 2)
