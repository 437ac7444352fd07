"""Ranks the mover's options, each with its reason."""

from typing import NamedTuple

from binary_matchbox.rules import Move

from .decision import Decision, Grade, Option
from .reasons import Reason, fault, merit

AS_GOOD = 0.5  # points: a move that loses less has nothing to be blamed for


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    """The legal moves that leave the same position."""
    option: Option
    loss: float
    grade: Grade | None
    is_best: bool
    """Whether it is the best, or as good."""
    reason: Reason | None


def hints(decision: Decision) -> list[Hint]:
    """Every legal move, from the best."""
    position, best = decision.position, decision.best
    afters = {move: position.play(move) for move in position.legal_moves(decision.hand)}

    def hint(option: Option) -> Hint:
        others = (m for m, after in afters.items() if after == option.after and m != option.move)
        loss, grade = option.loss_to(best), option.grade_beside(best)
        is_best = grade is None and loss < AS_GOOD
        reason = merit(decision, option) if is_best else fault(decision, option, best)
        return Hint((option.move, *others), option, loss, grade, is_best, reason)

    return [hint(option) for option in decision.options]
