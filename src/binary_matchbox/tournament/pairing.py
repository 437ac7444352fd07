"""Who meets whom: the cheapest matching, where each thing that is unwanted has a cost."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple, TypeAlias

COMPUTER = 0
"""The number of whoever an odd player meets. People are numbered from 1."""

Pairs: TypeAlias = list[tuple[int, int]]
_Costs: TypeAlias = dict[tuple[int, int], int]

# Each cost outweighs all that those below it can add up to in a room.
_POINTS_APART = 10**5  # times the square of the difference
_MET_BEFORE = 10**14  # times the square of how often
_TURN_AFTER_ABSENCE = 10**23
_TURN = 10**24
_LAST_RIVAL_OF_ONE = 10**25
_LAST_RIVAL_OF_BOTH = 10**28
_ONE_DEVICE = 100  # a pair that needs real cards for the sake of only one of them

_NEIGHBOURS = 4  # the new rivals that are tried at first. Trying all of 200 takes seconds.
_SMALL_FIELD = 24


class Entrant(NamedTuple):
    """Somebody who is to be paired."""

    number: int
    points: int = 0
    rivals: tuple[int, ...] = ()
    """Everyone whom they have met, in order, with `COMPUTER` for each turn as the odd one."""
    was_absent: bool = False
    has_device: bool = True
    can_wait: bool = False
    """Whether, as the odd one, they would only wait on, and not meet the computer."""

    @property
    def turns(self) -> int:
        return self.rivals.count(COMPUTER)


def swiss(entrants: Sequence[Entrant]) -> Pairs:
    """Pairs everyone, by points, with new rivals if it can. Equals go by the order given.

    >>> swiss([Entrant(1, 1, (2,)), Entrant(2, 0, (1,)), Entrant(3, 1, (COMPUTER,))])
    [(1, 3), (2, 0)]
    """
    ranked = sorted(entrants, key=lambda entrant: -entrant.points)
    reach = _NEIGHBOURS if len(ranked) > _SMALL_FIELD else len(ranked)
    while True:
        costs = _costs(ranked, reach)
        pairs = _cheapest(costs)
        is_whole = 2 * len(pairs) >= len(ranked)
        if reach >= len(ranked) or (is_whole and not _has_a_repeat(pairs, ranked)):
            return pairs
        reach *= 4


def everyone(entrants: Sequence[Entrant], round: int) -> Pairs:
    """As many pairs that have yet to meet as there can be, and the computer for the others.

    While the field stays the same, this is the circle method, which wastes no round. It gives
    nothing once all have met.
    """
    ring = len(entrants) - 1 + len(entrants) % 2  # in an even field, the last stands at its centre
    costs: _Costs = {}
    for (i, one), (j, other) in combinations(enumerate(entrants), 2):
        if other.number not in one.rivals:
            is_their_round = (i + (i if j == ring else j) - round) % ring == 0
            costs[one.number, other.number] = -_TURN * (one.turns + other.turns) - is_their_round
    pairs = _cheapest(costs)
    paired = {number for pair in pairs for number in pair}
    others = [(one.number, COMPUTER) for one in entrants if one.number not in paired]
    return pairs and pairs + others


def _costs(ranked: Sequence[Entrant], reach: int) -> _Costs:
    """Of pairing each with the nearest in rank, and of making some of them the odd one."""
    costs: _Costs = {}
    for rank, one in enumerate(ranked):
        below = list(enumerate(ranked[rank + 1 :], 1))
        new = (near for near in below if near[1].number not in one.rivals)
        for distance, other in (*below[:reach], *islice(new, reach)):
            costs[one.number, other.number] = _cost_of_meeting(one, other) + distance
    if len(ranked) % 2:
        odd_ones = sorted(_odd_ones(ranked), key=lambda option: option[1])
        costs |= {(number, COMPUTER): cost for number, cost in odd_ones[: 2 * reach]}
    return costs


def _cost_of_meeting(one: Entrant, other: Entrant) -> int:
    was_last = (one.rivals[-1:] == (other.number,)) + (other.rivals[-1:] == (one.number,))
    return (
        (0, _LAST_RIVAL_OF_ONE, _LAST_RIVAL_OF_BOTH)[was_last]
        + _MET_BEFORE * one.rivals.count(other.number) ** 2
        + _POINTS_APART * (one.points - other.points) ** 2
        + _ONE_DEVICE * (one.has_device != other.has_device)
    )


def _odd_ones(ranked: Sequence[Entrant]) -> Iterator[tuple[int, int]]:
    """Nobody has another turn while somebody else has had fewer."""
    fewest = min((one.turns for one in ranked if one.has_device or not one.can_wait), default=0)
    for one in reversed(ranked):
        if one.can_wait:
            yield one.number, 0
        elif one.turns == fewest:
            above_last = _POINTS_APART * (one.points - ranked[-1].points) ** 2
            idle = _ONE_DEVICE * (not one.has_device)
            yield one.number, _TURN + _TURN_AFTER_ABSENCE * one.was_absent + above_last + idle


def _has_a_repeat(pairs: Pairs, entrants: Sequence[Entrant]) -> bool:
    rivals = {entrant.number: entrant.rivals for entrant in entrants}
    return any(other != COMPUTER and other in rivals[one] for one, other in pairs)


def _cheapest(costs: _Costs) -> Pairs:
    """The most pairs that share nobody, at the least cost."""
    import networkx  # noqa: PLC0415  (slow to import, and only a worker process needs it)

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    matching = networkx.min_weight_matching(graph)
    return [pair for pair in costs if pair in matching or pair[::-1] in matching]
