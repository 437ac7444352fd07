"""How often each rival beats the one below it, in whole matches."""

import argparse
import sys
from itertools import pairwise

from binary_matchbox import STANDARD
from binary_matchbox.players import LADDER, player_at
from binary_matchbox.players.duel import match_share, win_rate
from binary_matchbox.records import read_rules
from binary_matchbox.strategy.library import knowledge_of

LEAST, MOST = 0.6, 0.8  # the target, in standard matches


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--rules", type=read_rules, default=STANDARD)
    options = parser.parse_args()
    rules, means = options.rules, []
    for lower, higher in pairwise(LADDER):
        one, other = (player_at(level, knowledge_of(rules)) for level in (higher, lower))
        seeds = (f"ladder/{number}" for number in range(options.matches // 2))
        rate = win_rate([match_share(one, other, rules, seed) for seed in seeds])
        means.append(rate.mean)
        print(f"{higher:8} beats {lower:8} {rate.mean:.1%} ({rate.low:.1%} to {rate.high:.1%})")
    print(f"Target, in standard matches: {LEAST:.0%} to {MOST:.0%}")
    return 0 if rules != STANDARD or all(LEAST <= mean <= MOST for mean in means) else 1


if __name__ == "__main__":
    sys.exit(main())
