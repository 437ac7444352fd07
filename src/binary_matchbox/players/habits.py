"""The traits that the rivals are made of. Saves depend on how each one plays, so none may change.

A habit narrows down the moves that a player would make. It sees only that player's view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from binary_matchbox.rules import PASS, Move, Phase, Place, Special, Swap, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy.spots import hands_are_known

from .last_turns import last_turn_values
from .player import Dice

Moves: TypeAlias = Sequence[Move]
Habit: TypeAlias = Callable[[View, Moves], Moves]
"""Gives those of the moves that it likes, or none if it has nothing to say."""


@dataclass(frozen=True)
class Character:
    """This player follows its habits in order, and throws dice among the moves that are left."""

    habits: tuple[Habit, ...]

    def __call__(self, view: View, dice: Dice) -> Move:
        return Luck(dice.now(view)).pick(self.choices(view))

    def choices(self, view: View) -> Moves:
        moves: Moves = view.legal_moves
        for habit in self.habits:
            if len(moves) > 1:
                moves = habit(view, moves) or moves
        return moves


def character(*habits: Habit) -> Character:
    return Character(habits)


def until(turns_left: int, habit: Habit) -> Habit:
    """The habit is dropped for that many turns at the end of a round."""
    return lambda view, moves: habit(view, moves) if view.position.turns_left >= turns_left else ()


def plays(digit: str) -> Habit:
    return lambda _, moves: [m for m in moves if isinstance(m, Place) and m.digit == digit]


def passes(_: View, moves: Moves) -> Moves:
    return [move for move in moves if move is PASS]


def forgets(*specials: Special) -> Habit:
    return lambda _, moves: [
        m for m in moves if not (isinstance(m, Swap) and m.special in specials)
    ]


def grabs(view: View, moves: Moves) -> Moves:
    """Gets as far ahead as it can, now."""
    return _best(moves, lambda move: _margin_after(view, move))


def ducks(*feared: Special) -> Habit:
    """Keeps its row low while one of these specials can still be used."""

    def habit(view: View, moves: Moves) -> Moves:
        position = view.position
        if (
            position.phase is Phase.PLACE
            and position.turns_left
            and {*feared} & {*position.specials}
        ):
            return _best(moves, lambda move: -_margin_after(view, move))
        return ()

    return habit


def counts(view: View, moves: Moves) -> Moves:
    """Works out the rival's last cards, and so plays the last two turns exactly."""
    if not hands_are_known(view.position):
        return ()
    values = last_turn_values(view)
    return _best([move for move in moves if move in values], values.__getitem__)


def _margin_after(view: View, move: Move) -> int:
    own, rival = view.seat.pair(*view.position.rows_after(move))
    return own.score - rival.score


def _best(moves: Moves, worth: Callable[[Move], float]) -> Moves:
    worths = [worth(move) for move in moves]
    best = max(worths, default=0)
    return [move for move, value in zip(moves, worths, strict=True) if value == best]
