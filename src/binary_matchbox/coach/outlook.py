"""Turns the way that a round ends into a chance of winning the match, with good play from then on.

The last round's chances come from its spread. Rounds before it add margins that are taken to be
normal, and how many are left follows from the pace.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, count
from math import erf, floor, pi, sqrt
from statistics import fmean, pstdev

from binary_matchbox.rules import A, HouseRules, Pair, Scoring, settle
from binary_matchbox.strategy.forecast import Forecast
from binary_matchbox.strategy.spreads import Spread

_LEVELS = 16  # how many heights of row stand for all that a margin may come with
_NEGLIGIBLE = 1e-4


def _normal(z: float) -> float:
    return (1 + erf(z / sqrt(2))) / 2


class Race:
    """The race is what remains of a match between two rounds. Totals are a player's own first."""

    def __init__(self, forecast: Forecast, rules: HouseRules) -> None:
        self.rules, self.pace = rules, forecast.pace
        leaders = forecast.spreads.of_a_round()
        self._margins = sorted([*leaders, *(-margin for margin in leaders)])  # in either seat
        # Under some rules every round ties, and nothing may be divided by that.
        self._margin_deviation = max(sqrt(fmean(m * m for m in leaders)), 1)
        self._mean_win = max(fmean(map(abs, leaders)), 1)
        rows = [*chain(*self.pace.rounds)]
        self._mean_row, self._row_deviation = max(fmean(rows), 1), max(pstdev(rows), 1)
        levels = sorted(map(fmean, self.pace.rounds))
        self.levels = [levels[len(levels) * (2 * n + 1) // (2 * _LEVELS)] for n in range(_LEVELS)]
        """Typical means of a round's two rows."""
        self._leaders_chance = lru_cache(maxsize=4096)(self._find_chance)

    def chance(self, own: float, rival: float, played: int) -> float:
        """After that many rounds, none of which has ended the match."""
        if own < rival:  # the two seats' outlooks then share the work
            return 1 - self._leaders_chance(rival, own, played)
        return self._leaders_chance(own, rival, played)

    def _find_chance(self, own: float, rival: float, played: int) -> float:
        if self.rules.rounds:
            return self._chance_over(max(self.rules.rounds - played, 1), own - rival)
        if self.rules.scoring is Scoring.WINNER:
            mine, theirs = map(self._wins_needed, (own, rival))
            return _normal((theirs - mine) / sqrt(mine + theirs - 1))
        chance = ended = 0.0
        for rounds in count(1):
            by_now = self._ended_within(rounds, own, rival)
            if by_now - ended > _NEGLIGIBLE:
                chance += (by_now - ended) * self._chance_over(rounds, own - rival)
                ended = by_now
            if by_now > 1 - _NEGLIGIBLE:
                break
        return chance / ended

    def _chance_over(self, rounds: int, lead: float) -> float:
        """If exactly that many rounds are left."""
        if rounds > 1:
            return _normal(lead / (self._margin_deviation * sqrt(rounds)))
        margins, most = self._margins, self.rules.full_row - 0.5  # a full row beats any lead
        lead = min(max(lead, -most), most)
        return (bisect_left(margins, lead) + bisect_right(margins, lead)) / (2 * len(margins))

    def _wins_needed(self, total: float) -> float:
        return max((self.rules.target - total) / self._mean_win + 0.5, 1)

    def _ended_within(self, rounds: int, own: float, rival: float) -> float:
        """The higher total is the mean of the two, and half of the gap that will have opened."""
        gap = sqrt((own - rival) ** 2 + 2 / pi * rounds * self._margin_deviation**2)
        higher = (own + rival + gap) / 2 + rounds * self._mean_row
        return _normal((higher - self.rules.target) / (self._row_deviation * sqrt(rounds)))


class Outlook:
    """An outlook is one player's, for one round. Their own total comes first."""

    def __init__(self, race: Race, totals: Pair[int], round_number: int) -> None:
        self._race, self._totals, self._round_number = race, totals, round_number
        self.is_last = race.pace.is_last(totals, race.rules, round_number)
        self.before_the_deal = race.chance(*totals, round_number - 1)
        self._after_margin = cache(self._find_after_margin)

    def after_rows(self, own: int, rival: int) -> float:
        """Once the round has ended with these scores."""
        totals, outcome = settle((own, rival), self._totals, self._race.rules, self._round_number)
        if outcome:
            return float(outcome.winner is A)
        return self._race.chance(*totals, self._round_number)

    def with_odds(self, margins: Counter[float], shift: float = 0) -> float:
        """If the round's margin has these weights, once each has been moved by the shift."""
        whole, part = floor(shift), shift % 1
        return sum(
            weight * share * self._after_margin(self._shifted(int(margin), by))
            for by, share in ((whole, 1 - part), (whole + 1, part))
            if share
            for margin, weight in margins.items()
        ) / sum(margins.values())

    def _shifted(self, margin: int, by: int) -> int:
        """A full row wins outright, so no shift makes one or spoils one."""
        full = self._race.rules.full_row
        return margin if abs(margin) == full else min(max(margin + by, 1 - full), full - 1)

    def _find_after_margin(self, margin: int) -> float:
        rules, gap = self._race.rules, abs(margin)
        if rules.scoring is Scoring.WINNER or gap == rules.full_row:
            lows = [0]
        else:
            most = rules.full_row - 1 - gap
            lows = [min(max(round(level - gap / 2), 0), most) for level in self._race.levels]
        rows = Counter((low + max(margin, 0), low + max(-margin, 0)) for low in lows)
        return sum(n * self.after_rows(*pair) for pair, n in rows.items()) / len(lows)


def odds_of(spreads: Iterable[Spread], weights: Iterable[float]) -> Counter[float]:
    """The weight on each margin, given a spread and a weight for each card of the rival's."""
    odds = Counter[float]()
    for spread, weight in zip(spreads, weights, strict=True):
        if weight:
            odds.update({margin: weight * n for margin, n in Counter(spread).items()})
    return odds


_race = lru_cache(maxsize=8)(Race)


@lru_cache(maxsize=32)
def outlook_for(
    forecast: Forecast, rules: HouseRules, totals: Pair[int], round_number: int
) -> Outlook:
    return Outlook(_race(forecast, rules), totals, round_number)
