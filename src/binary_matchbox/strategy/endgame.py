"""The last two turns. Both hands follow from counting the cards, so plain minimax is exact."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from binary_matchbox.rules import PASS, HouseRules, Move, Place, Special

from .move_tables import place_results, specials_in, swap_results
from .spots import DECIDE, FOLLOW, LEAD, Spot, endgame_stage, leads_next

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
        self._start = endgame_stage(rules)
        self._worth = cache(payoff or rules.margin)
        self._best_special = cache(self._find_best_special)
        self._best_swap = cache(self._find_best_swap)
        self._best_to_follow = cache(self._find_best_to_follow)
        self._last_turn = cache(self._find_last_turn)
        self._final_rows = cache(self._find_final_rows)

    def best(self, spot: Spot, hand: int) -> Choice:
        """The best move for our player, who is to move with this hand."""
        stage, mine, theirs, specials, led = spot
        rival = self._rules.ones - mine.bit_count() - theirs.bit_count() - hand
        if stage == self._start + FOLLOW:
            return self._best_to_follow(mine, theirs, specials, hand, rival, True)
        if stage == self._start + DECIDE:
            return self._best_special(mine, theirs, specials, hand, rival, True, self._counts(led))
        return _chosen(self.choices(spot, hand), ours=True)

    def choices(self, spot: Spot, hand: int, miscount: int = 0) -> list[Choice]:
        """Every different move for our player, who may think the rival has more 1s than is so."""
        stage, mine, theirs, specials, led = spot
        rival = self._rules.ones - mine.bit_count() - theirs.bit_count() - hand + miscount
        step = stage - self._start
        if step == LEAD:
            return [
                (self._best_to_follow(theirs, row, specials, rival, kept, False)[0], move)
                for row, move, kept in self._placings(mine, hand)
            ]
        if step == FOLLOW:
            return self._following(mine, theirs, specials, hand, rival, True)
        if step == DECIDE:
            choices: list[Choice] = [(self._last_turn(mine, theirs, hand, rival, True, led), PASS)]
            for special in specials_in(specials):
                choices += self._swaps(mine, theirs, special, hand, rival, True, led)
            return choices
        replies = self._final_rows(theirs, rival) if stage % 3 == LEAD else (theirs,)
        return [
            (min(self._worth(row, reply) for reply in replies), move)
            for row, move in self._last_moves(mine, hand)
        ]

    # `hand` is the mover's and `rival` the other's, and `ours` says whether our player moves.
    # A worth is always our player's.

    def _counts(self, led: bool) -> bool:
        """With a rising payoff it makes no difference who places first on the last turn."""
        return led and not self._is_rising

    def _placings(self, row: int, hand: int) -> list[tuple[int, Place, int]]:
        """On the last turn but one: each row that the hand can make, how, and the card kept."""
        results = place_results(self._rules.turns - 2, row, self._rules.placement).items()
        return [(new, m, kept) for new, m in results if (kept := hand - int(m.digit)) in (0, 1)]

    def _find_best_to_follow(
        self, mine: int, theirs: int, specials: int, hand: int, rival: int, ours: bool
    ) -> Choice:
        return _chosen(self._following(mine, theirs, specials, hand, rival, ours), ours)

    def _following(
        self, mine: int, theirs: int, specials: int, hand: int, rival: int, ours: bool
    ) -> list[Choice]:
        choices: list[Choice] = []
        led = self._counts(True)
        for row, move, kept in self._placings(mine, hand):
            if row < theirs:
                worth = self._best_special(row, theirs, specials, kept, rival, ours, False)[0]
            elif row > theirs:
                worth = self._best_special(theirs, row, specials, rival, kept, not ours, led)[0]
            else:
                worth = self._last_turn(row, theirs, kept, rival, ours, False)
            choices.append((worth, move))
        return choices

    def _find_best_special(
        self, mine: int, theirs: int, specials: int, hand: int, rival: int, ours: bool, led: bool
    ) -> Choice:
        """No special follows this one, so each one's best swap can be reused in other spots."""
        choices: list[Choice] = [(self._last_turn(mine, theirs, hand, rival, ours, led), PASS)]
        for special in specials_in(specials):
            choices += self._best_swap(mine, theirs, special, hand, rival, ours, led)
        return _chosen(choices, ours)

    def _find_best_swap(
        self, mine: int, theirs: int, special: Special, hand: int, rival: int, ours: bool, led: bool
    ) -> list[Choice]:
        choices = self._swaps(mine, theirs, special, hand, rival, ours, led)
        return choices and [_chosen(choices, ours)]

    def _swaps(
        self, mine: int, theirs: int, special: Special, hand: int, rival: int, ours: bool, led: bool
    ) -> list[Choice]:
        results = swap_results(self._rules.turns - 1, mine, theirs, special, self._rules.burns)
        return [
            (self._last_turn(own, other, hand, rival, ours, led), swap)
            for (own, other), swap in results.items()
        ]

    def _find_last_turn(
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


def _chosen(choices: list[Choice], ours: bool) -> Choice:
    """The first of the best, for whoever is to move."""
    return (max if ours else min)(choices, key=_WORTH)
