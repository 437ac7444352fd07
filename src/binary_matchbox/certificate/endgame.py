"""The rival's best reply in the last two turns, when each player knows the other's hand."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import TypeAlias

from binary_matchbox.rules import (
    PASS,
    A,
    HouseRules,
    Move,
    Pair,
    Phase,
    Position,
    Row,
    Seat,
    Special,
    hand_after,
)
from binary_matchbox.strategy.endgame import Endgame, Payoff
from binary_matchbox.strategy.spots import Spot

from .boards import Boards

SumsByHeldCard: TypeAlias = list[list[float]]
"""A's payoffs, added up over the orders of the cards: by A's held card, and then by B's."""

HANDS = ("00", "01", "11")


def by_held_cards(worths: Mapping[Pair[str], float]) -> SumsByHeldCard:
    sums = [[0.0, 0.0], [0.0, 0.0]]
    for hands, worth in worths.items():
        for a, b in product(*map(set, hands)):  # the others are drawn
            sums[int(a)][int(b)] += worth
    return sums


class EndgameReply:
    """The reply works out the rival's best last two turns against the strategy, which sits at A.

    The strategy plays for one payoff, or with None for the margin, and may be judged by another.
    """

    def __init__(self, rules: HouseRules, played_for: Payoff | None, judged_by: Payoff) -> None:
        self._played = Endgame(rules, played_for)
        self._rules = rules
        self._payoff = judged_by
        self._boards = Boards()
        self._last_turn = cache(self._play_last_turn)
        self._known: dict[tuple[object, ...], float] = {}
        self._by_special: dict[tuple[Pair[Row], Seat, Pair[str], Special], float] = {}
        self._by_swap: dict[tuple[Pair[Row], Seat, Pair[str]], float] = {}

    def sums(self, position: Position) -> SumsByHeldCard:
        """For a position before the last draws."""
        return by_held_cards(self.worths(position))

    def worths(self, position: Position) -> dict[Pair[str], float]:
        """For each pair of hands that the last draws can make."""
        ones = position.unplayed("1")
        counts = range(max(ones - 2, 0), min(ones, 2) + 1)
        possible = ((HANDS[a_ones], HANDS[ones - a_ones]) for a_ones in counts)
        return {hands: self.worth(position, hands) for hands in possible}

    def worth(self, position: Position, hands: Pair[str]) -> float:
        """What A gets. Before the last draws, the hands include the cards about to be drawn."""
        seat = position.to_move
        if seat is None:
            return self._payoff(*position.scores)
        key = position.rows, position.specials, position.leader, seat, hands
        worth = self._known.get(key)
        if worth is None:
            worth = self._known[key] = self._find_worth(position, seat, hands)
        return worth

    def _find_worth(self, position: Position, seat: Seat, hands: Pair[str]) -> float:
        if seat is A:
            _, move = self._played.best(Spot.of(position), hands[A].count("1"))
            return self._after(position, hands, move)
        if position.phase is Phase.DECIDE:
            used = [self._after_special(position, hands, special) for special in position.specials]
            return min(self._after(position, hands, PASS), *used)
        return min([self._after(position, hands, m) for m in position.legal_moves(hands[seat])])

    def _after_special(self, position: Position, hands: Pair[str], special: Special) -> float:
        """No special follows this one, so what it is worth does not depend on the others."""
        key = position.rows, position.leader, hands, special
        if key not in self._by_special:
            least = float("inf")
            for rows, swap in self._boards.swaps(position, special).items():
                result = rows, position.leader, hands
                if result not in self._by_swap:
                    self._by_swap[result] = self._after(position, hands, swap)
                least = min(least, self._by_swap[result])
            self._by_special[key] = least
        return self._by_special[key]

    def _after(self, position: Position, hands: Pair[str], move: Move) -> float:
        seat = position.to_move
        assert seat
        after = position.play(move, hands[seat])
        hands = seat.pair(hand_after(hands[seat], move), hands[seat.rival])
        if position.turn < after.turn == self._rules.turns:
            return self._last_turn(after.rows, after.leader, hands)
        return self.worth(after, hands)

    def _play_last_turn(self, rows: Pair[Row], leader: Seat, hands: Pair[str]) -> float:
        position = Position(rows, (), self._rules.turns, leader, Phase.PLACE, leader, self._rules)
        return self._find_worth(position, leader, hands)
