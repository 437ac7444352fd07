"""Counts the blunders that the coach gives no reason for, and the hints that have a line."""

import sys
from collections import Counter
from collections.abc import Iterator
from time import process_time

from binary_matchbox.coach import Grade, hints
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.rules import Deal, Match, Pair, Phase, Seat, View
from binary_matchbox.strategy import shipped

ROUNDS = 450
MOST_UNEXPLAINED = 0.1
EARLY = "placing on turns 1 to 4"

PLAYERS = [player_at(level, shipped()) for level in (Level.RANDOM, Level.CASUAL, Level.STRONG)]


def views(rounds: int, *, is_last: bool) -> Iterator[View]:
    """Every choice in seeded rounds between the levels. A last round has a lead of up to 60."""
    for seed in range(rounds):
        totals: Pair[int] = (930, 870 + seed * 37 % 121) if is_last else (0, 0)
        match = Match.start(Deal.seeded(seed), Seat(seed % 2), totals=totals)
        players = PLAYERS[seed % 3], PLAYERS[seed // 3 % 3]
        while seat := match.to_move:
            yield (view := match.view(seat))
            match = match.play(players[seat](view, Dice(f"{seed}{seat}")))


def kind_of_choice(view: View) -> str:
    if view.position.phase is Phase.DECIDE:
        return "using a special"
    return EARLY if view.position.turn <= 4 else "placing later"


def report(*, is_last: bool) -> bool:
    """Whether the targets are met."""
    blunders, unexplained, lines = Counter[str](), Counter[str](), Counter[bool]()
    slowest = 0.0
    for view in views(ROUNDS, is_last=is_last):
        start = process_time()
        ranked = hints(view, shipped())
        slowest = max(slowest, process_time() - start)
        for hint in ranked:
            lines[len(hint.line) > 1 or hint.after.phase is Phase.OVER] += 1
            if hint.grade is Grade.BLUNDER:
                blunders[kind_of_choice(view)] += 1
                unexplained[kind_of_choice(view)] += hint.reason is None
    print("last rounds" if is_last else "ordinary rounds")
    for kind, count in sorted(blunders.items()):
        print(f"  {kind}: {unexplained[kind] / count:.1%} of {count:,} blunders have no reason")
    print(f"  {lines[True]:,} of {lines.total():,} hints have a line")
    print(f"  the slowest position took {slowest:.2f} s")
    return unexplained[EARLY] < MOST_UNEXPLAINED * blunders[EARLY] and not lines[False]


def main() -> None:
    are_met = [report(is_last=is_last) for is_last in (False, True)]
    sys.exit(not all(are_met))


if __name__ == "__main__":
    main()
