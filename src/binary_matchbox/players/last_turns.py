"""The last two turns, for a player who knows how the match stands."""

from functools import partial

from binary_matchbox.rules import HouseRules, Move, Pair, Seat, View, settle
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot

_WINNING = 1024  # more than any two margins can differ by


def match_endgame(seat: Seat, totals: Pair[int], rules: HouseRules, round_number: int) -> Endgame:
    """Minimax for this seat, which puts first winning the match, then not losing it."""
    return Endgame(rules, partial(match_worth, seat, totals, rules, round_number), is_rising=True)


def match_worth(
    seat: Seat, totals: Pair[int], rules: HouseRules, round_number: int, own: int, rival: int
) -> int:
    _, outcome = settle(seat.pair(own, rival), totals, rules, round_number)
    result = 0 if outcome is None else 1 if outcome.winner is seat else -1
    return result * _WINNING + rules.margin(own, rival)


def last_turn_values(view: View) -> dict[Move, float]:
    """Each different move's exact worth, in that order of importance."""
    assert view.hand is not None
    endgame = match_endgame(view.seat, view.totals, view.position.rules, view.round_number)
    choices = endgame.choices(Spot.of(view.position), view.hand.count("1"))
    return {move: value for value, move in choices}


def result_and_margin(worth: float) -> tuple[int, float]:
    """A worth's two parts: 1 if it wins the match, -1 if it loses it, or 0; and the points."""
    result = round(worth / _WINNING)
    return result, worth - result * _WINNING
