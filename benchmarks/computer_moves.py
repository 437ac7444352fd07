"""How long the strategy takes to load, and each level to move, from a cold start."""

import sys
from statistics import median, quantiles
from time import perf_counter

from benchmarks.reviewing import LEVELS
from binary_matchbox import STANDARD, Move, View
from binary_matchbox.players import Dice, Level, Player, player_at
from binary_matchbox.players.duel import round_margin
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.last_round import family_of

DEALS = 500
LOAD_TARGET_MS = 500
MOVE_TARGET_MS = 20


def move_times(player: Player, rivals: list[Player]) -> list[float]:
    times = []

    def timed(view: View, dice: Dice) -> Move:
        start = perf_counter()
        move = player(view, dice)
        times.append(1000 * (perf_counter() - start))
        return move

    for deal in range(DEALS):
        round_margin(timed, rivals[deal % len(rivals)], STANDARD, str(deal))
    return times


def main() -> int:
    start = perf_counter()
    strategy = shipped()
    load = 1000 * (perf_counter() - start)
    print(f"Loading  {load:.0f} ms (target: under {LOAD_TARGET_MS})")
    family, start = family_of(strategy), perf_counter()
    assert family
    family.strategy_at(-40)
    print(f"Loading a last round's strategy  {1000 * (perf_counter() - start):.0f} ms")
    players = {level: player_at(level, strategy) for level in reversed(Level)}
    rivals = [players[level] for level in reversed(LEVELS)]
    slowest = 0.0
    for level, player in players.items():
        times = move_times(player, rivals)
        p99 = quantiles(times, n=100)[-1]
        slowest = max(slowest, p99)
        print(f"{level:8} median {median(times):.2f} ms, 99th percentile {p99:.2f} ms")
    print(f"Target: a 99th percentile under {MOVE_TARGET_MS} ms")
    return 0 if load < LOAD_TARGET_MS and slowest < MOVE_TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
