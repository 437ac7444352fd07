"""The terminal's attempts at the daily deal. They are read from its saves."""

import datetime
from contextlib import suppress
from typing import NamedTuple

from binary_matchbox.daily import Streak, day_on, streak
from binary_matchbox.daily.streak import ONE_DAY
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import Table
from binary_matchbox.table.single_round import margin_in

from .saves import Slot, saved_numbers


class Attempt(NamedTuple):
    """An attempt is the round that counts for a date."""

    day: datetime.date
    slot: Slot
    table: Table

    @property
    def is_late(self) -> bool:
        return self.table.date != self.day

    @property
    def score(self) -> int | None:
        """Against par, once it has been played out."""
        margin = margin_in(self.table.match)
        return None if margin is None else margin - day_on(self.day).par

    @property
    def zone(self) -> datetime.timezone:
        """The one that it was begun in."""
        opening = next(iter(self.table.events))
        assert opening["type"] == "set_round"
        return datetime.timezone(datetime.timedelta(minutes=opening["utc_offset"]))


Attempts = dict[datetime.date, Attempt]


def attempts() -> Attempts:
    """Two terminals can part one round into two saves. The first of them to end counts."""
    found = []
    for slot in map(Slot, sorted(saved_numbers())):
        with suppress(MatchboxError):
            table = slot.load()
            if (terms := table.terms) and terms.day and not terms.is_practice:
                found.append(Attempt(terms.day, slot, table))
    found.sort(key=lambda one: (not one.table.is_over, one.table.is_over and _last_time(one)))
    return {attempt.day: attempt for attempt in reversed(found)}


def _last_time(attempt: Attempt) -> int:
    return attempt.table.events.last["at"] or 0


def first_open_day(made: Attempts, now: datetime.datetime) -> datetime.date:
    """Today; or after a flight east, the date that it still is where the day before was played."""
    today = now.date()
    for date in (today - 2 * ONE_DAY, today - ONE_DAY):
        before = made.get(date - ONE_DAY)
        if before and date not in made and now.astimezone(before.zone).date() == date:
            return date
    return today


def streak_of(made: Attempts, now: datetime.datetime) -> Streak:
    kept = [day for day, one in made.items() if one.score is not None and not one.is_late]
    return streak(kept, first_open_day(made, now))
