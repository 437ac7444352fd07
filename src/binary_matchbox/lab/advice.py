"""The designer's three pieces of advice, each as a test that a placement passes or fails."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from binary_matchbox.rules import TURNS, Move, Place, Position

LAST_EARLY_TURN = 4


class Placing(NamedTuple):
    """A placing describes a placement for advice to judge.

    The last two fields are flags, or flag arrays.
    """

    turn: int
    digit: str
    ends_behind: Any
    """Whether both have now placed, and this player's row is the lower."""
    specials_left: Any

    @staticmethod
    def of(position: Position, move: Place) -> "Placing":
        seat = position.to_move
        assert seat
        behind = seat is not position.leader and position.play(move).margin(seat) < 0
        return Placing(position.turn, move.digit, behind, bool(position.specials))


Habit: TypeAlias = Callable[[Placing], Any]


def _zeros_early(placing: Placing) -> bool:
    return placing.turn <= LAST_EARLY_TURN and placing.digit == "0"


def _save_ones(placing: Placing) -> bool:
    return placing.turn > LAST_EARLY_TURN and placing.digit == "0"


def _stay_behind(placing: Placing) -> object:
    return (placing.turn < TURNS) & placing.specials_left & placing.ends_behind


ADVICE: dict[str, Habit] = {
    "zeros_early": _zeros_early,
    "save_ones": _save_ones,
    "stay_behind": _stay_behind,
}


def obeying(habit: Habit, position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Those of the moves that follow the advice; or all of them, if none does."""
    places = (move for move in moves if isinstance(move, Place))
    return tuple(move for move in places if habit(Placing.of(position, move))) or moves
