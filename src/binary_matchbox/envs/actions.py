"""The fixed action space: one number for each move that any rules allow."""

from collections.abc import Iterable
from operator import index
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import (
    PASS,
    End,
    IllegalMoveError,
    Move,
    Place,
    Position,
    Special,
    View,
    swaps,
)
from binary_matchbox.rules.row import PLACES

Mask: TypeAlias = NDArray[np.int8]

SWAP_PLACES = PLACES[1:]
"""No special follows the last turn, so none reaches the place value 128."""

MOVES: tuple[Move, ...] = (*Place, PASS, *swaps(tuple(Special), SWAP_PLACES))
"""The move that each action makes."""
ACTIONS: dict[Move, int] = {move: action for action, move in enumerate(MOVES)}
"""The action that makes each move."""


def actions_of(moves: Iterable[Move]) -> list[int]:
    return sorted(map(ACTIONS.__getitem__, moves))


def action_mask(view: View) -> Mask:
    """1 for each legal action. It is all 0 for a seat that is not to move."""
    return mask_of(view.legal_moves)


def mask_of(moves: Iterable[Move]) -> Mask:
    mask = bytearray(len(MOVES))
    for move in moves:
        mask[ACTIONS[move]] = 1
    return np.frombuffer(mask, np.int8)


def move_at(position: Position, action: SupportsIndex | None) -> Move:
    """The move that an action names. Whether it is legal is left to the rules."""
    try:
        number = -1 if action is None else index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(MOVES):
        raise IllegalMoveError("research.no_such_action", action=repr(action), last=len(MOVES) - 1)
    move = MOVES[number]
    # The rules read this as the move on the right, but no action outside the mask may work.
    if isinstance(move, Place) and move.end is End.LEFT and not all(position.rows):
        raise IllegalMoveError("research.first_card")
    return move
