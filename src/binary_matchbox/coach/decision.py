"""A choice as its player saw it, and what each option was worth."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from statistics import fmean

from binary_matchbox.rules import Move, Pair, Phase, Position, Seat, View, may_end_the_match
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.forecast import Forecast, forecast_of
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.open_hand import UNREAD, Likelihood
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .endings import Endings
from .options import Option
from .outlook import Outlook, odds_of, outlook_for
from .reading import Reading

_DECIMALS = 3  # of a chance: a smaller difference is left for the points to settle
_CHANCE = attrgetter("chance")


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
            reading = Reading.of(
                strategy, view.opening, view.history, view.totals, view.round_number
            )
            rival = reading.likelihood(view.seat.rival)
        return Decision(strategy, view.position, view.hand, view.totals, rival, view.round_number)

    @property
    def seat(self) -> Seat:
        assert self.position.to_move
        return self.position.to_move

    @property
    def is_exact(self) -> bool:
        return hands_are_known(self.position)

    @cached_property
    def outlook(self) -> Outlook:
        totals = self.seat.pair(*self.totals)
        return outlook_for(self._forecast, self.position.rules, totals, self.round_number)

    @cached_property
    def options(self) -> list[Option]:
        """From the best: by the chance of winning in a last round, and then by the margin."""
        options = self._exact_options() if self.is_exact else self._estimated_options()
        # At the last unseen choice, a round that was not taken as the last may yet prove to be.
        by_chance = self.outlook.is_last or any(len(set(one.results)) > 1 for one in options)
        options.sort(
            key=lambda one: (
                one.result,
                by_chance and round(one.chance, _DECIMALS),
                round(one.margin, 9),
                one.after.margin(self.seat),  # between equals, this is the easier to believe
            ),
            reverse=True,
        )
        # Where points rank the moves, the chances are too rough to contradict them.
        chances = [round(chance, _DECIMALS) for chance in accumulate(map(_CHANCE, options), min)]
        is_decided = set(chances) in ({0}, {1})
        return [
            option._replace(chance=chance, is_for_the_match=by_chance and not is_decided)
            for option, chance in zip(options, chances, strict=True)
        ]

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, move: Move) -> Option:
        after = self.position.play(move, self.hand)
        return next(one for one in self.options if one.after == after)._replace(move=move)

    def _estimated_options(self) -> list[Option]:
        position, spot = self.position, Spot.of(self.position)
        margins = self.strategy.open_hand.estimates(spot, self._ones, self.rival)
        chances = self._estimated_chances(spot, margins) if margins else {}
        options = [
            Option(move, position.play(move), margin, margin, chance=chances[move])
            for move, margin in margins.items()
        ]
        is_at_stake = may_end_the_match(self.totals, position.rules, self.round_number)
        if is_at_stake and _is_last_unseen(position):
            return [self._with_results(option) for option in options]
        return options

    def _estimated_chances(self, spot: Spot, margins: Mapping[Move, float]) -> dict[Move, float]:
        spreads, outlook = self._forecast.spreads.of_moves(spot, self._ones), self.outlook
        if outlook.is_last:
            return {m: outlook.with_odds(odds_of(spreads[m], self.rival)) for m in margins}
        # The round is played for points, so a spread only says how far they may stray.
        odds = odds_of(spreads[max(margins, key=margins.__getitem__)], self.rival)
        mean = fmean(odds.keys(), odds.values())
        return {move: outlook.with_odds(odds, margin - mean) for move, margin in margins.items()}

    def _with_results(self, option: Option) -> Option:
        """Of the three cards that the mover has not seen, they draw one and the rival has two."""
        spot, leader = Spot.of(option.after), option.after.leader
        unseen, endings, weights = option.after.unplayed("1") - self._ones, [], []
        for drawn in (card < unseen for card in range(3)):
            theirs = unseen - drawn
            if leader is self.seat:
                endings.append(self._endings[leader].best(spot, self._ones + drawn))
            else:
                endings.append(self._endings[leader].best(spot, theirs).turned)
            weights.append((2 - theirs) * self.rival[0] + theirs * self.rival[1])
        chance = fmean([self.outlook.after_rows(*ending.rows) for ending in endings], weights)
        return option._replace(results=tuple(one.result for one in endings), chance=chance)

    def _exact_options(self) -> list[Option]:
        position, situation = self.position, (Spot.of(self.position), self._ones)
        plain = {move: margin for margin, move in Endgame(position.rules).choices(*situation)}
        chance = self.outlook.after_rows
        return [
            Option(move, position.play(move), margin, plain[move], (result,), chance(*rows))
            for move, (result, margin, rows) in self._endings[self.seat].by_move(*situation).items()
        ]

    @property
    def _ones(self) -> int:
        return self.hand.count("1")

    @cached_property
    def _forecast(self) -> Forecast:
        return forecast_of(self.strategy)

    @cached_property
    def _endings(self) -> list[Endings]:
        return [Endings(seat, self.totals, self.position.rules, self.round_number) for seat in Seat]


def ignores_match(view: View, strategy: Knowledge) -> bool:
    """Whether this round is played for points, though it may end the match."""
    rules, number = view.position.rules, view.round_number
    is_early = not hands_are_known(view.position) and not _is_last_unseen(view.position)
    if not (is_early and may_end_the_match(view.totals, rules, number)):
        return False
    return not forecast_of(strategy).pace.is_last(view.totals, rules, number)


def _is_last_unseen(position: Position) -> bool:
    """Whether it is the last choice that is made before the hands can be counted."""
    return position.turns_left == 2 and position.phase is Phase.DECIDE
