"""Positions as the certificate walks them: each is kept once, with what `rules/` says of it."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from math import comb
from typing import TypeAlias

from binary_matchbox.rules import (
    DIGITS,
    PASS,
    Move,
    Pair,
    Phase,
    Place,
    Position,
    Row,
    Special,
    Swap,
)

Decks: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
"""By A's held card and then B's: in how many orders the deck can lie."""


class Board:
    """A board is a position. There is one for each, so it is quick to look up."""

    __slots__ = ("decks", "is_settled", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        zeros, ones = position.unplayed("0"), position.unplayed("1")
        self.is_settled = position.turns_left <= 1 or zeros < 0 or ones < 0
        """Whether the hands can now be counted, or one card too many shows that no deal fits."""
        self.decks = _decks(zeros, ones)

    def decks_under(self, drawn: str) -> Decks:
        """Those that have this card on top; or with none, all of them."""
        return _decks(*(self.position.unplayed(digit) - drawn.count(digit) for digit in DIGITS))


class Boards:
    """This keeps the boards of one game, and moves between them by `Position.play`."""

    def __init__(self) -> None:
        self._boards: dict[tuple[object, ...], Board] = {}
        self._swaps: dict[tuple[Row, Row, Special], dict[Pair[Row], Swap]] = {}
        self._swapped: dict[tuple[object, ...], dict[Pair[Row], Board]] = defaultdict(dict)

    def of(self, position: Position) -> Board:
        rows, specials, _, leader, phase, to_move, _ = position
        key = rows, specials, leader, to_move, phase is Phase.DECIDE  # the rest is slow to hash
        board = self._boards.get(key)
        if board is None:
            board = self._boards[key] = Board(position)
        return board

    def after(self, board: Board, move: Move, hand: str = DIGITS) -> Board:
        return self.of(board.position.play(move, hand))

    def swaps(self, position: Position, special: Special) -> dict[Pair[Row], Swap]:
        """Each pair of rows, the mover's first, that the special can make; and one way to."""
        seat = position.to_move
        assert seat
        mine, theirs = seat.pair(*position.rows)
        found = self._swaps.get((mine, theirs, special))
        if found is None:
            moves = position._replace(specials=(special,)).legal_moves()
            found = {move.apply(mine, theirs): move for move in moves if isinstance(move, Swap)}
            self._swaps[mine, theirs, special] = found
        return found

    def choices(self, board: Board) -> dict[Board, int]:
        """Each board that the mover can make with some hand, and how many 1s that plays."""
        position = board.position
        if position.phase is Phase.PLACE:
            return {self.after(board, move): ones_in(move) for move in position.legal_moves(DIGITS)}
        choices = {self.after(board, PASS): 0}
        for special in position.specials:
            # Where a swap leads does not depend on the rows that it started from.
            known = self._swapped[position.specials, special, position.leader, position.to_move]
            for rows, swap in self.swaps(position, special).items():
                if rows not in known:
                    known[rows] = self.after(board, swap)
                choices[known[rows]] = 0
        return choices


def ones_in(move: Move) -> int:
    return int(move.digit) if isinstance(move, Place) else 0


@cache
def _decks(zeros: int, ones: int) -> Decks:
    none, one, two = (
        comb(zeros + ones - 2, ones - held) if ones >= held and zeros >= 2 - held else 0
        for held in range(3)
    )
    return (none, one), (one, two)
