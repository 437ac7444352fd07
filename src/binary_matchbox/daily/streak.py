"""Days in a row. The browser counts them in the same way, in `features/daily/record.js`."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

ONE_DAY = datetime.timedelta(days=1)


class Streak(NamedTuple):
    """A streak counts dates in a row."""

    current: int
    best: int


def streak(kept: Iterable[datetime.date], today: datetime.date) -> Streak:
    """A run is current until a whole day has been missed. After a flight west it may pass today."""
    lengths: dict[datetime.date, int] = {}
    for date in sorted(kept):
        lengths[date] = lengths.get(date - ONE_DAY, 0) + 1
    alive = (length for date, length in lengths.items() if (date - today).days in range(-1, 3))
    return Streak(max(alive, default=0), max(lengths.values(), default=0))
