"""The rule book of Binary Matchbox. Every state is an immutable value.

>>> round = Round.start(Deal("10", "00", deck="111101001010"), leader=A)
>>> round.legal_moves
(R0, R1)
>>> round = round.play(R1).play(R0).play(phi(1))
>>> round.position.rows
('0', '1')
>>> round.view(B).hand
'01'

To read it, go from the small to the large: `row`, `moves`, `position`, `round`, `match`.
"""

from .cards import COPIES, DIGITS, ORDERS, Deal
from .errors import IllegalMoveError, MatchboxError, SetupError
from .house_rules import STANDARD, HouseRules, Placement, Scoring
from .match import Ending, Match, Outcome, settle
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
from .position import TURNS, Phase, Position, Step
from .round import Round, perft
from .row import PERFECT_SCORE, End, Row
from .seat import A, B, Pair, Seat
from .view import View

__all__ = [
    "COPIES", "DIGITS", "L0", "L1", "ORDERS", "PASS", "PERFECT_SCORE", "R0", "R1", "STANDARD",
    "TURNS",
    "A", "B", "Deal", "End", "Ending", "HouseRules", "IllegalMoveError", "Match", "MatchboxError",
    "Move", "Outcome", "Pair", "Pass", "Phase", "Place", "Placement", "Position", "Round", "Row",
    "Scoring", "Seat", "SetupError", "Special", "Step", "Swap", "View",
    "delta", "hand_after", "omega", "perft", "phi", "settle", "sigma", "swaps",
]  # fmt: skip
