"""The designer's three pieces of advice, each as a test that a placement passes or fails."""

from binary_matchbox.rules import Move, Place, Position
from binary_matchbox.solver.open_hand import Habit, Placing


def last_early_turn(turns: int) -> int:
    return turns // 2


def _zeros_early(placing: Placing) -> bool:
    return placing.turn <= last_early_turn(placing.turns) and placing.digit == "0"


def _save_ones(placing: Placing) -> bool:
    return placing.turn > last_early_turn(placing.turns) and placing.digit == "0"


def _stay_behind(placing: Placing) -> object:
    return (placing.turn < placing.turns) & placing.specials_left & placing.ends_behind


ADVICE: dict[str, Habit] = {
    "zeros_early": _zeros_early,
    "save_ones": _save_ones,
    "stay_behind": _stay_behind,
}


def obeying(habit: Habit, position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Those of the moves that follow the advice; or all of them, if none does."""
    places = (move for move in moves if isinstance(move, Place))
    return tuple(move for move in places if habit(_placing(position, move))) or moves


def _placing(position: Position, move: Place) -> Placing:
    seat = position.to_move
    assert seat
    row = position.rows[seat].extended(move.end, move.digit)
    behind = seat is not position.leader and row < position.rows[seat.rival]
    return Placing(position.turn, position.rules.turns, move.digit, behind, bool(position.specials))
