"""A round whose cards are decided one at a time, as each is drawn, and not by a shuffle."""

from __future__ import annotations

from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from binary_matchbox.rules import (
    DIGITS,
    A,
    B,
    IllegalMoveError,
    Move,
    Pair,
    Place,
    Position,
    Seat,
    Step,
    View,
    hand_after,
)


class DealtAsDrawn(NamedTuple):
    """This holds a round in which chance decides each card only when it is dealt or drawn."""

    position: Position
    history: tuple[Step, ...] = ()
    cards: Pair[str] = ("", "")
    """Every card that each seat has held, in order."""
    hands: Pair[str] = ("", "")
    owed: tuple[Seat, ...] = (A, A, B, B)
    """Who must be given a card before the next move."""

    def __deepcopy__(self, memo: object) -> DealtAsDrawn:
        return self  # it is immutable, and OpenSpiel copies it for each clone

    def in_deck(self, digit: str) -> int:
        return self.position.rules.copies(digit) - "".join(self.cards).count(digit)

    def deal(self, digit: str) -> DealtAsDrawn:
        if not self.in_deck(digit):
            raise IllegalMoveError("research.none_left", digit=digit)
        position, history, cards, hands, owed = self
        seat, rival = owed[0], owed[0].rival
        cards = seat.pair(cards[seat] + digit, cards[rival])
        hands = seat.pair(hands[seat] + digit, hands[rival])
        return DealtAsDrawn(position, history, cards, hands, owed[1:])

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.position.to_move
        return self.position.legal_moves(self.hands[seat]) if seat and not self.owed else ()

    def play(self, move: Move) -> DealtAsDrawn:
        before, history, cards, hands, _ = self
        seat = before.to_move or A  # once the round is over, the position refuses anyone
        after = before.play(move, hands[seat])
        hands = seat.pair(hand_after(hands[seat], move), hands[seat.rival])
        owed = (after.to_move,) if after.to_move and after.draw is not None else ()
        return DealtAsDrawn(after, (*history, Step(before, seat, move, after)), cards, hands, owed)

    def view(self, seat: Seat) -> View:
        moves = self.legal_moves if seat is self.position.to_move else ()
        hand, cards = self.hands[seat], self.cards[seat]
        return View(seat, hand, cards, self.position, self.history, legal_moves=moves)

    def rivals_cards(self, seat: Seat) -> dict[str, int]:
        """What the rival's `cards` may be, for all that this seat knows, and in how many decks."""
        played = "".join(
            step.move.digit
            for step in self.history
            if step.seat is not seat and isinstance(step.move, Place)
        )
        count, own = len(self.cards[seat.rival]), self.cards[seat]
        rules = self.position.rules
        deck, ones = 2 * rules.turns - len(own) - count, rules.ones - own.count("1")
        return {
            cards: comb(deck, left)
            for cards in _could_play(played, count)
            if 0 <= (left := ones - cards.count("1")) <= deck
        }


@cache
def _could_play(digits: str, count: int) -> list[str]:
    """Each run of this many cards from which these digits can be played, holding two at a time."""
    return [
        cards
        for cards in map("".join, product(DIGITS, repeat=count))
        if all(
            cards[: turn + 1].count(digit) >= digits[:turn].count(digit)
            for turn, digit in enumerate(digits, 1)
        )
    ]
