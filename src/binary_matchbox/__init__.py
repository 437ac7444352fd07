"""Binary Matchbox, a card game by Sr. Cataplana: its rules and its records.

>>> match = Match.start(Deal("10", "00", deck="111101001010"))
>>> match.play(R1).play(read_move("R0")).legal_moves
(delta(1, 1), phi(1), PASS)
"""

from .records import Record, RecordError, UnreadableError, read_move, read_record, write_record
from .rules import (
    L0,
    L1,
    PASS,
    PRESETS,
    R0,
    R1,
    STANDARD,
    A,
    B,
    Deal,
    End,
    Ending,
    HouseRules,
    IllegalMoveError,
    Match,
    MatchboxError,
    Move,
    Outcome,
    Pass,
    Phase,
    Place,
    Placement,
    Position,
    Round,
    Row,
    Scoring,
    Seat,
    SetupError,
    Special,
    Step,
    Swap,
    View,
    delta,
    omega,
    perft,
    phi,
    sigma,
)  # fmt: skip

__all__ = [
    "L0", "L1", "PASS", "PRESETS", "R0", "R1", "STANDARD",
    "A", "B", "Deal", "End", "Ending", "HouseRules", "IllegalMoveError", "Match", "MatchboxError",
    "Move", "Outcome", "Pass", "Phase", "Place", "Placement", "Position", "Record", "RecordError",
    "Round", "Row", "Scoring", "Seat", "SetupError", "Special", "Step", "Swap", "UnreadableError",
    "View",
    "delta", "omega", "perft", "phi", "read_move", "read_record", "sigma", "write_record",
]  # fmt: skip
