"""What can be seen in a move, or in a line of them. Reasons are made of these."""

from binary_matchbox.rules import L1, Phase, Position, Seat, Step, Swap, hand_after

from .decision import Decision
from .sequel import Line

WORTH_MENTIONING = 4  # points on the table, at the standard game's scale


def gain_of(step: Step | None) -> int:
    """What a move adds to its player's margin on the table."""
    return step.after.margin(step.seat) - step.before.margin(step.seat) if step else 0


def decides(position: Position, seat: Seat) -> bool:
    return position.phase is Phase.DECIDE and position.to_move is seat


def is_bidding(step: Step) -> bool:
    """Whether it is the turn's first card, so that the rival can still go under it."""
    before = step.before
    return step.seat is before.leader and bool(before.specials) and before.turns_left > 0


def is_left_open(position: Position, seat: Seat) -> bool:
    """Whether this seat's row can take a 1 on its left."""
    return not position.rules.placement.ban_on(L1, position.rows[seat])


def stolen(step: Step) -> int | None:
    """The place value at which a swap takes a 1 from the other row."""
    rival = step.seat.rival
    return max(step.before.scores[rival] - step.after.scores[rival], 0) or None


def special_used(line: Line, seat: Seat) -> Step | None:
    swaps = (step for step in line if step.seat is seat and isinstance(step.move, Swap))
    least = WORTH_MENTIONING * line[0].before.rules.scale
    return next((step for step in swaps if gain_of(step) >= least), None)


def saves_a_one(decision: Decision, step: Step) -> bool:
    return "0" in decision.hand and hand_after(decision.hand, step.move) == "1"


def ends_with_top_card(line: Line, seat: Seat) -> bool:
    return [step.move for step in line if step.seat is seat][-1] is L1
