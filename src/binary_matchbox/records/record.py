"""What a record holds."""

import datetime
import unicodedata
from dataclasses import dataclass

from binary_matchbox.rules import Match, Pair, Seat


@dataclass(frozen=True, slots=True)
class Record:
    """A match, who played it (an empty name is unknown), when, and who had the coach's help."""

    match: Match
    names: Pair[str] = ("", "")
    date: datetime.date | None = None
    helped: frozenset[Seat] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", tuple(map(tidy_name, self.names)))


def tidy_name(name: str) -> str:
    """The name on one line of valid text, so that writing it can never change a record."""
    valid = name.encode(errors="replace").decode().replace("\0", "?")
    return " ".join(unicodedata.normalize("NFC", valid).split())
