"""Groups the coach's many faults into a few ideas that a player can take to the next match."""

from enum import StrEnum

from binary_matchbox.strategy.spots import hands_are_known

from .options import Grade, thresholds
from .review import ReviewedMove


class Idea(StrEnum):
    DUCK = "duck"
    SAVE_A_ONE = "save_a_one"
    COUNT = "count"
    USE_UP = "use_up"
    WAIT = "wait"
    TAKE_POINTS = "take_points"
    PLAY_FOR_THE_MATCH = "play_for_the_match"
    LOOK_AHEAD = "look_ahead"


_FAULTS = {
    Idea.DUCK: (
        "climbs closes_gap ducked ducked_and_robbed exposed forgoes goes_ahead misses_tie "
        "overtakes robbed widens"
    ),
    Idea.SAVE_A_ONE: "spends_one spends_last_one",
    Idea.COUNT: "ends",
    Idea.USE_UP: "leaves_special",
    Idea.WAIT: "too_soon wastes",
    Idea.TAKE_POINTS: "backfires gains_less lower misses_swap worse_rows",
    Idea.LOOK_AHEAD: "opens_rival shuts_left",
    Idea.PLAY_FOR_THE_MATCH: "falls_short loses_match misses_win risks_lead",
}
IDEAS = {kind: idea for idea, kinds in _FAULTS.items() for kind in kinds.split()}
"""By the kind of a fault."""


def idea_behind(move: ReviewedMove) -> Idea:
    """What would have prevented a marked move."""
    position, verdict = move.step.before, move.verdict
    is_fine_for_points = verdict.error < thresholds(position.rules)[Grade.INACCURACY]
    if verdict.is_for_the_match and is_fine_for_points:
        return Idea.PLAY_FOR_THE_MATCH
    if verdict.fault and verdict.fault.kind in IDEAS:
        return IDEAS[verdict.fault.kind]
    return Idea.COUNT if hands_are_known(position) else Idea.LOOK_AHEAD
