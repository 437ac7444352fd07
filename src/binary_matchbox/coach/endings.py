"""How a round ends from its last two turns, when both players play for the match."""

from typing import NamedTuple

from binary_matchbox.players.last_turns import match_worth, result_and_margin
from binary_matchbox.rules import HouseRules, Move, Pair, Seat
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot


class Ending(NamedTuple):
    """An ending is seen by one player, whose row comes first."""

    result: int
    """1 if they win the match, -1 if they lose it, or 0 if it goes on."""
    margin: float
    rows: Pair[int]

    @property
    def turned(self) -> "Ending":
        return Ending(-self.result, -self.margin, (self.rows[1], self.rows[0]))


class Endings:
    """This is minimax for one seat, as `perfect` plays it, that also tells the final rows."""

    def __init__(self, seat: Seat, totals: Pair[int], rules: HouseRules, round_number: int) -> None:
        self._endings: dict[float, Ending] = {}

        def worth(own: int, rival: int) -> float:
            whole = match_worth(seat, totals, rules, round_number, own, rival)
            key = whole + own / (rules.full_row + 1)  # tells apart those with the same margin
            self._endings[key] = Ending(*result_and_margin(whole), (own, rival))
            return key

        self._endgame = Endgame(rules, worth, is_rising=True)

    def best(self, spot: Spot, ones: int) -> Ending:
        return self._endings[self._endgame.best(spot, ones)[0]]

    def by_move(self, spot: Spot, ones: int) -> dict[Move, Ending]:
        return {move: self._endings[key] for key, move in self._endgame.choices(spot, ones)}
