"""The last two turns. Both hands follow from counting the cards, so plain minimax is exact."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from binary_matchbox.rules import PASS, HouseRules, Move, Place, Special

from .move_tables import place_results, specials_in, swap_results
from .spots import DECIDE, Spot, branches, endgame_stage, leads_next

Payoff: TypeAlias = Callable[[int, int], float]
"""What a player gets for two final rows, their own first. The rival gets the opposite."""

Choice: TypeAlias = tuple[float, Move]
"""A move, after what it is worth."""

_WORTH = itemgetter(0)


class Endgame:
    """This is minimax for one player, who plays for a payoff: the margin, unless one is given.

    A payoff `is_rising` if a higher row never hurts its owner, which saves trying the lower one.
    A hand is given as its number of 1s, counting the last card drawn.
    """

    def __init__(
        self, rules: HouseRules, payoff: Payoff | None = None, *, is_rising: bool = False
    ) -> None:
        self._rules = rules
        self._is_rising = is_rising or payoff is None
        self._last_special = endgame_stage(rules) + DECIDE
        self._worth = cache(payoff or rules.margin)
        self._best_swap = cache(self._find_best_swap)
        self._final_rows = cache(self._find_final_rows)

    def best(self, spot: Spot, hand: int) -> Choice:
        """The best move for our player, who is to move with this hand."""
        return self._best(spot, hand, spot.unplayed(self._rules)[1] - hand, ours=True)

    def choices(self, spot: Spot, hand: int, miscount: int = 0) -> list[Choice]:
        """Every different move for our player, who may think the rival has more 1s than is so."""
        return self._choices(spot, hand, spot.unplayed(self._rules)[1] - hand + miscount, ours=True)

    # `hand` is the mover's and `rival` the other's, and `ours` says whether our player moves.

    def _best(self, spot: Spot, hand: int, rival: int, ours: bool) -> Choice:
        stage, mine, theirs, specials, led = spot
        if stage != self._last_special:
            choices = self._choices(spot, hand, rival, ours)
        else:  # no special follows this one, so each one's best swap can be reused in other spots
            led = led and not self._is_rising  # or else it makes no difference who places first
            choices = [(self._last_turn(mine, theirs, hand, rival, ours, led), PASS)]
            for special in specials_in(specials):
                choices += self._best_swap(mine, theirs, special, hand, rival, ours, led)
        return (max if ours else min)(choices, key=_WORTH)

    def _choices(self, spot: Spot, hand: int, rival: int, ours: bool) -> list[Choice]:
        last_turn = self._last_special + 1
        if spot.stage >= last_turn:
            leads = spot.stage == last_turn
            replies = self._final_rows(spot.theirs, rival) if leads else (spot.theirs,)
            return [
                (min(self._worth(row, reply) for reply in replies), move)
                for row, move in self._last_moves(spot.mine, hand)
            ]
        choices = []
        for move, after, again in branches(spot, self._rules):
            kept = hand - int(move.digit) if isinstance(move, Place) else hand
            if kept in (0, 1):
                situation = (kept, rival, ours) if again else (rival, kept, not ours)
                if after.stage == last_turn:
                    worth = self._last_turn(after.mine, after.theirs, *situation, led=True)
                else:
                    worth = self._best(after, *situation)[0]
                choices.append((worth, move))
        return choices

    def _find_best_swap(
        self, mine: int, theirs: int, special: Special, hand: int, rival: int, ours: bool, led: bool
    ) -> list[Choice]:
        results = swap_results(self._rules.turns - 1, mine, theirs, special, self._rules.burns)
        choices: list[Choice] = [
            (self._last_turn(*rows, hand, rival, ours, led), swap) for rows, swap in results.items()
        ]
        return sorted(choices, key=_WORTH, reverse=ours)[:1]

    def _last_turn(
        self, mine: int, theirs: int, hand: int, rival: int, ours: bool, led: bool
    ) -> float:
        own, others = self._final_rows(mine, hand), self._final_rows(theirs, rival)
        if not ours:
            own, others = others, own
        if self._is_rising:
            return self._worth(own[0], others[0])
        if leads_next(mine, theirs, led) == ours:
            return max(min(self._worth(row, other) for other in others) for row in own)
        return min(max(self._worth(row, other) for row in own) for other in others)

    def _find_final_rows(self, row: int, card: int) -> tuple[int, ...]:
        """Those that are worth trying."""
        rows = tuple(final for final, _ in self._last_moves(row, card))
        return (max(rows),) if self._is_rising else rows

    def _last_moves(self, row: int, card: int) -> list[tuple[int, Place]]:
        results = place_results(self._rules.turns - 1, row, self._rules.placement).items()
        return [(final, move) for final, move in results if int(move.digit) == card]
