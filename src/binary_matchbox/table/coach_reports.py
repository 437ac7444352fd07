"""Hints and reviews as plain data, complete enough for a client that knows no rules."""

from collections.abc import Callable, Iterable, Sequence

from binary_matchbox.coach import Grade, Hint, Reason, ReviewedMove, ReviewedRound, hints
from binary_matchbox.coach.decision import ignores_match
from binary_matchbox.coach.options import THRESHOLDS
from binary_matchbox.coach.review import total_account
from binary_matchbox.rules import Pair, Place, Seat, Step, View
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.spots import hands_are_known

from .frames import HIDDEN, Json, choices, described, frame, round_frames


def advice_report(view: View, strategy: Strategy) -> Json:
    """The mover's table, and every option from the best."""
    unseen = round_frames(view, (None, None))[-1]
    hands = view.seat.pair(view.hand or "", unseen["hands"][view.seat.rival.name])
    return {
        "is_exact": hands_are_known(view.position),
        "ignores_match": ignores_match(view),
        "frame": frame(view.position, hands, unseen["move"]),
        "choices": choices(view),
        "hints": [_hint(view, hint, hands) for hint in hints(view, strategy)],
    }


def _hint(view: View, hint: Hint, hands: Pair[str]) -> Json:
    reason, first = hint.reason, Step(view.position, view.seat, hint.moves[0], hint.after)
    return {
        "moves": [str(move) for move in hint.moves],
        "expected_margin": hint.expected_margin,
        "loss": hint.loss,
        "grade": hint.grade,
        "is_best": hint.is_best,
        "reason": reason and _reason(reason),
        "line": _line_frames(reason.line if reason and reason.line else [first], hands),
    }


def _line_frames(line: Iterable[Step], hands: Pair[str]) -> list[Json]:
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


def _reason(reason: Reason) -> Json:
    params = {name: value for name, value in reason.params.items() if name != "seat"}
    return {"code": reason.code, "params": params, "tells_answer": reason.tells_answer}


def review_report(
    rounds: Sequence[ReviewedRound], told: Callable[[Reason], object] = _reason
) -> Json:
    return {
        "thresholds": THRESHOLDS,
        "players": _players(rounds),
        "rounds": [
            {
                "number": round.number,
                "is_over": round.is_over,
                "deal": round.deal and {"value": round.deal.before, "luck": round.deal.luck},
                "moves": [_move(move, told) for move in round.moves],
                "players": _players([round]),
            }
            for round in rounds
        ],
    }


def _players(rounds: Sequence[ReviewedRound]) -> Json:
    return {
        seat.name: {
            "errors": sum(round.errors(seat) for round in rounds),
            "marks": {grade: sum(round.marks(seat, grade) for round in rounds) for grade in Grade},
            "account": (account := total_account(rounds, seat)) and account._asdict(),
        }
        for seat in Seat
    }


def _move(move: ReviewedMove, told: Callable[[Reason], object]) -> Json:
    step, verdict, values, swing = move
    return {
        "turn": step.before.turn,
        "seat": step.seat.name,
        "move": str(step.move),
        "hand": verdict.hand,
        "is_certain": verdict.is_certain,
        "is_forced": verdict.is_forced,
        "error": verdict.error,
        "grade": verdict.grade,
        "better": verdict.better and str(verdict.better),
        "fault": verdict.fault and told(verdict.fault),
        "merit": verdict.merit and told(verdict.merit),
        "value": values and values.before,
        "luck": values and values.luck,
        "swing": swing,
    }
