"""What lies face up on the table, and every rule that can be judged from it."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from .cards import DIGITS
from .errors import IllegalMoveError
from .house_rules import STANDARD, HouseRules
from .moves import PASS, Move, Place, Special, Swap, swaps
from .placement import placements
from .row import Row
from .seat import A, B, Pair, Seat, higher


class Phase(Enum):
    PLACE = "place"  # first the leader, then the other player, adds a card
    DECIDE = "decide"  # the lower row uses a special, or passes
    OVER = "over"


PLACE, DECIDE, OVER = Phase


# Every move makes a new Position and Round. A named tuple is the quickest frozen value to make.
class Position(NamedTuple):
    """A position is a round's public part. It knows no hands: its methods are told the mover's."""

    rows: Pair[Row]
    specials: tuple[Special, ...]
    turn: int
    leader: Seat
    phase: Phase
    to_move: Seat | None
    rules: HouseRules

    @staticmethod
    def opening(leader: Seat = A, rules: HouseRules = STANDARD) -> Position:
        return Position((Row(), Row()), rules.specials, 1, leader, PLACE, leader, rules)

    @property
    def scores(self) -> Pair[int]:
        return self.rows[A].score, self.rows[B].score

    def margin(self, seat: Seat) -> int:
        """This seat's row minus the rival's."""
        return self.rows[seat].score - self.rows[seat.rival].score

    @property
    def draw(self) -> int | None:
        """Which card of the deck, from 0, the mover has just drawn. None if they drew none."""
        if self.phase is PLACE and 1 < self.turn < self.rules.turns:
            return len(self.rows[A]) + len(self.rows[B]) - 2
        return None

    @property
    def turns_left(self) -> int:
        """After this one."""
        return self.rules.turns - self.turn

    def cards_held(self, seat: Seat) -> int:
        """How many cards this seat has in hand, which anyone can see."""
        placed = len(self.rows[seat])
        has_drawn = seat is self.to_move and self.draw is not None
        return 2 if has_drawn or not placed else int(placed < self.rules.turns)

    def unplayed(self, digit: str) -> int:
        """How many cards of this digit are still in the hands or the deck."""
        return self.rules.copies(digit) - self.rows[A].count(digit) - self.rows[B].count(digit)

    def __repr__(self) -> str:
        state = f"{self.to_move} to {self.phase.value}" if self.to_move else self.phase.value
        a, b = self.rows
        return f"<Position turn {self.turn}, A {a or '-'}, B {b or '-'}, {state}>"

    # What may be played

    def legal_moves(self, hand: str | None = None) -> tuple[Move, ...]:
        """The moves open to a mover with this hand; without one, to any hand still possible."""
        if self.to_move is None:
            return ()
        mine = self.rows[self.to_move]
        if self.phase is DECIDE:
            return (*self._swaps(mine, self.rows[self.to_move.rival]), PASS)
        if hand is None:
            hand = "".join(filter(self.unplayed, DIGITS))
        return placements(mine, hand, self.rules.placement)

    def _swaps(self, mine: Row, theirs: Row) -> tuple[Swap, ...]:
        possible = swaps(self.specials, mine.places)
        if self.rules.burns:
            return possible
        return tuple(swap for swap in possible if not swap.burns(mine, theirs))

    # What a move leads to

    def play(self, move: Move, hand: str | None = None, by: Seat | None = None) -> Position:
        """The position after a move. Raises `IllegalMoveError`, naming the rule that it breaks."""
        seat = self.to_move
        if seat is None:
            raise IllegalMoveError("illegal.round_over")
        if by is not None and not isinstance(by, Seat):
            raise TypeError(f"{by!r} is not a seat; the seats are A and B")
        mine, theirs = self.rows[seat], self.rows[seat.rival]
        if isinstance(move, Place):
            self._check_place(move, seat, by or seat, hand)
            return self._after_place(seat.pair(mine.extended(move.end, move.digit), theirs))
        if isinstance(move, Swap):
            self._check_swap(move, by or seat)
            left = tuple([special for special in self.specials if special is not move.special])
            return self._next_turn(seat.pair(*move.apply(mine, theirs)), left)
        if move is PASS:
            self._check_pass(seat, by or seat)
            return self._next_turn(self.rows, self.specials)
        raise TypeError(f"{move!r} is not a move; read_move() makes one from text")

    def rows_after(self, move: Move) -> Pair[Row]:
        """What a legal move leaves on the table. Unlike `play`, this judges nothing."""
        seat = self.to_move
        assert seat
        mine, theirs = self.rows[seat], self.rows[seat.rival]
        if isinstance(move, Place):
            return seat.pair(mine.extended(move.end, move.digit), theirs)
        return seat.pair(*move.apply(mine, theirs)) if isinstance(move, Swap) else self.rows

    def _after_place(self, rows: Pair[Row]) -> Position:
        phase: Phase
        to_move: Seat | None
        if self.to_move is self.leader:
            phase, to_move = PLACE, self.leader.rival
        elif self.turn == self.rules.turns:
            phase, to_move = OVER, None
        elif (ahead := higher(rows)) and self._swaps(rows[ahead.rival], rows[ahead]):
            phase, to_move = DECIDE, ahead.rival
        else:
            return self._next_turn(rows, self.specials)
        return Position(rows, self.specials, self.turn, self.leader, phase, to_move, self.rules)

    def _next_turn(self, rows: Pair[Row], specials: tuple[Special, ...]) -> Position:
        leader = higher(rows) or self.leader
        return Position(rows, specials, self.turn + 1, leader, PLACE, leader, self.rules)

    # Why a move is refused

    def _check_place(self, place: Place, seat: Seat, by: Seat, hand: str | None) -> None:
        if self.phase is DECIDE:
            raise IllegalMoveError("illegal.must_decide", seat=seat)
        if by is not seat:
            raise IllegalMoveError("illegal.out_of_turn", seat=seat)
        if hand is None and not self.unplayed(place.digit):
            copies = self.rules.copies(place.digit)
            raise IllegalMoveError("illegal.ninth_card", digit=place.digit, copies=copies)
        if hand is not None and place.digit not in hand:
            raise IllegalMoveError("illegal.not_held", seat=seat, digit=place.digit)
        if ban := self.rules.placement.ban_on(place, self.rows[seat]):
            raise IllegalMoveError(f"illegal.{ban.name}", row=self.rows[seat])

    def _check_swap(self, swap: Swap, by: Seat) -> None:
        special, mine, theirs = swap.special, self.rows[by], self.rows[by.rival]
        if special not in self.rules.specials:
            raise IllegalMoveError("illegal.special_left_out", special=special)
        if special not in self.specials:
            raise IllegalMoveError("illegal.special_used", special=special)
        if not mine or len(mine) != len(theirs):
            raise IllegalMoveError("illegal.special_timing")
        if mine == theirs:
            raise IllegalMoveError("illegal.tie")
        if mine > theirs:
            raise IllegalMoveError("illegal.not_lower", seat=by)
        if len(mine) == 1 and not special.crosses:
            raise IllegalMoveError("illegal.needs_two_cards", special=special)
        for place in (swap.first, swap.second):
            if place not in mine.places:
                raise IllegalMoveError("illegal.no_such_place", place=place, highest=mine.places[0])
        if not special.joins(swap.first, swap.second):
            raise IllegalMoveError(f"illegal.{special}_cards")
        if not self.rules.burns and swap.burns(mine, theirs):
            raise IllegalMoveError("illegal.burn")
        if self.phase is not DECIDE:
            raise IllegalMoveError("illegal.special_timing")

    def _check_pass(self, seat: Seat, by: Seat) -> None:
        if self.phase is PLACE:
            raise IllegalMoveError("illegal.must_place", seat=seat)
        if by is not seat:
            raise IllegalMoveError("illegal.must_decide", seat=seat)


class Step(NamedTuple):
    """A step records a move that was played: who played it, and the positions on either side."""

    before: Position
    seat: Seat
    move: Move
    after: Position
