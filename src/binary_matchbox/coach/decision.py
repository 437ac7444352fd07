"""A choice as its player saw it, and what each option was worth."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from binary_matchbox.players.last_turns import last_turn_values, result_and_margin
from binary_matchbox.rules import Move, Pair, Place, Position, Seat, View
from binary_matchbox.strategy import UNREAD, Endgame, Likelihood, Spot, Strategy, hands_are_known

from .reading import Reading


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


THRESHOLDS = {Grade.INACCURACY: 8, Grade.MISTAKE: 16, Grade.BLUNDER: 32}
"""The points of expected margin that a move must lose to get each grade."""


class Option(NamedTuple):
    """One thing that the mover can do. Moves that leave the same position are one option."""

    move: Move
    after: Position
    margin: float
    """The mover's expected margin at the end of the round."""
    result: int = 0
    """From turn 7: 1 if it wins the match against best play, and -1 if it loses it."""
    match_margin: float | None = None
    """From turn 7: the margin if both players put the match before points."""

    def loss_to(self, other: Option) -> float:
        """The points that this gives up beside the other, except those spent on the match."""
        if self.result > other.result:
            return 0
        loss = other.margin - self.margin
        if self.match_margin is not None and other.match_margin is not None:
            loss = min(loss, other.match_margin - self.match_margin)
        return max(round(loss, 9), 0)  # or an exact 8 could fall just short of its threshold

    def grade_beside(self, other: Option) -> Grade | None:
        if self.result < other.result:
            return Grade.BLUNDER
        loss = self.loss_to(other)
        return next((grade for grade in reversed(Grade) if loss >= THRESHOLDS[grade]), None)


@dataclass(frozen=True)
class Decision:
    """It is made from a view and holds nothing more, so the coach cannot peek."""

    strategy: Strategy
    position: Position
    hand: str
    totals: Pair[int] = (0, 0)
    rival: Likelihood = UNREAD

    @staticmethod
    def of(view: View, strategy: Strategy) -> Decision:
        if view.hand is None or view.position.to_move is not view.seat:
            raise ValueError("the view must be the mover's, and have a hand")
        opening = view.history[0].before if view.history else view.position
        rival = Reading.of(strategy, opening, view.history).likelihood(view.seat.rival)
        return Decision(strategy, view.position, view.hand, view.totals, rival)

    @property
    def seat(self) -> Seat:
        assert self.position.to_move
        return self.position.to_move

    @property
    def is_exact(self) -> bool:
        return hands_are_known(self.position)

    @cached_property
    def options(self) -> list[Option]:
        """From the best: by the match where that is at stake, and then by the margin."""
        options = self._exact_options() if self.is_exact else self._estimated_options()
        # Between equals, the one that shows more on the table is the easier to believe.
        return sorted(
            options,
            key=lambda one: (one.result, round(one.margin, 9), one.after.margin(self.seat)),
            reverse=True,
        )

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, move: Move) -> Option:
        after = self.position.play(move, self.hand)
        return next(one for one in self.options if one.after == after)._replace(move=move)

    def kept(self, move: Move) -> str:
        """The hand after this move."""
        return self.hand.replace(move.digit, "", 1) if isinstance(move, Place) else self.hand

    def _estimated_options(self) -> list[Option]:
        spot, ones = Spot.of(self.position), self.hand.count("1")
        margins = self.strategy.open_hand.estimates(spot, ones, self.rival)
        return [Option(move, self.position.play(move), margin) for move, margin in margins.items()]

    def _exact_options(self) -> list[Option]:
        position = self.position
        margins = Endgame(position.rules).choices(Spot.of(position), self.hand.count("1"))
        worths = last_turn_values(View(self.seat, self.hand, None, position, (), 1, self.totals))
        return [
            Option(move, position.play(move), margin, *result_and_margin(worths[move]))
            for margin, move in margins
        ]
