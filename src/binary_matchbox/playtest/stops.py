"""Where matches stopped before their end, and how whoever stopped them stood."""

from collections import Counter

from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import HouseRules, Seat
from binary_matchbox.rules.seat import higher

from .played import Played

STANDINGS = ("behind", "level", "ahead", "unknown")


class Stops:
    def __init__(self, rules: HouseRules) -> None:
        self._rounds: Counter[int] = Counter()
        self._turns = [0] * rules.turns
        self._between_rounds = 0
        self._standings = dict.fromkeys(STANDINGS, 0)

    def add(self, played: Played) -> None:
        match = played.match
        # A round that has only been dealt is no further than the end of the one before.
        is_only_dealt = bool(match.earlier_rounds) and not played.has_moved_in(match.round)
        is_between = is_only_dealt or match.round.is_over
        self._rounds[match.round_number - is_only_dealt] += 1
        if is_between:
            self._between_rounds += 1
        else:
            self._turns[match.round.position.turn - 1] += 1
        self._standings[_standing(_who_stopped(played, is_between), higher(match.totals))] += 1

    def figures(self) -> Figures:
        return {
            "rounds": [{"round": n, "matches": count} for n, count in sorted(self._rounds.items())],
            "turns": self._turns,
            "between_rounds": self._between_rounds,
            "standing": self._standings,
        }


def _who_stopped(played: Played, is_between_rounds: bool) -> Seat | None:
    if outcome := played.match.outcome:
        return outcome.winner.rival
    if len(played.players) == 1:
        return min(played.players)
    return None if is_between_rounds else played.match.to_move


def _standing(seat: Seat | None, ahead: Seat | None) -> str:
    if ahead is None:
        return "level"
    if seat is None:
        return "unknown"
    return "ahead" if seat is ahead else "behind"
