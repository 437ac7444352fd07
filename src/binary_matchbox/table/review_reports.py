"""A review as plain data, complete enough for a client that knows no rules."""

from collections.abc import Sequence
from typing import cast

from binary_matchbox import protocol
from binary_matchbox.coach import Grade, ReviewedMove, ReviewedRound
from binary_matchbox.coach.options import CHANCE_THRESHOLDS, thresholds
from binary_matchbox.coach.praise import Praise
from binary_matchbox.coach.review import Values, total_account
from binary_matchbox.coach.summary import MoveId, Takeaway, appraise
from binary_matchbox.rules import A, B, HouseRules, Seat

from .coach_reports import reason_report
from .frames import name_of


def review_report(rounds: Sequence[ReviewedRound], rules: HouseRules) -> protocol.Verdicts:
    return {
        "thresholds": thresholds(rules),
        "chance_thresholds": CHANCE_THRESHOLDS,
        "players": _players(rounds),
        "rounds": [*map(_round, rounds)],
    }


def _round(round: ReviewedRound) -> protocol.ReviewedRound:
    deal: protocol.ReviewedDeal | None = None
    if round.deal and round.chances:
        chances = _chances(round.chances)
        deal = {"value": round.deal.before, "luck": round.deal.luck, "chances": chances}
    return {
        "number": round.number,
        "is_over": round.is_over,
        "is_last": round.is_last,
        "is_decided": round.is_decided,
        "chances": _chances(round.span),
        "deal": deal,
        "moves": [*map(_move, round.moves)],
        "players": _players([round]),
    }


def _players(rounds: Sequence[ReviewedRound]) -> protocol.BySeat[protocol.Performance]:
    def performance(seat: Seat) -> protocol.Performance:
        account, appraisal = total_account(rounds, seat), appraise(rounds, seat)
        return {
            "accuracy": appraisal.accuracy,
            "rating": appraisal.rating,
            "best_move": _move_id(appraisal.best_move) if appraisal.best_move else None,
            "takeaway": _takeaway(appraisal.takeaway) if appraisal.takeaway else None,
            "mistakes": [*map(_move_id, appraisal.mistakes)],
            "errors": sum(round.errors(seat) for round in rounds),
            "marks": {grade: sum(round.marks(seat, grade) for round in rounds) for grade in Grade},
            "account": cast(protocol.Account, account._asdict()) if account else None,
        }

    return {"A": performance(A), "B": performance(B)}


def _move(move: ReviewedMove) -> protocol.ReviewedMove:
    step, verdict, values, swing = move
    return {
        "turn": step.before.turn,
        "seat": name_of(step.seat),
        "move": str(step.move),
        "hand": verdict.hand,
        "is_certain": verdict.is_certain,
        "is_forced": verdict.is_forced,
        "error": verdict.error,
        "win_chance": verdict.win_chance,
        "best_chance": verdict.best_chance,
        "chance_lost": verdict.chance_lost,
        "is_for_the_match": verdict.is_for_the_match,
        "grade": verdict.grade,
        "better": str(verdict.better) if verdict.better else None,
        "fault": reason_report(verdict.fault),
        "merit": reason_report(verdict.merit),
        "praise": _praise(verdict.praise) if verdict.praise else None,
        "value": values.before if values else None,
        "luck": values.luck if values else None,
        "swing": swing,
        "chances": _chances(move.chances) if move.chances else None,
    }


def _praise(praise: Praise) -> protocol.Praise:
    reason = reason_report(praise.reason)
    return {"is_tempting": praise.is_tempting, "others": praise.others, "reason": reason}


def _takeaway(takeaway: Takeaway) -> protocol.Takeaway:
    return {"idea": takeaway.idea, "mistakes": [*map(_move_id, takeaway.mistakes)]}


def _move_id(at: MoveId) -> protocol.MoveId:
    return {"round": at.round, "move": at.move}


def _chances(chances: Values) -> protocol.Chances:
    return {"before": chances.before, "after": chances.after}
