"""Solves each preset's last round, and writes its folder in `strategy/families/`.

Name presets to build only those. `./matchbox verify --last-round` then certifies a family.
"""

import json
import shutil
import sys
from collections.abc import Iterator
from hashlib import sha256

from binary_matchbox.rules import PRESETS, HouseRules, round_rules
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.file import decode, encode
from binary_matchbox.strategy.last_round import FOLDERS, INDEX, POINT, SPREADS, Band, result
from binary_matchbox.strategy.pace import Pace
from binary_matchbox.strategy.spreads import Spreads

RISE = 0.015
"""A band is cut before the open-hand chance of winning rises by more than this within it."""
PACE_ROUNDS = 200


def bands(spreads: Spreads) -> Iterator[Band]:
    """They are symmetric about an even match, and end where the lead is next to certain to win."""
    rules = spreads.rules
    margins = spreads.of_a_round()

    def chance(lead: int) -> float:
        """The mean of both seats' chances."""
        leading = (result(lead, m, rules) + result(lead, -m, rules) for m in margins)
        return sum(leading) / (2 * len(margins))

    chances = [chance(lead) for lead in range(rules.full_row + 1)]
    safe = chances.index(chances[-1])
    ahead, low = [], 1
    for lead in range(1, safe + 1):
        if lead == safe or chances[lead + 1] - chances[low] > RISE:
            ahead.append(Band(low, lead))
            low = lead + 1
    yield from (Band(-high, -low) for low, high in reversed(ahead))
    yield from (Band(0, 0), *ahead)


def solved(rules: HouseRules, band: Band) -> bytes:
    """Without its open-hand values, which the strategy for the margin has."""
    payoff = band.payoff(rules)
    _, columns, _ = decode(solve(rules, tolerance=POINT, payoff=payoff), payoff)
    return encode(rules, columns._replace(open_sums=[]), payoff)


def build(rules: HouseRules) -> None:
    margin, folder = shipped(rules), FOLDERS[rules]
    spreads = Spreads.worked_out(margin.open_hand)
    files = {band: solved(rules, band) for band in bands(spreads)}
    pace = Pace.sampled(margin.open_hand, PACE_ROUNDS)
    versions = [Strategy(data, band.payoff(rules)).version for band, data in files.items()]
    index = {
        "version": sha256(json.dumps([versions, pace]).encode()).hexdigest()[:12],
        "margin_version": margin.version,
        "bands": list(files),
        "pace": pace.rounds,
    }
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for band, data in files.items():
        (folder / band.file_name).write_bytes(data)
    (folder / SPREADS).write_bytes(spreads.to_bytes())
    (folder / INDEX).write_bytes(json.dumps(index, separators=(",", ":")).encode() + b"\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or PRESETS:
        build(round_rules(PRESETS[name]))
