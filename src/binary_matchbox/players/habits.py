"""The traits that rivals are made of. Saves depend on how each one plays, so none may change.

A habit narrows down the moves that a player would make, from that player's view alone.
Turns are counted from the end of the round, so that a habit suits rounds of any length.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from binary_matchbox.rules import PASS, Move, Phase, Place, Special, Swap, View
from binary_matchbox.rules.luck import Luck
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .player import Dice

Moves: TypeAlias = Sequence[Move]
Habit: TypeAlias = Callable[[View, Moves], Moves]
"""Gives those of the moves that it likes, or none if it has nothing to say."""

STEALERS = Special.DELTA, Special.PHI
"""The specials that can take a card from the other row."""


@dataclass(frozen=True, init=False)
class Character:
    """This player follows its habits in order, grabs points with what choice they leave it, and
    throws dice only between moves that are still equal."""

    habits: tuple[Habit, ...]

    def __init__(self, *habits: Habit) -> None:
        object.__setattr__(self, "habits", habits)

    def __call__(self, view: View, dice: Dice) -> Move:
        moves = self.choices(view)
        return Luck(dice.now(view)).pick(moves) if len(moves) > 1 else moves[0]

    def choices(self, view: View) -> Moves:
        moves: Moves = view.legal_moves
        for habit in (*self.habits, grabs):
            if len(moves) > 1:
                moves = habit(view, moves) or moves
        return moves


def until(turns_left: int, habit: Habit) -> Habit:
    """The habit lasts while at least that many turns are still to come."""
    return lambda view, moves: habit(view, moves) if view.position.turns_left >= turns_left else ()


def grabs(view: View, moves: Moves) -> Moves:
    """Gets as far ahead as it can, now."""
    return best(moves, lambda move: _margin_after(view, move))


# Placing a card


def plays(digit: str) -> Habit:
    """Holds the other digit back for as long as it can."""
    return lambda _, moves: [m for m in moves if isinstance(m, Place) and m.digit == digit]


def ducks(*specials: Special) -> Habit:
    """Keeps its row as low as it can while one of these can still be used."""

    def habit(view: View, moves: Moves) -> Moves:
        is_worth_it = _places_before(specials, view)
        return best(moves, lambda move: -_margin_after(view, move)) if is_worth_it else ()

    return habit


def slips_behind(view: View, moves: Moves) -> Moves:
    """When it places second, stays below the other row if that gets it Delta or Phi."""
    if view.position.leader is view.seat or not _places_before(STEALERS, view):
        return ()
    return [move for move in moves if _margin_after(view, move) < 0]


# Using a special


def passes(_: View, moves: Moves) -> Moves:
    return [move for move in moves if move is PASS]


def forgets(*specials: Special) -> Habit:
    return lambda _, moves: [move for move in moves if not _uses(specials, move)]


def needs(points: int) -> Habit:
    """Uses a special only to gain that much margin at once, at the standard game's scale."""

    def habit(view: View, moves: Moves) -> Moves:
        least = view.position.margin(view.seat) + points * view.position.rules.scale
        return [m for m in moves if not isinstance(m, Swap) or _margin_after(view, m) >= least]

    return habit


def burns(*specials: Special) -> Habit:
    """Uses these up without changing a row, where the rules allow it."""

    def habit(view: View, moves: Moves) -> Moves:
        position = view.position
        return [m for m in moves if _uses(specials, m) and position.rows_after(m) == position.rows]

    return habit


def counts(view: View, moves: Moves) -> Moves:
    """At the last special, works out the rival's last card, and so how each swap would end."""
    return plans(view, moves) if view.position.phase is Phase.DECIDE else ()


def plans(view: View, moves: Moves) -> Moves:
    """Works out the rival's cards for the last two turns, and plays all of those exactly."""
    if not hands_are_known(view.position):
        return ()
    assert view.hand is not None
    choices = Endgame(view.position.rules).choices(Spot.of(view.position), view.hand.count("1"))
    values = {move: value for value, move in choices}
    return best([move for move in moves if move in values], values.__getitem__)


def best(moves: Moves, worth: Callable[[Move], float]) -> Moves:
    worths = [worth(move) for move in moves]
    most = max(worths, default=0)
    return [move for move, value in zip(moves, worths, strict=True) if value == most]


def _places_before(specials: Sequence[Special], view: View) -> bool:
    """Whether a card is to be placed, after which one of these could be used."""
    position = view.position
    is_left = any(special in position.specials for special in specials)
    return is_left and position.phase is Phase.PLACE and position.turns_left > 0


def _uses(specials: Sequence[Special], move: Move) -> bool:
    return isinstance(move, Swap) and move.special in specials


def _margin_after(view: View, move: Move) -> int:
    rows = view.position.rows_after(move)
    return rows[view.seat].score - rows[view.seat.rival].score
