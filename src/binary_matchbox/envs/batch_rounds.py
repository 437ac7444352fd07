"""Many rounds in one array, and the compiled loops that deal and play them.

What a move does is looked up in `Tables`. Only who moves next, and who draws, is said again here.
The loops trust their arguments, so `BatchEnv` checks them first.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import PASS
from binary_matchbox.solver.arrays import Flags, Ints, compiled_once

from .actions import ACTIONS, Mask
from .batch_tables import Tables
from .observations import Tensor

_FIELDS = (
    "player", "turn", "leads", "deciding", "specials", "deck",
    "row", "length", "zeros", "ones", "cards",
    "rival_row", "rival_length", "rival_zeros", "rival_ones", "rival_cards",
)  # fmt: skip
ROUND = np.dtype([(name, np.int32) for name in _FIELDS])
"""A round, from the side of the player to move. `zeros` and `ones` count the hand, and `cards` has
two bits for each card that has been in it, as an observation does."""

Round: TypeAlias = Any
Rounds: TypeAlias = NDArray[np.void]

_PASS = ACTIONS[PASS]  # the placements come before it, and the swaps after


@compiled_once
def deal(rounds: Rounds, which: Ints, lots: Ints, tables: Tables) -> None:
    """Starts these rounds afresh. A lot is twice the number of an order, plus who leads."""
    for k in range(len(which)):
        round = rounds[which[k]]
        round.deck, round.specials = tables.orders[lots[k] >> 1], tables.specials
        round.player, round.turn, round.deciding = 0, 1, False
        for _ in range(2):
            round.row = round.length = round.zeros = round.ones = round.cards = 0
            _draw(round, 0)
            _draw(round, 1)
            _change_sides(round)
        if lots[k] & 1:
            _change_sides(round)
        round.leads = True


@compiled_once
def first_illegal(actions: Ints, masks: Mask) -> int:
    """The first round whose action is not in its mask, or -1."""
    for k, action in enumerate(actions):
        if not (0 <= action < masks.shape[1] and masks[k, action]):
            return k
    return -1


@compiled_once
def play(rounds: Rounds, actions: Ints, tables: Tables, rewards: Tensor, over: Flags) -> None:
    """Makes a move in each round. If that ends it, this fills in its `rewards` and `over`."""
    turns, burns, _, digits, placed, swaps, touched, spent, margins, _ = tables
    for k in range(len(rounds)):
        round, action = rounds[k], actions[k]
        if round.deciding:
            if _changes(_rows(round), touched[action]):
                round.row ^= touched[action] & 255
                round.rival_row ^= touched[action] >> 8
            round.specials &= ~spent[action]
            _next_turn(round)
        else:
            round.row = placed[round.length, round.row, action]
            round.length += 1
            round.zeros -= 1 - digits[action]
            round.ones -= digits[action]
            if round.leads:
                _change_sides(round)
            elif round.turn == turns:
                margin = margins[round.row, round.rival_row]
                rewards[k, round.player], rewards[k, 1 - round.player] = margin, -margin
                over[k] = True
            else:
                if round.row > round.rival_row:
                    _change_sides(round)
                if round.row < round.rival_row and round.specials:
                    for swap in range(_PASS + 1, len(touched)):
                        offered = swaps[round.length, round.specials, swap]
                        if offered and (burns or _changes(_rows(round), touched[swap])):
                            round.deciding = True
                            break
                if not round.deciding:
                    _next_turn(round)
        if not round.deciding and 1 < round.turn < turns:
            _draw(round, round.turn)


@compiled_once
def mark_legal(rounds: Rounds, tables: Tables, masks: Mask) -> None:
    """Puts the 1s into masks that are all 0."""
    _, burns, _, digits, placed, swaps, touched, _, _, _ = tables
    for k in range(len(rounds)):
        round = rounds[k]
        length, specials, rows = round.length, round.specials, _rows(round)
        if round.deciding:
            for action in range(len(touched)):  # from 0 and with no branch, so that it vectorises
                allowed = burns | _changes(rows, touched[action])
                masks[k, action] = swaps[length, specials, action] & allowed
            masks[k, _PASS] = 1
        else:
            for action in range(_PASS):
                held = round.ones if digits[action] else round.zeros
                masks[k, action] = (held > 0) & (placed[length, round.row, action] >= 0)


@compiled_once
def _rows(round: Round) -> int:
    return int(round.row | round.rival_row << 8)


@compiled_once
def _changes(rows: int, touched: int) -> bool:
    """Whether one of the two cards is a 1 and the other a 0, so that the swap is no burn."""
    ones = np.uint16(rows & touched)
    return bool((ones != 0) & (ones != touched))


@compiled_once
def _next_turn(round: Round) -> None:
    if round.row + round.leads <= round.rival_row:  # on a tie the leader stays
        _change_sides(round)
    round.turn, round.leads, round.deciding = round.turn + 1, True, False


@compiled_once
def _draw(round: Round, held_before: int) -> None:
    card, round.deck = round.deck & 1, round.deck >> 1
    round.zeros += 1 - card
    round.ones += card
    round.cards |= 1 << 2 * held_before + card


@compiled_once
def _change_sides(round: Round) -> None:
    round.player, round.leads = 1 - round.player, 1 - round.leads
    round.row, round.rival_row = round.rival_row, round.row
    round.length, round.rival_length = round.rival_length, round.length
    round.zeros, round.rival_zeros = round.rival_zeros, round.zeros
    round.ones, round.rival_ones = round.rival_ones, round.ones
    round.cards, round.rival_cards = round.rival_cards, round.cards
