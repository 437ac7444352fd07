"""One thing that a player can do, what it is worth, and how it compares with another."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from binary_matchbox.rules import HouseRules, Move, Position


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


THRESHOLDS = {Grade.INACCURACY: 8, Grade.MISTAKE: 16, Grade.BLUNDER: 32}
"""The points of expected margin that a move must lose to get each grade, in the standard game."""

CHANCE_THRESHOLDS = {Grade.INACCURACY: 0.05, Grade.MISTAKE: 0.1, Grade.BLUNDER: 0.2}
"""The same in a last round, as a chance of winning the match."""
HOPELESS = 0.005
"""A chance that is no greater than this is too slight to judge a move by."""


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
    chance: float = 0.5
    """The mover's, of winning the match."""
    is_for_the_match: bool = False
    """Whether it is judged by that chance: in a last round, while the match is undecided."""

    @property
    def result(self) -> int:
        """What it is sure to do."""
        return self.results[0] if len(set(self.results)) == 1 else 0

    def loss_to(self, other: Option) -> float:
        """The points that this gives up beside the other, except those spent on the match."""
        is_likelier = self.is_for_the_match and self.chance > other.chance
        if is_likelier or self.result > other.result:
            return 0
        loss = min(other.margin - self.margin, other.plain_margin - self.plain_margin)
        return max(round(loss, 9), 0)  # or an exact 8 could fall just short of its threshold

    def chance_lost_to(self, other: Option) -> float:
        return max(round(other.chance - self.chance, 9), 0)

    def goes_by_chance(self, other: Option) -> bool:
        """Whether it is marked by the chance of winning. Where that is hopeless, points tell."""
        return self.is_for_the_match and other.chance > HOPELESS

    def cost_beside(self, other: Option) -> float:
        """What it gives up by the measure that counts: 1 is an inaccuracy's worth."""
        if self.goes_by_chance(other):
            return self.chance_lost_to(other) / CHANCE_THRESHOLDS[Grade.INACCURACY]
        return self.loss_to(other) / self.after.rules.scale / THRESHOLDS[Grade.INACCURACY]

    def grade_beside(self, other: Option) -> Grade | None:
        if not self.goes_by_chance(other):
            if self.result < other.result:
                return Grade.BLUNDER
            return _grade(self.loss_to(other) / self.after.rules.scale, THRESHOLDS)
        grade = _grade(self.chance_lost_to(other), CHANCE_THRESHOLDS)
        return grade or (Grade.INACCURACY if self.chance == 0 else None)  # it was the last hope


def _grade(lost: float, least: Mapping[Grade, float]) -> Grade | None:
    return next((grade for grade in reversed(Grade) if lost >= least[grade]), None)
