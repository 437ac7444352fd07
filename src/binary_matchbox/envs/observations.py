"""A seat's view as numbers. Everything is seen from that seat's side.

There is room for the longest rows. A shorter game leaves the rest at 0, so one network fits all.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.rules import DIGITS, Move, Phase, Place, Position, Seat, Special, Swap, View
from binary_matchbox.rules.row import PLACES
from binary_matchbox.strategy.move_tables import SPECIAL_BITS

from .actions import ACTIONS, SWAP_PLACES

Tensor: TypeAlias = NDArray[np.float32]
Bits: TypeAlias = int | NDArray[np.int64]
"""A number, or one for each of many positions."""

TABLE_SIZE, HAND_SIZE = 47, 4
OBSERVATION_SIZE = TABLE_SIZE + HAND_SIZE
CARDS_SHAPE = len(PLACES), len(DIGITS)

# The columns of a turn in `past_moves`.
_LED, _OWN_CARD, _RIVALS_CARD, _DECIDED, _PASSED, _SPECIAL, _FIRST, _SECOND, _END = (
    0, 1, 5, 9, 10, 11, 15, 22, 29,
)  # fmt: skip
MOVES_SHAPE = len(PLACES), _END


def pack(
    rows: tuple[Bits, Bits],
    lengths: tuple[Bits, Bits],
    specials: Bits,
    turn: Bits,
    leads: Bits,
    moves: bool,
    deciding: Bits,
    zeros: Bits,
    ones: Bits,
) -> Bits:
    """One observation, or a batch. It fits in 64 bits, so it is packed and then spread out."""
    return (
        rows[0]
        | (rows[0] ^ (1 << lengths[0]) - 1) << 8
        | rows[1] << 16
        | (rows[1] ^ (1 << lengths[1]) - 1) << 24
        | specials << 32
        | 1 << 35 + turn
        | leads << 44
        | moves << 45
        | deciding << 46
        | (1 << zeros) - 1 << 47
        | (1 << ones) - 1 << 49
    )


def unpack(bits: Bits) -> Tensor:
    packed = np.asarray(bits, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(packed, -1, OBSERVATION_SIZE, "little").astype(np.float32)


def observation(view: View, *, memory: bool = False) -> Tensor:
    """The table and the seat's hand. With `memory`, the round's moves and the seat's cards too."""
    assert view.hand is not None
    now = present(view.position, view.seat, view.hand)
    if not memory:
        return now
    return np.concatenate([now, past_moves(view).ravel(), past_cards(view).ravel()])


def present(position: Position, seat: Seat, hand: str) -> Tensor:
    mine, theirs = position.rows[seat], position.rows[seat.rival]
    bits = pack(
        (mine.score, theirs.score),
        (len(mine), len(theirs)),
        sum(map(SPECIAL_BITS.__getitem__, position.specials)),
        position.turn,
        position.leader is seat,
        position.to_move is seat,
        position.phase is Phase.DECIDE,
        hand.count("0"),
        hand.count("1"),
    )
    return unpack(bits)


def past_moves(view: View) -> Tensor:
    """A line for each turn: who led it, the two cards placed, and what the lower row decided."""
    turns = np.zeros(MOVES_SHAPE, np.float32)
    for before, seat, move, _ in view.history:
        for column in columns_of(move, own=seat is view.seat, led=before.leader is view.seat):
            turns[before.turn - 1, column] = 1
    return turns


def columns_of(move: Move, own: bool, led: bool) -> list[int]:
    """Where a move puts 1s in its turn's line, for a seat that may have made it, or led."""
    columns = [_LED] if led else []
    if isinstance(move, Place):
        return [*columns, (_OWN_CARD if own else _RIVALS_CARD) + ACTIONS[move]]
    if own:
        columns.append(_DECIDED)
    if not isinstance(move, Swap):
        return [*columns, _PASSED]
    return [
        *columns,
        _SPECIAL + list(Special).index(move.special),
        _FIRST + SWAP_PLACES.index(move.first),
        _SECOND + SWAP_PLACES.index(move.second),
    ]


def past_cards(view: View) -> Tensor:
    """A line for each card that the seat has held, in order: whether it was a 0, and a 1."""
    assert view.cards is not None
    cards = np.zeros(CARDS_SHAPE, np.float32)
    for number, card in enumerate(view.cards):
        cards[number, int(card)] = 1
    return cards
