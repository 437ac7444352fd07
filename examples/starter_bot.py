"""A first bot. Copy it, change it, and try it: ./matchbox duel examples/starter_bot.py tinder"""

from binary_matchbox import PASS, Move, View
from binary_matchbox.players import Dice

WORTH_A_SPECIAL = 8  # points; try another number


def play(view: View, dice: Dice) -> Move:
    def lead_after(move: Move) -> int:
        """My row's score minus the rival's, once I have made that move."""
        return view.position.play(move).margin(view.seat)

    moves = list(view.legal_moves)
    dice.now(view).shuffle(moves)  # so that equally good moves take turns
    best = max(moves, key=lead_after)

    if PASS in moves and lead_after(best) - lead_after(PASS) < WORTH_A_SPECIAL:
        return PASS
    return best
