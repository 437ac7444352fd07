"""Three rules of thumb, and no looking ahead."""

from binary_matchbox.rules import PASS, Move, Phase, Place, View

from .player import Dice

SAVES_ONES_UNTIL_TURN = 4
WORTH_A_SPECIAL = 16  # points of margin


def casual(view: View, dice: Dice) -> Move:
    def margin(move: Move) -> int:
        return view.position.play(move).margin(view.seat)

    moves = list(view.legal_moves)
    dice.now(view).shuffle(moves)  # so that equal choices vary

    # 1. Use a special only for a real gain.
    if view.position.phase is Phase.DECIDE:
        best = max(moves, key=margin)
        return best if margin(best) - margin(PASS) >= WORTH_A_SPECIAL else PASS

    # 2. Play 0s early, and save the 1s.
    if view.position.turn < SAVES_ONES_UNTIL_TURN:
        moves = [move for move in moves if isinstance(move, Place) and move.digit == "0"] or moves

    # 3. Make the row as high as it can be.
    return max(moves, key=margin)
