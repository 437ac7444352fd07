"""A round: a position, the hidden cards, and the moves so far."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .cards import Deal, check_deal
from .house_rules import STANDARD, HouseRules
from .moves import L0, R0, R1, Move, hand_after
from .position import Position, Step
from .seat import A, Pair, Seat, higher
from .view import View


class Round(NamedTuple):
    """A round fills both rows. Draws happen by themselves, so the mover's hand is always ready.

    A round copied from a real table has no `deal` and no `hands`, and follows the same rules.
    """

    position: Position
    hands: Pair[str] | None
    deal: Deal | None
    history: tuple[Step, ...]

    @staticmethod
    def start(deal: Deal | None = None, leader: Seat = A, rules: HouseRules = STANDARD) -> Round:
        if deal:
            check_deal(deal.a, deal.b, deal.deck, rules)
        hands = (deal.a, deal.b) if deal else None
        return Round(Position.opening(leader, rules), hands, deal, history=())

    def __repr__(self) -> str:
        return f"<Round at {self.position}, hands {self.hands or 'unknown'}>"

    @property
    def to_move(self) -> Seat | None:
        return self.position.to_move

    @property
    def is_over(self) -> bool:
        return self.position.to_move is None

    # These two run on every move, so they unpack the round once and make few calls.

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        position, hands, _, _ = self
        seat = position.to_move
        return position.legal_moves(None if hands is None or seat is None else hands[seat])

    def play(self, move: Move, by: Seat | None = None) -> Round:
        """The round after a move, or `IllegalMoveError`. Give `by` to check whose move it is."""
        before, hands, deal, history = self
        seat = before.to_move
        after = before.play(move, None if hands is None or seat is None else hands[seat], by)
        assert seat is not None  # or the position would have refused
        if not before.rows[seat]:
            move = R0 if move in (L0, R0) else R1  # both ends of an empty row are the same
        if hands and deal:
            held = list(hands)
            held[seat] = hand_after(held[seat], move)
            if (draw := after.draw) is not None and after.to_move is not None:
                held[after.to_move] += deal.deck[draw]
            hands = held[0], held[1]
        return Round(after, hands, deal, (*history, Step(before, seat, move, after)))

    def view(self, seat: Seat) -> View:
        return View(
            seat,
            self.hands[seat] if self.hands else None,
            self._cards(seat),
            self.position,
            self.history,
            legal_moves=self.legal_moves if seat is self.to_move else (),
        )

    def _cards(self, seat: Seat) -> str | None:
        if self.deal is None:
            return None
        deck = self.deal.deck
        draws = [after.draw for _, _, _, after in self.history if after.to_move is seat]
        drawn = "".join([deck[draw] for draw in draws if draw is not None])
        return (self.deal.a, self.deal.b)[seat] + drawn

    def without_deal(self) -> Round:
        """The same round as an onlooker knows it."""
        return Round(self.position, None, None, self.history)

    @property
    def first_leader(self) -> Seat:
        return self.history[0].seat if self.history else self.position.leader

    @property
    def winner(self) -> Seat | None:
        """Who has the higher final row. None on a tie, and until the round is over."""
        return higher(self.position.scores) if self.is_over else None

    @property
    def points(self) -> Pair[int]:
        """What each player banks: nothing until the round is over."""
        (a, b), banked = self.position.scores, self.position.rules.banked
        return (banked(a, b), banked(b, a)) if self.is_over else (0, 0)


def perft(round: Round, depth: int) -> int:
    """How many different sequences of exactly `depth` moves can be played from here."""

    @cache  # lines that meet again are counted once
    def count(position: Position, hands: Pair[str] | None, depth: int) -> int:
        start = Round(position, hands, round.deal, history=())
        if depth == 1:
            return len(start.legal_moves)
        ends = map(start.play, start.legal_moves)
        return sum(count(end.position, end.hands, depth - 1) for end in ends)

    return count(round.position, round.hands, depth) if depth else 1
