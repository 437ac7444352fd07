"""Who leads: by wins, and then by the tie-breaks that `docs/rooms.md` states."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from .pairing import COMPUTER
from .room import Game

PODIUM_PLACES = 3


class Line(NamedTuple):
    """One player's line of the standings."""

    place: int
    player: int
    points: int
    played: int
    rivals_points: int
    beaten_points: int


def standings(players: Collection[int], games: Iterable[Game]) -> list[Line]:
    """From the first place. Somebody who is not in `players` still counts for their rivals."""
    wins = [
        (game.a, game.b) if game.winner == "A" else (game.b, game.a)
        for game in games
        if game.counts and game.winner
    ]
    points = Counter(winner for winner, _ in wins)
    played = points + Counter(loser for _, loser in wins)

    def worth(rival: int, player: int) -> int:
        """The computer counts as the player's equal, so that a turn neither helps nor harms."""
        return points[player if rival == COMPUTER else rival]

    met, beaten = Counter[int](), Counter[int]()
    for winner, loser in wins:
        met[winner] += worth(loser, winner)
        met[loser] += worth(winner, loser)
        beaten[winner] += worth(loser, winner)
    level = {player: (points[player], met[player], beaten[player]) for player in players}
    among_equals = Counter(one for one, other in wins if level.get(one) == level.get(other))
    merit = {player: (*level[player], among_equals[player]) for player in players}

    places: dict[tuple[int, ...], int] = {}
    lines = []
    for rank, player in enumerate(sorted(players, key=merit.__getitem__, reverse=True), 1):
        place = places.setdefault(merit[player], rank)
        lines.append(
            Line(place, player, points[player], played[player], met[player], beaten[player])
        )
    return lines
