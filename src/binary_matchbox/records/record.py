"""What a record holds."""

import datetime
import unicodedata
from dataclasses import dataclass, field

from binary_matchbox.rules import Match, Pair, Seat, TimeControl

from .characters import visible

LONGEST_NAME = 24
"""For a seat, a profile or a challenge. A record may have a longer one."""

_LONGEST_NORMALISED = 1000  # normalising a run of accents takes quadratic time


@dataclass(frozen=True, slots=True)
class Record:
    """A match, who played it (an empty name is unknown), when, and who had the coach's help."""

    match: Match
    names: Pair[str] = ("", "")
    date: datetime.date | None = None
    helped: frozenset[Seat] = frozenset()
    clock: TimeControl | None = field(default=None, kw_only=True)
    is_called_off: bool = field(default=False, kw_only=True)
    """Whether the match ended with no outcome."""
    skipped: tuple[str, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """The lines that reading passed over, such as a title. They are not written again."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", tuple(map(tidy_name, self.names)))


def tidy_name(name: str) -> str:
    """The name on one line of valid text, so that writing it can never change a record.

    A name that shows as nothing is no name.
    """
    while (tidier := _tidier(name)) != name:  # normalising can strand a joiner
        name = tidier
    shows = any(unicodedata.category(c) not in ("Cc", "Cf", "Mn", "Zs") for c in name)
    return name if shows else ""


def short_name(name: str) -> str:
    """Tidy, and cut to fit a seat. Tidying can lengthen a name, and cutting can make it untidy."""
    return tidy_name(tidy_name(name)[:LONGEST_NAME])


def _tidier(name: str) -> str:
    name = " ".join(visible(name.replace("\0", "?")).split())
    return unicodedata.normalize("NFC", name) if len(name) <= _LONGEST_NORMALISED else name
