"""Whether 255 can be reached against a rival who plays only to prevent it.

It takes all eight 1s. A rival who ever holds one keeps it for turn 8, after the last special. That
leaves the one deal in which the rival gets every 0, and there both players know every card.
"""

from functools import cache

from binary_matchbox.rules import PERFECT_SCORE, A, HouseRules, Position, Seat


def can_be_forced(rules: HouseRules) -> bool:
    """Whether a player who is dealt every 1 can be sure of 255, leading turn 1 or following."""

    @cache
    def reaches(position: Position) -> bool:
        if position.to_move is None:
            return position.scores[A] == PERFECT_SCORE
        hand, enough = ("1", any) if position.to_move is A else ("0", all)
        return enough(reaches(position.play(move)) for move in position.legal_moves(hand))

    return any(reaches(Position.opening(leader, rules)) for leader in Seat)
