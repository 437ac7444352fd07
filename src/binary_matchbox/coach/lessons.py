"""Short lessons. Each is a position from a real round, and is finished by making the move.

A lesson's words are in the catalogue, under `lesson.<name>`.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from binary_matchbox.records import read_move, read_record
from binary_matchbox.rules import A, Move, Special, View


@dataclass(frozen=True)
class Lesson:
    """The learner is A. Only the specials that a lesson is about are on the table."""

    name: str
    specials: str
    turns: str
    hand: str
    answer: str

    @cached_property
    def view(self) -> View:
        turns = (f"{number}. {moves}" for number, moves in enumerate(self.turns.split("/"), 1))
        record = "\n".join([f"Rules: specials={self.specials}", "Round 1", *turns])
        view = read_record(record).match.view(A)
        return replace(view, hand=self.hand, legal_moves=view.position.legal_moves(self.hand))

    @property
    def answers(self) -> list[Move]:
        """Every move that leaves the same table as the answer does."""
        play = self.view.position.play
        return [m for m in self.view.legal_moves if play(m) == play(read_move(self.answer))]


LESSONS = (
    Lesson("read", "none", "B R0 A R0 / B R1 A R1 / B R1 A R0 / B R0", "01", "L1"),
    Lesson("right", "none", "B R1 A R1 / B R1 A R0 / B R0 A R1 / B L0", "01", "R0"),
    Lesson("restriction", "none", "B R1 A R1 / B R1 A R0 / B R1 A R1 / B R0", "01", "L0"),
    Lesson("delta", "delta", "B R0 A R0 / B R1 A R0 / B R0 A R1 / B R0 A R0", "1", "delta 8 4"),
    Lesson("phi", "phi", "B R1 A R0 / B R0 A R1 / B R0 A R1 / B R1 A R0", "1", "phi 8"),
    Lesson("sigma", "sigma", "B R1 A R0 / B R0 A R0 / B R1 A R0 / B R0 A R1", "0", "sigma 8 1"),
    Lesson("omega", "omega", "B R0 A R0 / B R1 A R1 / B R1 A R0 / B R0 A R0", "1", "omega 8 4"),
    Lesson("behind", ",".join(Special), "B R1 A R1 / B R0 A R0 / B R0 A R0 / B R0", "01", "L0"),
)
