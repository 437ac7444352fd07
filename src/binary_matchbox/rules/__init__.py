"""The rule book of Binary Matchbox. Every state is an immutable value.

>>> round = Round.start(Deal("10", "00", deck="111101001010"), leader=A)
>>> round.legal_moves
(R0, R1)
>>> round = round.play(R1).play(R0).play(phi(1))
>>> round.position.rows
('0', '1')
>>> round.view(B).hand
'01'

To read it, go from small to large: `row`, `moves`, `placement`, `position`, `round`, `match`.
"""

from .cards import DIGITS, Deal
from .errors import IllegalMoveError, MatchboxError, SetupError
from .house_rules import STANDARD, HouseRules, Scoring, allowed_values, round_rules
from .match import MOST_ROUNDS_BETWEEN_COMPUTERS, Ending, Match, Outcome, may_end_the_match, settle
from .moves import (
    L0,
    L1,
    PASS,
    R0,
    R1,
    Move,
    Pass,
    Place,
    Special,
    Swap,
    delta,
    hand_after,
    omega,
    phi,
    sigma,
    swaps,
)
from .placement import Ban, Placement, placements
from .position import Phase, Position, Step
from .presets import PRESETS
from .round import Round, perft
from .row import End, Row
from .seat import A, B, Pair, Seat
from .time_control import CLOCK_PRESETS, TimeControl
from .view import View

__all__ = [
    "CLOCK_PRESETS", "DIGITS", "L0", "L1", "MOST_ROUNDS_BETWEEN_COMPUTERS", "PASS", "PRESETS",
    "R0", "R1", "STANDARD",
    "A", "B", "Ban", "Deal", "End", "Ending", "HouseRules", "IllegalMoveError", "Match",
    "MatchboxError", "Move", "Outcome", "Pair", "Pass", "Phase", "Place", "Placement", "Position",
    "Round", "Row", "Scoring", "Seat", "SetupError", "Special", "Step", "Swap", "TimeControl",
    "View",
    "allowed_values", "delta", "hand_after", "may_end_the_match", "omega", "perft", "phi",
    "placements", "round_rules", "settle", "sigma", "swaps",
]  # fmt: skip
