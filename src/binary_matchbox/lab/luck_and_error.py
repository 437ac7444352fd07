"""Splits a round's result into luck and error, turn by turn.

As in a review, luck is the open-hand value's change at deals and draws, and error its change at
moves. A share is that of all the changes, squared. Between perfect players the changes average
zero, so that it is also the share of the result's variance.
"""

from collections.abc import Callable, Sequence
from functools import cache

from binary_matchbox.rules import ORDERS, TURNS, A, Pair, Phase, Position
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .contest import Figures
from .round_tree import Event, State


def open_hand_value(strategy: Strategy) -> float:
    """What leading turn 1 is worth with both hands face up."""
    sums = strategy.open_hand.sums(Spot.of(Position.opening(rules=strategy.rules)))
    return sum(map(sum, sums)) / ORDERS


def luck_and_error(events: Sequence[Event], strategy: Strategy) -> Figures:
    """Each turn's shares of the result, and the points that a player loses to its errors."""
    value = _valuer(strategy)
    luck, error, lost = ([0.0] * TURNS for _ in range(3))
    for chance, before, move, after in events:
        turn = before.position.turn - 1
        change = value(after.position, after.hands) - value(before.position, before.hands)
        (error if move else luck)[turn] += chance * change**2
        if move:
            lost[turn] -= chance * (change if before.mover is A else -change) / 2
    whole = sum(luck + error)
    return {
        "luck": [part / whole for part in luck],
        "error": [part / whole for part in error],
        "points_lost": lost,
    }


def _valuer(strategy: Strategy) -> Callable[[Position, Pair[str]], float]:
    """The open-hand value for A, who leads turn 1."""
    endgame = Endgame(strategy.rules)

    @cache
    def value(position: Position, hands: Pair[str]) -> float:
        state, seat = State(position, hands), position.to_move
        if seat is None:
            return strategy.rules.margin(*position.scores)
        if not any(hands):
            return open_hand_value(strategy)
        spot, sign = Spot.of(position), 1 if seat is A else -1
        if hands_are_known(position):
            if state.must_draw:
                return sum(chance * value(*drawn[:2]) for chance, drawn in state.draws())
            return sign * endgame.best(spot, hands[seat].count("1"))[0]
        if state.must_draw or position.phase is Phase.DECIDE:
            return sign * strategy.open_hand.value(spot, int(hands[seat]), int(hands[seat.rival]))
        moves = position.legal_moves(hands[seat])
        return sign * max(sign * value(*state.play(move)[:2]) for move in moves)

    return value
