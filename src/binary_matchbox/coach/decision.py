"""A choice as its player saw it, and what each option was worth."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from binary_matchbox.players.last_turns import match_endgame, result_and_margin
from binary_matchbox.rules import Move, Pair, Phase, Position, Seat, View, may_end_the_match
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.open_hand import UNREAD, Likelihood
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .options import Option
from .reading import Reading


@dataclass(frozen=True)
class Decision:
    """It is made from a view and holds nothing more, so the coach cannot peek."""

    strategy: Knowledge
    position: Position
    hand: str
    totals: Pair[int] = (0, 0)
    rival: Likelihood = UNREAD
    round_number: int = 1

    @staticmethod
    def of(view: View, strategy: Knowledge) -> Decision:
        if view.hand is None or view.position.to_move is not view.seat:
            raise ValueError("the view must be the mover's, and have a hand")
        rival = UNREAD
        if not hands_are_known(view.position):
            rival = Reading.of(strategy, view.opening, view.history).likelihood(view.seat.rival)
        return Decision(strategy, view.position, view.hand, view.totals, rival, view.round_number)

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

    def _estimated_options(self) -> list[Option]:
        position = self.position
        margins = self.strategy.open_hand.estimates(Spot.of(position), self._ones, self.rival)
        options = [
            Option(move, position.play(move), worth, worth) for move, worth in margins.items()
        ]
        is_at_stake = may_end_the_match(self.totals, position.rules, self.round_number)
        if is_at_stake and _is_last_unseen(position):
            return [option._replace(results=self._results(option.after)) for option in options]
        return options

    def _results(self, endgame: Position) -> tuple[int, ...]:
        """Of the three cards that the mover has not seen, they draw one and the rival has two."""
        unseen, leader, results = endgame.unplayed("1") - self._ones, endgame.leader, []
        for drawn in (card < unseen for card in range(3)):
            ones = self._ones + drawn if leader is self.seat else unseen - drawn
            result, _ = result_and_margin(self._endgames[leader].best(Spot.of(endgame), ones)[0])
            results.append(result if leader is self.seat else -result)
        return tuple(results)

    def _exact_options(self) -> list[Option]:
        position, options = self.position, []
        situation = Spot.of(position), self._ones
        plain = {move: margin for margin, move in Endgame(position.rules).choices(*situation)}
        for worth, move in self._endgames[self.seat].choices(*situation):
            result, margin = result_and_margin(worth)
            options.append(Option(move, position.play(move), margin, plain[move], (result,)))
        return options

    @property
    def _ones(self) -> int:
        return self.hand.count("1")

    @cached_property
    def _endgames(self) -> list[Endgame]:
        return [
            match_endgame(seat, self.totals, self.position.rules, self.round_number)
            for seat in Seat
        ]


def ignores_match(view: View) -> bool:
    """Whether this round may end the match, and it is too early for the coach to tell how."""
    is_early = not hands_are_known(view.position) and not _is_last_unseen(view.position)
    return is_early and may_end_the_match(view.totals, view.position.rules, view.round_number)


def _is_last_unseen(position: Position) -> bool:
    """Whether it is the last choice that is made before the hands can be counted."""
    return position.turns_left == 2 and position.phase is Phase.DECIDE
