"""Hints and reviews as plain data, complete enough for a client that knows no rules."""

from collections.abc import Iterable, Sequence
from typing import cast

from binary_matchbox import protocol
from binary_matchbox.coach import Grade, Hint, Reason, ReviewedMove, ReviewedRound, hints
from binary_matchbox.coach.decision import ignores_match
from binary_matchbox.coach.options import thresholds
from binary_matchbox.coach.review import total_account
from binary_matchbox.rules import A, B, HouseRules, Pair, Place, Seat, Step, View
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.spots import hands_are_known

from .frames import HIDDEN, choices, described, frame, name_of, round_frames
from .rule_book import geometry


def advice_report(view: View, strategy: Knowledge) -> protocol.Advice:
    """The mover's table, and every option from the best."""
    unseen = round_frames(view, (None, None))[-1]
    hands = view.seat.pair(view.hand or "", unseen["hands"][name_of(view.seat.rival)])
    return {
        "geometry": geometry(view.position.rules),
        "is_exact": hands_are_known(view.position),
        "ignores_match": ignores_match(view),
        "frame": frame(view.position, hands, unseen["move"]),
        "choices": choices(view),
        "hints": [_hint(view, hint, hands) for hint in hints(view, strategy)],
    }


def _hint(view: View, hint: Hint, hands: Pair[str]) -> protocol.Hint:
    reason, first = hint.reason, Step(view.position, view.seat, hint.moves[0], hint.after)
    return {
        "moves": [str(move) for move in hint.moves],
        "expected_margin": hint.expected_margin,
        "loss": hint.loss,
        "grade": hint.grade,
        "is_best": hint.is_best,
        "reason": _reason(reason),
        "line": _line_frames(reason.line if reason and reason.line else [first], hands),
    }


def _line_frames(line: Iterable[Step], hands: Pair[str]) -> list[protocol.Frame]:
    frames, held = [], list(hands)
    for before, seat, move, after in line:
        if before.draw is not None and len(held[seat]) < 2:
            held[seat] += HIDDEN
        if isinstance(move, Place):
            held[seat] = held[seat].replace(
                move.digit if move.digit in held[seat] else HIDDEN, "", 1
            )
        frames.append(frame(after, (held[0], held[1]), described(before, move)) | {"drew": False})
    return frames


def _reason(reason: Reason | None) -> protocol.Reason | None:
    if reason is None:
        return None
    params = {name: value for name, value in reason.params.items() if name != "seat"}
    return {
        "code": reason.code,
        "params": cast(protocol.Params, params),
        "tells_answer": reason.tells_answer,
    }


def review_report(rounds: Sequence[ReviewedRound], rules: HouseRules) -> protocol.Verdicts:
    return {
        "thresholds": thresholds(rules),
        "players": _players(rounds),
        "rounds": [*map(_round, rounds)],
    }


def _round(round: ReviewedRound) -> protocol.ReviewedRound:
    deal = round.deal
    return {
        "number": round.number,
        "is_over": round.is_over,
        "deal": {"value": deal.before, "luck": deal.luck} if deal else None,
        "moves": [*map(_move, round.moves)],
        "players": _players([round]),
    }


def _players(rounds: Sequence[ReviewedRound]) -> protocol.BySeat[protocol.Performance]:
    def performance(seat: Seat) -> protocol.Performance:
        account = total_account(rounds, seat)
        return {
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
        "grade": verdict.grade,
        "better": str(verdict.better) if verdict.better else None,
        "fault": _reason(verdict.fault),
        "merit": _reason(verdict.merit),
        "value": values.before if values else None,
        "luck": values.luck if values else None,
        "swing": swing,
    }
