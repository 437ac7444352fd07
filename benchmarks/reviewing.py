"""How long the review of a whole match takes, with nothing cached but the loaded strategy."""

import json
import sys
from statistics import median
from time import perf_counter

from binary_matchbox import Deal, Match, Record, write_record
from binary_matchbox.operations import Context
from binary_matchbox.operations.coach import review
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.strategy import shipped
from binary_matchbox.wording import Wording

LEVELS = Level.RANDOM, Level.CASUAL, Level.STRONG, Level.PERFECT  # they span the rest
MATCHES_A_LEVEL = 5
TARGET_SECONDS = 1.0


def record_of(level: Level, seed: int) -> str:
    """A match between this level and `strong`."""
    players = player_at(level, shipped()), player_at(Level.STRONG, shipped())
    match = Match.start(Deal.seeded(seed))
    while not match.outcome:
        if seat := match.to_move:
            match = match.play(players[seat](match.view(seat), Dice(f"{seed}/{seat}")))
        else:
            match = match.next_round(Deal.seeded(seed, match.round_number + 1))
    return write_record(Record(match))


def seconds_for(record: str) -> float:
    shipped().open_hand.sums.cache_clear()
    start = perf_counter()
    json.dumps(review({"record": record}, Context(lambda rules: shipped(), Wording("en"))))
    return perf_counter() - start


def main() -> int:
    times = [seconds_for(record_of(lv, seed)) for lv in LEVELS for seed in range(MATCHES_A_LEVEL)]
    print(f"{len(times)} matches: median {median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"Target: under {TARGET_SECONDS:.0f} s")
    return 0 if max(times) < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
