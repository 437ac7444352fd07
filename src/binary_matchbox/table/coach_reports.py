"""Hints as plain data, complete enough for a client that knows no rules."""

from collections.abc import Iterable
from typing import cast

from binary_matchbox import protocol
from binary_matchbox.coach import Hint, Reason, hints
from binary_matchbox.coach.decision import ignores_match
from binary_matchbox.coach.ranking import is_decided
from binary_matchbox.coach.sequel import Supposed
from binary_matchbox.rules import Pair, Place, Step, View
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.spots import hands_are_known

from .frames import HIDDEN, by_seat, choices, described, frame, name_of, round_frames
from .rule_book import geometry


def advice_report(view: View, strategy: Knowledge) -> protocol.Advice:
    """The mover's table, and every option from the best."""
    unseen = round_frames(view, (None, None))[-1]
    hands = view.seat.pair(view.hand or "", unseen["hands"][name_of(view.seat.rival)])
    ranked = hints(view, strategy)
    return {
        "geometry": geometry(view.position.rules),
        "is_exact": hands_are_known(view.position),
        "is_for_the_match": ranked[0].is_for_the_match,
        "is_decided": is_decided(ranked),
        "ignores_match": ignores_match(view, strategy),
        "frame": frame(view.position, hands, unseen["move"]),
        "choices": choices(view),
        "hints": [_hint(hint, hands) for hint in ranked],
    }


def _hint(hint: Hint, hands: Pair[str]) -> protocol.Hint:
    return {
        "moves": [str(move) for move in hint.moves],
        "win_chance": hint.win_chance,
        "is_sure": hint.is_sure,
        "chance_lost": hint.chance_lost,
        "expected_margin": hint.expected_margin,
        "loss": hint.loss,
        "grade": hint.grade,
        "is_best": hint.is_best,
        "reason": reason_report(hint.reason),
        "line": _line_frames(hint.line, hands),
        "supposes": supposed_report(hint.supposes),
    }


def _line_frames(line: Iterable[Step], hands: Pair[str]) -> list[protocol.Frame]:
    """A card that is only supposed stays face down until it is played."""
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


def supposed_report(supposed: Supposed | None) -> protocol.Supposed | None:
    if supposed is None:
        return None
    return {"rival_hand": supposed.rival_hand, "draws": by_seat(supposed.draws)}


def reason_report(reason: Reason | None) -> protocol.Reason | None:
    if reason is None:
        return None
    params = {name: value for name, value in reason.params.items() if name != "seat"}
    return {
        "code": reason.code,
        "params": cast(protocol.Params, params),
        "tells_answer": reason.tells_answer,
    }
