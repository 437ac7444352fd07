"""Compares the coach's estimates with the best reply to the shipped strategy, and counts how
often its review marks a move by `perfect`."""

import sys
from collections.abc import Iterator
from statistics import fmean, quantiles

from rich.progress import track

from benchmarks.reviewing import LEVELS
from binary_matchbox.certificate import BestReply
from binary_matchbox.coach import review_match
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.reading import Reading
from binary_matchbox.players import Dice, Level, Player, player_at
from binary_matchbox.rules import A, B, Deal, Match, Pair, Position, Round, Seat, hand_after
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.open_hand import decks
from binary_matchbox.strategy.spots import Spot, hands_are_known

ROUNDS_A_LEVEL = 500
PERFECT_ROUNDS = 10_000
MOST_MEAN_GAP = 1.0
MOST_MARKED = 0.001

STRATEGY = shipped()
PERFECT = player_at(Level.PERFECT, STRATEGY)


def states(players: Pair[Player], seed: int) -> Iterator[Match]:
    match = Match.start(Deal.seeded(seed), Seat(seed % 2))
    yield match
    while seat := match.to_move:
        match = match.play(players[seat](match.view(seat), Dice(f"{seed}/{seat}")))
        yield match


def gaps(level: Level, reply: BestReply) -> Iterator[tuple[list[float], float]]:
    """For each choice of B's: how far off each estimate is, and what the first hint loses."""
    for seed in track(range(ROUNDS_A_LEVEL), level):
        for match in states((PERFECT, player_at(level, STRATEGY)), seed):
            if match.to_move is B and not hands_are_known(match.round.position):
                decision = Decision.of(match.view(B), STRATEGY)
                exact = list(best_replies(decision, match.round, reply))
                pairs = zip(decision.options, exact, strict=True)
                yield [abs(option.margin - value) for option, value in pairs], max(exact) - exact[0]


def best_replies(decision: Decision, round: Round, reply: BestReply) -> Iterator[float]:
    """What each option is worth to a B who knows that A is the strategy, and replies best."""
    opening = Position.opening(round.first_leader)
    nodes = Reading.of(STRATEGY, opening, round.history).suspicions[A].nodes
    for option in decision.options:
        kept, spot = int(hand_after(decision.hand, option.move)), Spot.of(option.after)
        sums = (reply.sums_after_reply(option.after, n, list(at)) for n, at in nodes.items())
        ways = sum(
            at[held] * decks(spot, held, kept, STRATEGY.rules)
            for at in nodes.values()
            for held in (0, 1)
        )
        yield -sum(both[kept] for both in sums) / ways


def marked_share() -> float:
    marks = []
    for seed in track(range(PERFECT_ROUNDS), "perfect, reviewed"):
        *_, match = states((PERFECT, PERFECT), seed)
        moves = review_match(match, STRATEGY)[0].moves
        marks += [move.verdict.grade is not None for move in moves if not move.verdict.is_forced]
    print(f"{sum(marks)} of perfect's {len(marks):,} unforced moves are marked")
    return fmean(marks)


def main() -> None:
    reply, means = BestReply(STRATEGY), []
    for level in LEVELS:
        each, regrets = zip(*gaps(level, reply), strict=True)
        every = [gap for choice in each for gap in choice]
        means.append(fmean(every))
        print(
            f"playing as {level}: {len(every):,} estimates are off by {means[-1]:.2f} on average "
            f"(target {MOST_MEAN_GAP}), 90% by under {quantiles(every, n=10)[-1]:.2f}; "
            f"the first hint loses {fmean(regrets):.3f}"
        )
    share = marked_share()
    print(f"that is {share:.3%} (target {MOST_MARKED:.1%})")
    sys.exit(max(means) > MOST_MEAN_GAP or share >= MOST_MARKED)


if __name__ == "__main__":
    main()
