"""One thing that a player can do, what it is worth, and how it compares with another."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from binary_matchbox.rules import HouseRules, Move, Position


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


THRESHOLDS = {Grade.INACCURACY: 8, Grade.MISTAKE: 16, Grade.BLUNDER: 32}
"""The points of expected margin that a move must lose to get each grade, in the standard game."""


def thresholds(rules: HouseRules) -> dict[Grade, float]:
    """They shrink with the rows. A whole number stays one, so that it reads as one."""
    scaled = {grade: points * rules.scale for grade, points in THRESHOLDS.items()}
    return {grade: int(at) if at.is_integer() else at for grade, at in scaled.items()}


class Option(NamedTuple):
    """Moves that leave the same position are one option."""

    move: Move
    after: Position
    margin: float
    """The mover's expected margin at the end of the round."""
    plain_margin: float
    """The same if neither player cared about the match."""
    results: tuple[int, ...] = (0,)
    """For each card that may come: 1 if the mover wins the match, -1 if the rival does, or 0."""

    @property
    def result(self) -> int:
        """What it is sure to do."""
        return self.results[0] if len(set(self.results)) == 1 else 0

    def loss_to(self, other: Option) -> float:
        """The points that this gives up beside the other, except those spent on the match."""
        if sum(self.results) > sum(other.results):
            return 0
        loss = min(other.margin - self.margin, other.plain_margin - self.plain_margin)
        return max(round(loss, 9), 0)  # or an exact 8 could fall just short of its threshold

    def grade_beside(self, other: Option) -> Grade | None:
        if self.result < other.result:
            return Grade.BLUNDER
        loss = self.loss_to(other) / self.after.rules.scale
        return next((grade for grade in reversed(Grade) if loss >= THRESHOLDS[grade]), None)
