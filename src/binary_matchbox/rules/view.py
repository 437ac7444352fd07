"""All that one player may know."""

from dataclasses import dataclass, field

from .moves import Move
from .position import Position, Step
from .seat import Pair, Seat


@dataclass(frozen=True, slots=True)
class View:
    """A view shows a round from one seat. Nothing in it leads to the rival's hand or the deck.

    `cards` is every card that the seat has held this round: the two dealt, then each draw.
    It and `hand` are None in a round whose deal is unknown.
    """

    seat: Seat
    hand: str | None
    cards: str | None
    position: Position
    history: tuple[Step, ...] = field(repr=False)
    round_number: int = 1
    totals: Pair[int] = (0, 0)
    legal_moves: tuple[Move, ...] = ()
    """Empty unless it is this seat's move."""

    @property
    def opening(self) -> Position:
        """The position in which the round began."""
        return self.history[0].before if self.history else self.position
