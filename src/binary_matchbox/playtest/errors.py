"""Has the coach review matches, and counts the errors by the reason that it gives."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from binary_matchbox.coach import Grade, Verdict, review_match
from binary_matchbox.reporting.document import Figures
from binary_matchbox.strategy.library import Knowledge

from .estimates import Ratio
from .played import Played

UNEXPLAINED = "unexplained"


class _Review(NamedTuple):
    rounds: int
    """Once for each seat that is judged."""
    without_deal: int
    kinds: Counter[str]
    blunders: int
    points: float


def error_figures(matches: Iterable[Played], knowledge: Knowledge) -> Figures:
    """Each is for one player in one whole round."""
    reviews = [_review(played, knowledge) for played in matches]

    def a_round(amounts: Iterable[float]) -> Figures:
        ratio = Ratio()
        for amount, review in zip(amounts, reviews, strict=True):
            ratio.add(amount, review.rounds)
        return ratio.mean()

    counts = sum((review.kinds for review in reviews), Counter[str]())
    return {
        "matches": len(reviews),
        "rounds": sum(review.rounds for review in reviews),
        "rounds_without_deal": sum(review.without_deal for review in reviews),
        "a_round": a_round(review.kinds.total() for review in reviews),
        "blunders": a_round(review.blunders for review in reviews),
        "points": a_round(review.points for review in reviews),
        "kinds": [
            {"kind": kind, "count": count, "a_round": a_round(r.kinds[kind] for r in reviews)}
            for kind, count in sorted(counts.items(), key=lambda its: (-its[1], its[0]))
        ],
    }


def _review(played: Played, knowledge: Knowledge) -> _Review:
    rounds = [round for round in review_match(played.match, knowledge) if round.is_over]
    seats = played.unaided
    verdicts = [move.verdict for round in rounds for move in round.moves if move.step.seat in seats]
    return _Review(
        rounds=len(seats) * len(rounds),
        without_deal=len(seats) * sum(round.deal is None for round in rounds),
        kinds=Counter(_kind(verdict) for verdict in verdicts if verdict.grade),
        blunders=sum(verdict.grade is Grade.BLUNDER for verdict in verdicts),
        points=sum(verdict.error for verdict in verdicts),
    )


def _kind(verdict: Verdict) -> str:
    return verdict.fault.kind if verdict.fault else UNEXPLAINED
