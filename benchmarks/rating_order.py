"""How soon the queue and the ratings put 500 players of known strength in order."""

import sys
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import count
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

from binary_matchbox.server.ratings.glicko import Rating
from binary_matchbox.server.ratings.pairing import Seeker, pairs

PLAYERS = 500
SPREAD = 200  # the standard deviation of the true strengths, in rating points
ARRIVALS_A_SECOND = 2
IDLE = timedelta(hours=8)  # between one player's matches
CHECKPOINTS = (5, 10, 20, 40, 80)
TARGET = 0.9  # the correlation of ranks after 40 matches each


class Standing(NamedTuple):
    """How well the ratings know the players, after this many matches each on average."""

    matches: int
    rank_correlation: float
    error: float
    provisional: float


def ranks(values: Sequence[float]) -> list[int]:
    places = {value: place for place, value in enumerate(sorted(values))}
    return [places[value] for value in values]


def simulate(seed: int) -> Iterator[Standing]:
    """Players join at random, and each match is won as the true strengths make likely."""
    random = Random(seed)
    strengths = [random.gauss(1500, SPREAD) for _ in range(PLAYERS)]
    ratings = [Rating()] * PLAYERS
    joined: dict[int, int] = {}
    played = 0  # counted for each player
    checkpoints = list(CHECKPOINTS)
    for now in count():
        for _ in range(ARRIVALS_A_SECOND):
            joined.setdefault(random.randrange(PLAYERS), now)
        queue = [Seeker(str(who), ratings[who].points, now - at) for who, at in joined.items()]
        for pair in pairs(queue):
            a, b = (int(seeker.id) for seeker in pair)
            del joined[a], joined[b]
            played += 2
            won = random.random() < 1 / (1 + 10 ** ((strengths[b] - strengths[a]) / 400))
            one, other = ratings[a].after_idling(IDLE), ratings[b].after_idling(IDLE)
            ratings[a], ratings[b] = one.after([(other, won)]), other.after([(one, not won)])
        if played >= checkpoints[0] * PLAYERS:
            points = [rating.points for rating in ratings]
            yield Standing(
                checkpoints.pop(0),
                correlation(ranks(points), ranks(strengths)),
                fmean(abs(rated - true) for rated, true in zip(points, strengths, strict=True)),
                fmean(rating.is_provisional for rating in ratings),
            )
            if not checkpoints:
                return


def main() -> None:
    print("| Matches each | Rank correlation | Mean error | Provisional |")
    standings = {standing.matches: standing for standing in simulate(seed=1)}
    for matches, agreement, error, provisional in standings.values():
        print(f"| {matches} | {agreement:.2f} | {error:.0f} | {provisional:.0%} |")
    sys.exit(standings[40].rank_correlation < TARGET)


if __name__ == "__main__":
    main()
