"""Each date's deal. They are read from `days.tsv`, so no change to the code can alter one."""

import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from binary_matchbox.players import Dice, Level
from binary_matchbox.rules import Deal, MatchboxError, Seat

FILE = Path(__file__).with_name("days.tsv")
FIRST_DAY = datetime.date(2026, 12, 1)
CYCLE = 728
"""A date that the file lacks repeats one of its first so many days. It never changes."""

_EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))


class Day(NamedTuple):
    """A day is one standard round. The person is A."""

    date: datetime.date
    deal: Deal
    leader: Seat
    level: Level
    dice: Dice
    """The rival's, so that the same moves get the same replies."""
    par: int
    """The mean margin of `perfect` in seat A."""

    @property
    def number(self) -> int:
        return (self.date - FIRST_DAY).days + 1

    @property
    def line(self) -> str:
        cards = self.deal.a + self.deal.b + self.deal.deck
        fields = self.date, cards, self.leader.name, self.level, self.dice.seed, self.par
        return "\t".join(map(str, fields))


def day_on(date: datetime.date) -> Day:
    if date < FIRST_DAY:
        raise MatchboxError("daily.too_early", first=FIRST_DAY.isoformat())
    repeated = FIRST_DAY + datetime.timedelta((date - FIRST_DAY).days % CYCLE)
    lines = _lines()
    cards, leader, level, seed, par = lines.get(date.isoformat()) or lines[repeated.isoformat()]
    return Day(date, Deal.of(cards), Seat[leader], Level(level), Dice(seed), int(par))


def check_has_begun(date: datetime.date, now: datetime.datetime) -> None:
    """A server cannot know a player's zone, so a date opens when it begins anywhere on Earth."""
    if date > now.astimezone(_EARLIEST_ZONE).date():
        raise MatchboxError("daily.not_yet")


@cache
def _lines() -> dict[str, list[str]]:
    return {date: rest for date, *rest in map(str.split, FILE.read_text("ascii").splitlines())}
