"""Turns 7 and 8, for a player who knows how the match stands."""

from binary_matchbox.rules import PERFECT_SCORE, Move, View, settle
from binary_matchbox.strategy import Endgame, Spot

_WINNING = 4 * PERFECT_SCORE  # more than any two margins can differ by


def last_turn_values(view: View) -> dict[Move, int]:
    """Each different move's exact worth: winning the match, then not losing it, then points."""
    rules, seat = view.position.rules, view.seat

    def worth(own: int, rival: int) -> int:
        _, outcome = settle(seat.pair(own, rival), view.totals, rules)
        result = 0 if outcome is None else 1 if outcome.winner is seat else -1
        return result * _WINNING + rules.margin(own, rival)

    assert view.hand is not None
    choices = Endgame(rules, worth).choices(Spot.of(view.position), view.hand.count("1"))
    return {move: value for value, move in choices}


def result_and_margin(worth: int) -> tuple[int, int]:
    """A worth's two parts: 1 if it wins the match, -1 if it loses it, or 0; and the points."""
    result = round(worth / _WINNING)
    return result, worth - result * _WINNING
