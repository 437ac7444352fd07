"""Strategies for a round that decides the match: a family of them, each for a band of leads.

A preset's family is a folder in `families/`, which `scripts/build_families.py` writes.
"""

import json
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from binary_matchbox.rules import PRESETS, HouseRules, Pair, round_rules

from .endgame import Payoff
from .file import read_file
from .pace import Pace
from .strategy import Strategy

T = TypeVar("T")

FAMILIES = Path(__file__).with_name("families")
FOLDERS = {round_rules(rules): FAMILIES / name for name, rules in PRESETS.items()}
INDEX, SPREADS = "index.json", "open-hand.spreads"

POINT = 1e-4
"""What a standard point adds to the payoff, so that a decided round is still played well."""


def result(lead: int, margin: float, rules: HouseRules) -> float:
    """For a player who began the last round with this lead: 1, 0, or a half for equal totals."""
    total = margin if abs(margin) == rules.full_row else lead + margin
    return 0.5 if total == 0 else float(total > 0)


class Band(NamedTuple):
    """A band is a run of leads that one strategy serves."""

    low: int
    high: int

    @property
    def file_name(self) -> str:
        return f"{'behind' if self.low < 0 else 'ahead'}-{abs(self.low)}.strategy"

    def payoff(self, rules: HouseRules) -> Payoff:
        """The chance of winning, averaged over the band; and then the margin."""
        leads = range(self.low, self.high + 1)

        @cache
        def worth(margin: int) -> float:
            chance = sum(result(lead, margin, rules) for lead in leads) / len(leads)
            return chance + POINT * margin / rules.scale

        return lambda own, rival: worth(rules.margin(own, rival))


class Family:
    """A family reads its index at once, and each strategy when it is first needed."""

    def __init__(self, rules: HouseRules, folder: Path) -> None:
        self.rules, self.folder = rules, folder
        index = self.read(INDEX, json.loads)
        self.version: str = index["version"]
        self.margin_version: str = index["margin_version"]
        """Of the strategy for the margin that it goes with."""
        self.bands = [Band(*band) for band in index["bands"]]
        self.pace = Pace(tuple((a, b) for a, b in index["pace"]))
        self.member = cache(self._read_member)

    def band_at(self, lead: int) -> Band | None:
        """The top band serves every greater lead. Below the lowest, only points are left to win."""
        count = bisect_right(self.bands, lead, key=lambda band: band.low)
        return self.bands[count - 1] if count else None

    def strategy_at(self, lead: int) -> Strategy | None:
        band = self.band_at(lead)
        return self.member(band) if band else None

    def strategy_in(
        self, round_number: int, totals: Pair[int], rules: HouseRules
    ) -> Strategy | None:
        """For the player whose total comes first, unless that round is played for its margin."""
        own, rival = totals
        is_last = self.pace.is_last(totals, rules, round_number)
        return self.strategy_at(own - rival) if is_last else None

    def read(self, name: str, reader: Callable[[bytes], T]) -> T:
        """One of the family's files. Raises `StrategyError`."""
        return read_file(self.folder / name, reader)

    def _read_member(self, band: Band) -> Strategy:
        return self.read(band.file_name, partial(Strategy, payoff=band.payoff(self.rules)))


_read_family = cache(Family)


def shipped_family(rules: HouseRules) -> Family | None:
    """A preset's, at any target or number of rounds."""
    rules = round_rules(rules)
    return _read_family(rules, FOLDERS[rules]) if rules in FOLDERS else None


def family_of(strategy: Strategy) -> Family | None:
    """Only a shipped strategy has one."""
    family = shipped_family(strategy.rules)
    return family if family and family.margin_version == strategy.version else None
