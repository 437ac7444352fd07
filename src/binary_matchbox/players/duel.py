"""Measures one player against another. Every deal is played from both seats, to cancel luck."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from binary_matchbox.rules import (
    MOST_ROUNDS_BETWEEN_COMPUTERS,
    STANDARD,
    Deal,
    HouseRules,
    Match,
    Pair,
    Seat,
)

from .player import Dice, ForfeitError, Player

# Student's t for 95%, by degrees of freedom. Between rows the wider one is used.
_T95 = {1: 12.71, 2: 4.31, 3: 3.19, 5: 2.58, 10: 2.23, 30: 2.05, 120: 1.98, 1000: 1.963}
_Z95 = 1.96


class Estimate(NamedTuple):
    """An estimate gives a mean with its 95% confidence interval."""

    mean: float
    low: float
    high: float


def round_margin(first: Player, second: Player, rules: HouseRules, seed: str) -> float:
    """The first player's mean margin over one deal, played from both seats.

    A forfeit costs a full row, so it never pays.
    """
    margins = []
    for seat in Seat:
        match = _play_round(seat.pair(first, second), _opening(rules, seed), seed)
        points = match.totals
        if match.outcome and match.outcome.reason.is_forfeit:
            points = match.outcome.winner.pair(rules.full_row, 0)
        margins.append(points[seat] - points[seat.rival])
    return fmean(margins)


def match_share(first: Player, second: Player, rules: HouseRules, seed: str) -> float:
    """The first player's share of two matches with the same deals, one from each seat."""
    return share_of(both_ways(first, second, rules, seed))


def both_ways(first: Player, second: Player, rules: HouseRules, seed: str) -> dict[Seat, Match]:
    """Two matches with the same deals, by the first player's seat."""
    return {seat: _play_match(seat.pair(first, second), rules, seed) for seat in Seat}


def share_of(matches: Mapping[Seat, Match]) -> float:
    """What those seats won of their matches. A draw counts as a half."""
    return fmean(m.outcome.winner is seat if m.outcome else 0.5 for seat, m in matches.items())


def _opening(rules: HouseRules, seed: str) -> Match:
    return Match.start(Deal.seeded(seed, 1, rules), rules=rules)


def _play_round(players: Pair[Player], match: Match, seed: str) -> Match:
    dice = [Dice(f"{seed}/{seat}") for seat in Seat]
    while seat := match.to_move:
        try:
            match = match.play(players[seat](match.view(seat), dice[seat]))
        except ForfeitError:
            match = match.resign(seat)
    return match


def _play_match(players: Pair[Player], rules: HouseRules, seed: str) -> Match:
    match = _play_round(players, _opening(rules, seed), seed)
    while not match.outcome and match.round_number < MOST_ROUNDS_BETWEEN_COMPUTERS:
        match = match.next_round(Deal.seeded(seed, match.round_number + 1, rules))
        match = _play_round(players, match, seed)
    return match


def mean_margin(margins: Sequence[float], rules: HouseRules = STANDARD) -> Estimate:
    """Student's interval. The two plays of a deal are not independent, so they are one sample."""
    mean, freedom = fmean(margins), len(margins) - 1
    if not freedom:
        return Estimate(mean, -rules.full_row, rules.full_row)
    t = _T95[max(row for row in _T95 if row <= freedom)]
    reach = t * stdev(margins) / sqrt(len(margins))
    return Estimate(mean, max(mean - reach, -rules.full_row), min(mean + reach, rules.full_row))


def win_rate(shares: Sequence[float]) -> Estimate:
    """Wilson's interval, which holds near 100% too. A pair of matches counts as one trial."""
    rate, trials = fmean(shares), len(shares)
    pull = _Z95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0, min(rate, centre - reach)), min(1, max(rate, centre + reach)))
