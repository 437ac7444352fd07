"""Bounds how far the strategies for a last round fall short of best play, at each lead.

What a player makes sure of at one lead also limits their rival, who is behind by as much. So the
family bounds best play from both sides, and no other solution is needed.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from binary_matchbox.rules import A, B, HouseRules, Pair, Seat
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.last_round import Family, result

from .boards import Board, Boards
from .endgame import EndgameReply, by_held_cards
from .interval import without_collecting
from .walk import Walk


class LeadCertificate(NamedTuple):
    """With this lead, best play's chance of winning lies in an interval, in either seat."""

    lead: int
    low: Pair[float]
    """What the strategy makes sure of: if it leads turn 1, and if it follows."""
    high: Pair[float]

    @property
    def shortfall(self) -> float:
        """The most by which the strategy's chance can be below best play's."""
        return max(high - low for low, high in zip(self.low, self.high, strict=True))


def certify_leads(
    strategy_at: Callable[[int], Strategy],
    leads: Iterable[int],
    progress: Callable[[float], object] = lambda done: None,
) -> list[LeadCertificate]:
    """A certificate for each of these leads, and for each opposite one."""
    both = sorted({sign * lead for lead in leads for sign in (1, -1)})
    low: dict[int, Pair[float]] = {}
    with without_collecting():
        for lead, chances in zip(both, guarantees(strategy_at, both), strict=True):
            low[lead] = chances
            progress(len(low) / len(both))
    return [LeadCertificate(n, low[n], (1 - low[-n][1], 1 - low[-n][0])) for n in both]


def certify_family(
    family: Family, margin: Strategy, progress: Callable[[float], object] = lambda done: None
) -> list[LeadCertificate]:
    """For every lead that has a band, and the next. `shortfall_beyond` bounds the rest."""
    leads = range(family.bands[-1].high + 2)
    return certify_leads(lambda lead: family.strategy_at(lead) or margin, leads, progress)


def shortfall_beyond(widest: LeadCertificate) -> float:
    """A greater lead has the same strategy, so it is no less safe, and leaves the rival no more."""
    return 1 - min(widest.low)


def guarantees(
    strategy_at: Callable[[int], Strategy], leads: Iterable[int]
) -> Iterator[Pair[float]]:
    """The least chance at each lead, leading and following. Neighbours share a strategy's walk."""
    walk, boards, margins_under = None, Boards(), cache(_margins_under)
    for lead in leads:
        strategy = strategy_at(lead)
        rules = strategy.rules
        if walk is None or walk.strategy is not strategy:
            settled: set[Board] = set()
            walk = Walk(strategy, (0, 1), settled.add, boards=boards)
            openings = [walk.opening(leader) for leader in Seat]
            stops = [stop for opening in openings for stop in walk.new_stops(opening)]
            margins = {board: margins_under(rules)(board) for board in settled}
        sums_of = cache(partial(_chances, lead, rules))
        walk.work_out(((board, sums_of(found)) for board, found in margins.items()), stops)
        least = [sum(walk.total(opening)) / rules.orders for opening in openings]
        yield least[A], least[B]


_Margins = tuple[tuple[Pair[str], float], ...]


def _margins_under(rules: HouseRules) -> Callable[[Board], _Margins]:
    """Once the hands are known, more points never do worse, so both sides play for the margin."""
    reply = EndgameReply(rules, None, rules.margin)
    return cache(lambda board: tuple(reply.worths(board.position).items()))


def _chances(lead: int, rules: HouseRules, margins: _Margins) -> list[list[float]]:
    return by_held_cards({hands: result(lead, margin, rules) for hands, margin in margins})
