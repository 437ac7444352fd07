"""A move that was played, beside the others that were open to its player."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from binary_matchbox.rules import Move, Position

from .decision import Decision
from .options import THRESHOLDS, Grade, Option
from .reasons import Reason

GRADE_COSTS = {grade: at / THRESHOLDS[Grade.INACCURACY] for grade, at in THRESHOLDS.items()}
"""A cost is counted in inaccuracies, so that points and chances have one scale."""


@dataclass(frozen=True)
class Choice:
    """It has a decision for each hand that the player can have held: with a deal, just one."""

    move: Move
    decisions: Sequence[Decision]

    @cached_property
    def options(self) -> dict[Position, list[Option]]:
        """Those that are open whatever the hand, each as it is with every hand."""
        first, *rest = ({one.after: one for one in each.options} for each in self.decisions)
        return {
            after: [option, *(others[after] for others in rest)]
            for after, option in first.items()
            if all(after in others for others in rest)
        }

    @cached_property
    def played(self) -> list[Option]:
        return [decision.option(self.move) for decision in self.decisions]


def least_cost(options: Sequence[Option], better: Sequence[Option]) -> float:
    """What one move gives up beside another, with the hand that suits it best."""
    return min(map(_cost, options, better))


def _cost(option: Option, better: Option) -> float:
    """Throwing away the match is a blunder, however few points it loses."""
    grade = option.grade_beside(better)
    return max(option.cost_beside(better), GRADE_COSTS[grade] if grade else 0)


def agreed(reasons: Sequence[Reason | None]) -> Reason | None:
    """A reason may rest on the hand, so it is given only if it is the same for them all."""
    return reasons[0] if len(set(map(str, reasons))) == 1 else None
