"""Two players meet: every ending of a round exactly, and then matches drawn from those endings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from binary_matchbox.players.duel import Estimate, mean_margin, win_rate
from binary_matchbox.rules import (
    PERFECT_SCORE,
    STANDARD,
    A,
    B,
    Ending,
    HouseRules,
    Match,
    Outcome,
    Pair,
    Round,
    Seat,
    settle,
)
from binary_matchbox.rules.seat import higher

from .round_tree import Contestant, Event, walk

Figures: TypeAlias = dict[str, Any]
"""Results, as `--json` prints them."""

_MATCHES = 20_000


class Finish(NamedTuple):
    """A finish holds all that a match needs to know of how a round ended."""

    scores: Pair[int]
    next_leader: Seat


class Played(NamedTuple):
    """This records how one sampled match went."""

    first_leader: Seat
    ahead: list[Seat | None]
    """Who has the higher total after each round."""
    outcome: Outcome


def matches_to_play(rules: HouseRules) -> int:
    """Fewer when they are longer, so that any target takes about the same time."""
    return _MATCHES * STANDARD.target // max(rules.target, STANDARD.target) // 100 * 100


class Contest(NamedTuple):
    """A contest gives the figures for two players from their exact rounds. The first sits at A."""

    finishes: Pair[dict[Finish, float]]
    """The chance of each, by who leads turn 1."""
    rules: HouseRules

    @staticmethod
    def between(first: Contestant, second: Contestant, rules: HouseRules) -> "Contest":
        if first == second:
            return Contest.of_self_play(walk((first, first), rules), rules)
        a_leads, b_leads = (_finishes(walk((first, second), rules, leader)) for leader in Seat)
        return Contest((a_leads, b_leads), rules)

    @staticmethod
    def of_self_play(events: Iterable[Event], rules: HouseRules) -> "Contest":
        """One walk, which A leads, is enough: the other is its mirror image."""
        found = _finishes(events)
        mirrored = {Finish((b, a), seat.rival): chance for ((a, b), seat), chance in found.items()}
        return Contest((found, mirrored), rules)

    def mean(self, of: Callable[[int, int], float], leader: Seat | None = None) -> float:
        """The mean of a function of both final rows. With no leader, each leads half the time."""
        if leader is None:
            return (self.mean(of, A) + self.mean(of, B)) / 2
        return sum(chance * of(*end.scores) for end, chance in self.finishes[leader].items())

    def among_equals(self) -> Figures:
        """What a round is like, if the two players are the same."""
        margin = self.rules.margin
        value = self.mean(margin, A)
        return {
            "value": value,
            "spread": sqrt(self.mean(lambda a, b: (margin(a, b) - value) ** 2, A)),
            "mean_row": self.mean(lambda a, b: a),
            "leader_wins": self.mean(lambda a, b: a > b, A),
            "leader_loses": self.mean(lambda a, b: a < b, A),
            "perfect_score": self.mean(lambda a, b: PERFECT_SCORE in (a, b)),
        }

    def duel(self, seed: str) -> Figures:
        """How the first player does."""
        return {
            "margin": self.mean(self.rules.margin),
            "wins": self.mean(lambda a, b: a > b),
            "losses": self.mean(lambda a, b: a < b),
            "perfect_score": self.mean(lambda a, b: a == PERFECT_SCORE),
            "match_wins": _rate([match.outcome.winner is A for match in self._matches(seed)]),
        }

    def match_figures(self, seed: str) -> Figures:
        matches = list(self._matches(seed))
        leads = [[seat for seat in match.ahead if seat] for match in matches]
        changes = [sum(one is not other for one, other in pairwise(lead)) for lead in leads]
        lengths = Counter(len(match.ahead) for match in matches)
        return {
            "rounds": _sampled(mean_margin(list(lengths.elements()))),
            "lengths": [lengths[n] / len(matches) for n in range(1, max(lengths) + 1)],
            "lead_changes": _sampled(mean_margin(changes)),
            "lead_never_changes": _rate([not count for count in changes]),
            "first_leader_wins": _rate([m.outcome.winner is m.first_leader for m in matches]),
            "perfect_score": _rate([m.outcome.reason is Ending.PERFECT_SCORE for m in matches]),
        }

    def _matches(self, seed: str) -> Iterator[Played]:
        random = Random(seed)
        urns = [(list(odds), list(accumulate(odds.values()))) for odds in self.finishes]
        for number in range(matches_to_play(self.rules)):
            first = leader = Seat(number % 2)
            totals, outcome = (0, 0), None
            ahead: list[Seat | None] = []
            while not outcome:
                finishes, weights = urns[leader]
                scores, leader = random.choices(finishes, cum_weights=weights)[0]
                totals, outcome = settle(scores, totals, self.rules, len(ahead) + 1)
                ahead.append(higher(totals))
            yield Played(first, ahead, outcome)


def _finishes(events: Iterable[Event]) -> dict[Finish, float]:
    odds: defaultdict[Finish, float] = defaultdict(float)
    for chance, _, _, (position, _, _) in events:
        if position.to_move is None:
            match = Match(Round(position, None, None, ()), 1, (0, 0)).next_round()
            odds[Finish(position.scores, match.round.first_leader)] += chance
    return dict(sorted(odds.items()))


def _rate(results: Sequence[bool]) -> Figures:
    return _sampled(win_rate(results))


def _sampled(estimate: Estimate) -> Figures:
    return {"mean": estimate.mean, "ci95": [estimate.low, estimate.high]}
