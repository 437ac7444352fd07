"""Sums up a review for one player: how well they played, their best move, and what to learn."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from binary_matchbox.rules import Seat

from .choices import GRADE_COSTS
from .ideas import Idea, idea_behind
from .options import Grade
from .review import ReviewedMove, ReviewedRound
from .verdicts import Verdict


class Rating(StrEnum):
    LEARNING = "learning"
    PROMISING = "promising"
    GOOD = "good"
    GREAT = "great"
    SUPERB = "superb"


RATINGS = {
    Rating.LEARNING: 0,
    Rating.PROMISING: 55,
    Rating.GOOD: 70,
    Rating.GREAT: 85,
    Rating.SUPERB: 97,
}
"""The least accuracy that earns each."""


class MoveId(NamedTuple):
    """A move id finds a move in a match."""

    round: int
    """The round's number."""
    move: int
    """How many of its moves had been played."""


class Takeaway(NamedTuple):
    """A takeaway is the one thing to learn: the idea whose neglect cost most."""

    idea: Idea
    mistakes: list[MoveId]
    """Those that show it, from the costliest."""


class Appraisal(NamedTuple):
    """An appraisal is one player's, for a match or for some of its rounds."""

    accuracy: int | None
    """From 0 to 100, unless too little was at stake to tell."""
    best_move: MoveId | None
    """Its verdict has the praise."""
    takeaway: Takeaway | None
    mistakes: list[MoveId]
    """The marked moves, from the costliest: by the chance of winning, and then by points."""

    @property
    def rating(self) -> Rating | None:
        if self.accuracy is None:
            return None
        return next(one for one in reversed(Rating) if self.accuracy >= RATINGS[one])


def appraise(rounds: Iterable[ReviewedRound], seat: Seat) -> Appraisal:
    moves = {at: move for at, move in moves_by_id(rounds).items() if move.step.seat is seat}
    verdicts = {at: move.verdict for at, move in moves.items()}
    praised = {at: one.praise.rank for at, one in verdicts.items() if one.praise}
    marked = {at: (one.chance_lost, one.error) for at, one in verdicts.items() if one.grade}
    mistakes = sorted(marked, key=marked.__getitem__, reverse=True)
    return Appraisal(
        accuracy([*verdicts.values()]),
        max(praised, key=praised.__getitem__, default=None),
        _takeaway(mistakes, moves),
        mistakes,
    )


def moves_by_id(rounds: Iterable[ReviewedRound]) -> dict[MoveId, ReviewedMove]:
    return {MoveId(one.number, n): move for one in rounds for n, move in enumerate(one.moves)}


def accuracy(verdicts: Sequence[Verdict]) -> int | None:
    """The share that was kept, of all that could have been lost.

    So a forced or indifferent move adds nothing. No move counts for more than a blunder.
    """
    most = GRADE_COSTS[Grade.BLUNDER]
    at_stake = sum(min(verdict.stake, most) for verdict in verdicts)
    if at_stake < GRADE_COSTS[Grade.INACCURACY]:
        return None
    lost = sum(min(verdict.cost, most) for verdict in verdicts)
    highest = 99 if any(verdict.grade for verdict in verdicts) else 100
    return min(round(100 * (1 - lost / at_stake)), highest)


def _takeaway(mistakes: list[MoveId], moves: Mapping[MoveId, ReviewedMove]) -> Takeaway | None:
    groups = defaultdict(list)
    for at in mistakes:
        groups[idea_behind(moves[at])].append(at)
    costs = {idea: sum(moves[at].verdict.cost for at in group) for idea, group in groups.items()}
    idea = max(costs, key=costs.__getitem__, default=None)
    return Takeaway(idea, groups[idea]) if idea else None
