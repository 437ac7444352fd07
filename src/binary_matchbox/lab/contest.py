"""Two players meet: every ending of a round exactly, and then matches drawn from those endings."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

from binary_matchbox.players.duel import Estimate, mean_margin, win_rate
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import (
    MOST_ROUNDS_BETWEEN_COMPUTERS,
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

_MATCHES = 20_000
_USUAL_ROUNDS = 6


class Finish(NamedTuple):
    """A finish holds all that a match needs to know of how a round ended."""

    scores: Pair[int]
    next_leader: Seat


class Played(NamedTuple):
    """This records how one sampled match went."""

    first_leader: Seat
    ahead: list[Seat | None]
    """Who has the higher total after each round."""
    outcome: Outcome | None
    """None if it was called a draw."""

    def share(self, seat: Seat) -> float:
        """A draw counts as half a win."""
        return self.outcome.winner is seat if self.outcome else 0.5

    @property
    def has_full_row(self) -> bool:
        return bool(self.outcome and self.outcome.reason is Ending.PERFECT_SCORE)


def matches_to_play(rules: HouseRules) -> int:
    """Fewer when they are longer, so that any ending takes about the same time."""
    usual_target = HouseRules(turns=rules.turns).target
    length, usual = (rules.rounds, _USUAL_ROUNDS) if rules.rounds else (rules.target, usual_target)
    return _MATCHES * usual // max(length, usual) // 100 * 100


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
            "ties": self.mean(lambda a, b: a == b),
            "perfect_score": self.mean(lambda a, b: self.rules.full_row in (a, b)),
        }

    def duel(self, seed: str) -> Figures:
        """How the first player does."""
        return {
            "margin": self.mean(self.rules.margin),
            "wins": self.mean(lambda a, b: a > b),
            "losses": self.mean(lambda a, b: a < b),
            "perfect_score": self.mean(lambda a, b: a == self.rules.full_row),
            "match_wins": _rate([match.share(A) for match in self._matches(seed)]),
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
            "first_leader_wins": _rate([match.share(match.first_leader) for match in matches]),
            "perfect_score": _rate([match.has_full_row for match in matches]),
            "draws": _rate([not match.outcome for match in matches]),
        }

    def _matches(self, seed: str) -> Iterator[Played]:
        random = Random(seed).random
        urns = [(list(odds), list(accumulate(odds.values()))) for odds in self.finishes]
        for number in range(matches_to_play(self.rules)):
            first = leader = Seat(number % 2)
            totals, outcome = (0, 0), None
            ahead: list[Seat | None] = []
            while not outcome and len(ahead) < MOST_ROUNDS_BETWEEN_COMPUTERS:
                finishes, weights = urns[leader]
                scores, leader = finishes[bisect(weights, random() * weights[-1])]
                totals, outcome = settle(scores, totals, self.rules, len(ahead) + 1)
                ahead.append(higher(totals))
            yield Played(first, ahead, outcome)


def _finishes(events: Iterable[Event]) -> dict[Finish, float]:
    odds: defaultdict[Finish, float] = defaultdict(float)
    for event in events:
        if (position := event.after.position).to_move is None:
            match = Match(Round(position, None, None, ()), 1, (0, 0)).next_round()
            odds[Finish(position.scores, match.round.first_leader)] += event.chance
    return dict(sorted(odds.items()))


def _rate(results: Sequence[float]) -> Figures:
    return _sampled(win_rate(results))


def _sampled(estimate: Estimate) -> Figures:
    return {"mean": estimate.mean, "ci95": [estimate.low, estimate.high]}
