"""Three rules of thumb, and no looking ahead."""

from collections.abc import Sequence

from binary_matchbox.rules import PASS, Move, Place, Position, View
from binary_matchbox.rules.luck import Luck

from .player import Dice

WORTH_A_SPECIAL = 16  # points of margin, at the standard game's scale


def casual(view: View, dice: Dice) -> Move:
    moves = Luck(dice.now(view)).drawn(view.legal_moves)  # so that equal choices vary
    return casual_choices(view.position, moves)[-1]


def casual_choices(position: Position, moves: Sequence[Move]) -> list[Move]:
    """Those of the moves that it likes best, in the order given."""
    # 1. Play 0s early, and save the 1s.
    if 2 * position.turn < position.rules.turns:
        moves = [move for move in moves if isinstance(move, Place) and move.digit == "0"] or moves
    return greedy_choices(position, moves)


def greedy_choices(position: Position, moves: Sequence[Move]) -> list[Move]:
    assert position.to_move
    margins = {move: position.play(move).margin(position.to_move) for move in moves}
    best = max(margins.values())

    # 2. Use a special only for a real gain.
    if PASS in margins and best - margins[PASS] < WORTH_A_SPECIAL * position.rules.scale:
        return [PASS]

    # 3. Make the row as high as it can be.
    return [move for move in moves if margins[move] == best]
