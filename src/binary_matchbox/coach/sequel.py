"""How play is likely to go on after a move, as far as its player can foresee."""

from binary_matchbox.rules import DIGITS, Phase, Position, Step, hand_after

from .decision import Decision
from .options import Option

Line = tuple[Step, ...]


def sequel(decision: Decision, option: Option) -> Line:
    """The move and the best replies: to the end of the turn, or in the last two, of the round.

    Until then the rival's hand is a guess, so the line shows only what can happen.
    """
    seat, position = decision.seat, option.after
    kept = hand_after(decision.hand, option.move)
    hands = list(seat.pair(kept, _rival_hand(decision, position, kept)))
    line = [Step(decision.position, seat, option.move, position)]
    while (mover := position.to_move) and (
        decision.is_exact or position.turn == decision.position.turn
    ):
        reply = Decision(
            decision.strategy,
            position,
            hands[mover],
            decision.totals,
            round_number=decision.round_number,
        )
        best = reply.best
        line.append(Step(position, mover, best.move, best.after))
        hands[mover], position = hand_after(reply.hand, best.move), best.after
    return tuple(line)


def _rival_hand(decision: Decision, position: Position, kept: str) -> str:
    zeros, ones = (position.unplayed(digit) - kept.count(digit) for digit in DIGITS)
    if decision.is_exact:
        return "0" * zeros + "1" * ones
    if position.phase is Phase.PLACE:
        return "01" if zeros and ones else "00" if zeros else "11"
    return "1" if ones * decision.rival[1] > zeros * decision.rival[0] else "0"
