"""Plays whole matches between perfect players. It checks the coach's chances of winning against
the results, and what playing a last round for the match gains over playing it for points."""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from rich.progress import track

from binary_matchbox.coach.chances import open_chances
from binary_matchbox.coach.decision import Decision
from binary_matchbox.players import Dice, Player
from binary_matchbox.players.duel import win_rate
from binary_matchbox.players.perfect import Perfect
from binary_matchbox.records import read_rules
from binary_matchbox.rules import A, B, Deal, HouseRules, Match, Pair, Seat
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.last_round import family_of

MOST_ERROR = 0.03
MOMENTS = 3  # that are judged in a match


class Trial(NamedTuple):
    """A trial has what one seed's matches gave. Each forecast is a chance, and whether it came."""

    hints: list[tuple[float, bool]]
    graph: list[tuple[float, bool]]
    share: float
    """Of two matches against the player for points, one from each seat."""


def states(match: Match, players: Pair[Player], seed: int) -> Iterator[Match]:
    """From this one to the end."""
    while True:
        yield match
        if match.outcome:
            return
        if seat := match.to_move:
            match = match.play(players[seat](match.view(seat), Dice(f"{seed}/{seat}")))
        else:
            match = match.next_round(Deal.seeded(seed, match.round_number + 1, match.rules))


def trial(seed: int, rules: HouseRules, strategy: Strategy) -> Trial:
    for_match, for_points = Perfect(strategy, family_of(strategy)), Perfect(strategy)
    opening = Match.start(Deal.seeded(seed, 1, rules), Seat(seed % 2), rules)
    *played, end = states(opening, (for_match, for_match), seed)
    assert end.outcome
    choices, hints, graph = [match for match in played if match.to_move], [], []
    for match in Random(seed).sample(choices, MOMENTS):
        assert match.to_move
        best = Decision.of(match.view(match.to_move), strategy).best
        hints.append((best.chance, end.outcome.winner is match.to_move))
        _, chance = open_chances(match.round, match.totals, match.round_number, strategy)
        graph.append((chance, end.outcome.winner is A))

    # The two players are the same until a round is taken as the last.
    def differs(match: Match) -> bool:
        return any(for_match.strategy_in(match.view(seat)) is not strategy for seat in (A, B))

    fork = next((m for m in choices if not m.round.history and differs(m)), end)
    ends = {seat: [*states(fork, seat.pair(for_match, for_points), seed)][-1] for seat in Seat}
    wins = (bool(last.outcome and last.outcome.winner is seat) for seat, last in ends.items())
    return Trial(hints, graph, fmean(wins))


def worst_tenth(name: str, forecasts: list[tuple[float, bool]]) -> float:
    errors = []
    for tenth in range(10):
        if inside := [one for one in forecasts if min(int(10 * one[0]), 9) == tenth]:
            said, won = map(fmean, zip(*inside, strict=True))
            errors.append(abs(said - won))
            print(f"{name} said {said:6.1%}, and {won:6.1%} won, of {len(inside):,}")
    print(f"{name}: the worst tenth is off by {max(errors):.1%} (target {MOST_ERROR:.0%})")
    return max(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    parser.add_argument("--rules", type=read_rules, default=HouseRules())
    options = parser.parse_args()
    strategy = shipped(options.rules)
    trials = [trial(seed, options.rules, strategy) for seed in track(range(options.matches))]
    hints = worst_tenth("hints", [forecast for one in trials for forecast in one.hints])
    graph = worst_tenth("the graph", [forecast for one in trials for forecast in one.graph])
    rate, low, high = win_rate([one.share for one in trials])
    print(f"playing for the match wins {rate:.2%} ({low:.2%} to {high:.2%}) against points")
    sys.exit(max(hints, graph) > MOST_ERROR or low <= 0.5)


if __name__ == "__main__":
    main()
