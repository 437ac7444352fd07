"""Splits a round's result into luck and error, turn by turn.

As in a review, luck is the open-hand value's change at deals and draws, and error its change at
moves. A share is that of all the changes, squared. Between perfect players, if hidden cards matter
little, the changes average zero, so that it is also the share of the result's variance.
"""

from collections.abc import Callable, Sequence

from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import A, Phase, Position
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot

from .open_tables import tabled_open_hand
from .round_tree import Event, State


def open_hand_value(strategy: Strategy) -> float:
    """What leading turn 1 is worth with both hands face up."""
    sums = strategy.open_hand.sums(Spot.of(Position.opening(rules=strategy.rules)))
    return sum(map(sum, sums)) / strategy.rules.orders


def luck_and_error(events: Sequence[Event], strategy: Strategy) -> Figures:
    """Each turn's shares of the result, and the points that a player loses to its errors."""
    value = _valuer(strategy)
    values = {end: value(state) for end, state in {e.end: e.after for e in events}.items()}
    values[events[0].start] = open_hand_value(strategy)
    luck, error, lost = ([0.0] * strategy.rules.turns for _ in range(3))
    for chance, before, move, _, start, end in events:
        turn, change = before.position.turn - 1, values[end] - values[start]
        (error if move else luck)[turn] += chance * change**2
        if move:
            lost[turn] -= chance * (change if before.mover is A else -change) / 2
    whole = sum(luck + error)
    return {
        "luck": [part / whole for part in luck],
        "error": [part / whole for part in error],
        "points_lost": lost,
    }


def _valuer(strategy: Strategy) -> Callable[[State], float]:
    """The open-hand value for A, once the first cards are dealt."""
    endgame, open_hand = Endgame(strategy.rules), tabled_open_hand(strategy)

    def value(state: State) -> float:
        position, hands, _ = state
        if (seat := position.to_move) is None:
            return strategy.rules.margin(*position.scores)
        spot, sign, ones = Spot.of(position), 1 if seat is A else -1, hands[seat].count("1")
        if not position.turns_left:
            return sign * endgame.best(spot, ones)[0]
        if state.must_draw or position.phase is Phase.DECIDE:
            return sign * open_hand.value(spot, ones, int(hands[seat.rival]))
        seen = (1, 0) if hands[seat.rival] == "0" else (0, 1)
        return sign * max(open_hand.estimates(spot, ones, seen).values())

    return value
