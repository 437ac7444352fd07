"""A player who follows the report's guide to the letter, and knows nothing else."""

from binary_matchbox.rules import PASS, Move, Phase, Place, Position, Seat


def guided_move(position: Position, hand: str) -> Move:
    seat, moves = position.to_move, position.legal_moves(hand)
    assert seat

    if position.phase is Phase.DECIDE:
        if position.turns_left > 1:
            return PASS
        return max(reversed(moves), key=lambda move: _final_margin(position.play(move), seat, hand))

    zeros = [move for move in moves if isinstance(move, Place) and move.digit == "0"]
    can_be_robbed = position.turns_left and any(special.crosses for special in position.specials)
    choose = min if can_be_robbed else max
    return choose(zeros or moves, key=lambda move: position.play(move).margin(seat))


def _final_margin(position: Position, seat: Seat, held: str) -> int:
    """How the round ends from the start of the last turn. The rival's card follows by counting."""
    rivals = "1" if position.unplayed("1") > held.count("1") else "0"
    hands = seat.pair(held, rivals)
    while mover := position.to_move:
        position = position.play(guided_move(position, hands[mover]))
    return position.margin(seat)
