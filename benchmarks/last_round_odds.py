"""What it gains to play a round for the match, by how likely that round is to be the last.

The rival plays for points. If the match goes on, the coach's chance of winning it is counted.
"""

from copy import copy
from statistics import fmean

from binary_matchbox.coach.outlook import outlook_for
from binary_matchbox.players.duel import mean_margin
from binary_matchbox.players.perfect import Perfect
from binary_matchbox.rules import STANDARD, A, Deal, Match, Seat
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.last_round import family_of
from binary_matchbox.strategy.pace import Pace

from .whole_matches import states

EVEN_TOTALS = (823, 832, 845, 900)
DEALS = 4000


def gain(seed: int, total: int, for_match: Perfect, for_points: Perfect) -> float:
    """Over an even chance, with one deal played from both seats."""
    totals = total, total
    outlook = outlook_for(forecast_for(shipped().open_hand), STANDARD, totals, 1)
    opening, chances = Match.start(Deal.seeded(seed), A, totals=totals), []
    for seat in Seat:
        played = states(opening, seat.pair(for_match, for_points), seed)
        scores = next(match.round for match in played if match.round.is_over).position.scores
        chances.append(outlook.after_rows(*seat.pair(*scores)))
    return fmean(chances) - 0.5


def main() -> None:
    strategy = shipped()
    family = family_of(strategy)
    assert family
    hasty = copy(family)
    hasty.pace = Pace(((STANDARD.target, STANDARD.target),))  # so every round seems the last
    players = Perfect(strategy, hasty), Perfect(strategy)
    for total in EVEN_TOTALS:
        gains = [100 * gain(seed, total, *players) for seed in range(DEALS)]
        ending = family.pace.chance_of_ending((total, total), STANDARD, 1)
        mean, _, high = mean_margin(gains)
        print(f"{total} each, {ending:.0%} last: {mean:+.1f} ± {high - mean:.1f} percentage points")


if __name__ == "__main__":
    main()
