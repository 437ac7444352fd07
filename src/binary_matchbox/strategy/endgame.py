"""Turns 7 and 8. Both hands follow from counting the cards, so plain minimax is exact."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from binary_matchbox.rules import PASS, TURNS, HouseRules, Move, Place, Special

from .spots import DECIDE, ENDGAME, Spot, branches, place_results, specials_in, swap_results

Choice: TypeAlias = tuple[int, Move]
"""A move, after what it is worth."""

_LAST_SPECIAL = ENDGAME + DECIDE
_LAST_TURN = ENDGAME + 3
_WORTH = itemgetter(0)


class Endgame:
    """This is minimax for one player, to whom a pair of final rows is worth `worth(own, rival's)`.

    That is the margin unless given, and must never fall as the own row rises or the rival's drops.
    A hand is given as its number of 1s, counting the card drawn on turn 7.
    """

    def __init__(self, rules: HouseRules, worth: Callable[[int, int], int] | None = None) -> None:
        self._rules = rules
        self._worth = cache(worth or rules.margin)
        self._best_swap = cache(self._find_best_swap)
        self._final_row = cache(self._find_final_row)

    def best(self, spot: Spot, hand: int) -> Choice:
        """The best move for our player, who is to move with this hand."""
        return self._best(spot, hand, spot.unplayed[1] - hand, ours=True)

    def choices(self, spot: Spot, hand: int, miscount: int = 0) -> list[Choice]:
        """Every different move for our player, who may think the rival has more 1s than is so."""
        return self._choices(spot, hand, spot.unplayed[1] - hand + miscount, ours=True)

    # `hand` is the mover's and `rival` the other's, and `ours` says whether our player moves.

    def _best(self, spot: Spot, hand: int, rival: int, ours: bool) -> Choice:
        stage, mine, theirs, specials, _ = spot
        if stage != _LAST_SPECIAL:
            choices = self._choices(spot, hand, rival, ours)
        else:  # no special follows this one, so each one's best swap can be reused in other spots
            choices = [(self._last_turn(mine, theirs, hand, rival, ours), PASS)]
            for special in specials_in(specials):
                choices += self._best_swap(mine, theirs, special, hand, rival, ours)
        return (max if ours else min)(choices, key=_WORTH)

    def _choices(self, spot: Spot, hand: int, rival: int, ours: bool) -> list[Choice]:
        if spot.stage >= _LAST_TURN:
            theirs = (
                self._final_row(spot.theirs, rival) if spot.stage == _LAST_TURN else spot.theirs
            )
            return [(self._worth(row, theirs), m) for row, m in self._last_moves(spot.mine, hand)]
        choices = []
        for move, after, again in branches(spot, self._rules):
            kept = hand - int(move.digit) if isinstance(move, Place) else hand
            if kept in (0, 1):
                situation = (kept, rival, ours) if again else (rival, kept, not ours)
                if after.stage == _LAST_TURN:
                    choices.append((self._last_turn(after.mine, after.theirs, *situation), move))
                else:
                    choices.append((self._best(after, *situation)[0], move))
        return choices

    def _find_best_swap(
        self, mine: int, theirs: int, special: Special, hand: int, rival: int, ours: bool
    ) -> list[Choice]:
        results = swap_results(TURNS - 1, mine, theirs, special, self._rules.burns).items()
        choices: list[Choice] = [
            (self._last_turn(*rows, hand, rival, ours), swap) for rows, swap in results
        ]
        return sorted(choices, key=_WORTH, reverse=ours)[:1]

    def _last_turn(self, mine: int, theirs: int, hand: int, rival: int, ours: bool) -> int:
        mine, theirs = self._final_row(mine, hand), self._final_row(theirs, rival)
        return self._worth(mine, theirs) if ours else self._worth(theirs, mine)

    def _find_final_row(self, row: int, card: int) -> int:
        return max(final for final, _ in self._last_moves(row, card))

    def _last_moves(self, row: int, card: int) -> list[tuple[int, Place]]:
        results = place_results(TURNS - 1, row, self._rules.placement).items()
        return [(final, move) for final, move in results if int(move.digit) == card]
