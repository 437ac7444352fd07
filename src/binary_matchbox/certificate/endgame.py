"""The rival's best reply from turn 7, when each player knows the other's hand."""

from functools import cache

from binary_matchbox.rules import (
    A,
    HouseRules,
    Move,
    Pair,
    Phase,
    Position,
    Row,
    Seat,
    hand_after,
)
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot


class EndgameReply:
    """The reply works out the rival's best last two turns against the strategy, which sits at A."""

    def __init__(self, rules: HouseRules) -> None:
        self._played = Endgame(rules)
        self._rules = rules
        self.margin = cache(self._margin)
        self._last_turn = cache(self._play_last_turn)

    def _margin(self, position: Position, hands: Pair[str]) -> int:
        """A's margin. On turn 7 the hands include the cards about to be drawn."""
        seat = position.to_move
        if seat is None:
            return position.rules.margin(*position.scores)
        if seat is A:
            _, move = self._played.best(Spot.of(position), hands[A].count("1"))
            return self._after(position, hands, move)
        if position.phase is Phase.DECIDE and len(position.specials) > 1:
            # No special follows this one, so each can be tried alone, and the result reused.
            alone = (position._replace(specials=(special,)) for special in position.specials)
            return min(self.margin(one, hands) for one in alone)
        return min(self._after(position, hands, m) for m in position.legal_moves(hands[seat]))

    def _after(self, position: Position, hands: Pair[str], move: Move) -> int:
        seat = position.to_move
        assert seat
        after = position.play(move, hands[seat])
        hands = seat.pair(hand_after(hands[seat], move), hands[seat.rival])
        if position.turn < after.turn == self._rules.turns:
            return self._last_turn(after.rows, after.leader, hands)
        return self.margin(after, hands)

    def _play_last_turn(self, rows: Pair[Row], leader: Seat, hands: Pair[str]) -> int:
        position = Position(rows, (), self._rules.turns, leader, Phase.PLACE, leader, self._rules)
        return self._margin(position, hands)
